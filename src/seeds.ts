import { createHmac, randomBytes } from 'node:crypto';

/** Gives the secret seed of a random stream. The label says what the stream is for, and is never used twice. */
export type Seeds = (label: string) => string;

export const unpredictableSeeds: Seeds = () => randomBytes(32).toString('base64url');

/** Seeds that depend on the label alone, so that a run repeats across restarts. Never for the real bot. */
export function repeatableSeeds(masterSeed: string): Seeds {
  return (label) => createHmac('sha256', masterSeed).update(label).digest('base64url');
}
