/** Follows the recipe in docs/architecture.md on a copy of the project, with the tiny game in `morra/`. */
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const PROJECT = ['src', 'commands', 'renderers', 'content', 'locales', 'package.json', 'tsconfig.json'];

const SCRIPT = `
ann: /morra start opponent:@bob
bob: press "Accept"
ann: press "Play"
ann: press "1"
ann: press "Undo"
ann: press "2"
restart
bob: /inbox
expect bob sees "Morra"
bob: /play
bob: press "2"
expect ann sees "The sum is 4"
ann: /play
ann: press "1"
bob: /play
bob: press "1"
expect bob sees "wins against @bob: on points"
bob: /recap
bob: /rules game:morra
expect bob sees "An even sum scores"
in solo
eve speaks ru
eve: /morra start computer:hard
eve: /play
eve: press "1"
expect eve sees "Сумма"
`;

test('a new game needs its own files, and one registration', async () => {
  const copy = scratchFolder();
  const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: copy }).catch((failed) => failed);
  for (const part of PROJECT) cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');

  cpSync('test/recipe/morra', copy, { recursive: true, force: false, errorOnExist: true });
  const games = readFileSync('commands/games.ts', 'utf8').replace(/(GAMES: .*? = \[)/, '$1morraModule, ');
  writeFileSync(join(copy, 'commands/games.ts'), `import { morraModule } from './morra/module.ts';\n${games}`);

  expect(await node('node_modules/typescript/bin/tsc')).toEqual({ stdout: '', stderr: '' });
  writeFileSync(join(copy, 'morra.txt'), SCRIPT);
  const played = await node('dist/src/cli/main.js', 'script', 'morra.txt', '--json', '--seed', 'a', '--out', 'out');
  expect(played.stdout.split('\n').filter((line) => line.includes('"error"'))).toEqual([]);
  expect(played).not.toBeInstanceOf(Error);
  expect(played.stdout).toContain('"alt":"Evens 2, odds 0"');
});
