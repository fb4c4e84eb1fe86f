import { type Refusal, type RefuseWith, refuse } from '../../engine/game.ts';
import type { Side } from './board.ts';

type Nothing = Record<string, never>;

interface Details {
  'duel-over': Nothing;
  'text-too-long': { most: number };
  'not-a-duellist': Nothing;
  'not-your-turn': { side: Side };
  'bystanders-first': Nothing;
  'gauge-full': Nothing;
  'special-spent': { uses: number };
  'already-exhausted': { side: Side };
  'could-kill': { side: Side };
  'not-an-npc': Nothing;

  'not-a-bystander': Nothing;
  'already-here': Nothing;
  'edge-full': { most: number };
  'no-window': Nothing;
  'already-passed': Nothing;
  'too-dear': { cost: number; left: number };
  'reached-out': Nothing;
  'gauge-at-its-end': { side: Side };
  'no-words': Nothing;

  'not-the-storyteller': Nothing;
  'already-revealed': { side: Side };
  'no-such-question': Nothing;
  'out-of-range': { least: number; most: number };
}

export const refusal: RefuseWith<Details> = refuse;

/** Why an action cannot be taken, if it cannot. */
export type Objection = Refusal<keyof Details> | undefined;
