import { createRequire } from 'node:module';
import { packagePath } from '../src/package-root.ts';

/** The peers are installed in `bench/`, which the built code is not under. */
export const requirePeer = createRequire(packagePath('bench', 'package.json'));
