/** Runs the computer's search off the main thread. */
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { MINUTE } from '../clock.ts';
import { packagePath } from '../package-root.ts';
import type { Assignment } from './thinker.ts';

const MOST_THREADS = 4;

let pool: Piscina | undefined;

export async function think(assignment: Assignment): Promise<unknown> {
  if (assignment.legal.length === 1) return assignment.legal[0];
  pool ??= new Piscina({
    filename: pathToFileURL(packagePath('dist/src/computer/thinker.js')).href,
    name: 'choose',
    // One core is left for answering people, and a bot where nobody plays the computer keeps no thread.
    minThreads: 0,
    maxThreads: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: 5 * MINUTE,
  });
  return pool.run(assignment);
}
