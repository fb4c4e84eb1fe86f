/** Prints the commands that a kept sandbox's world.json has registered. */
import { readFileSync } from 'node:fs';
import { surfaceOf } from './surface.js';

const { world } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
process.stdout.write(`${surfaceOf(world.commands).join('\n')}\n`);
