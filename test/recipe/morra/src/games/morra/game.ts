/** Both players show one or two fingers at once. An even sum is a point for Evens, an odd one for Odds. */
import { z } from 'zod';
import { type Result, refuse, type SearchableGame, toEveryone } from '../../engine/game.ts';
import { pick } from '../../engine/random.ts';

export const SIDES = ['evens', 'odds'] as const;
export const FINGERS = [1, 2];
const POINTS_TO_WIN = 2;

const sideSchema = z.enum(SIDES);
type Side = z.infer<typeof sideSchema>;
const stateSchema = z.object({
  points: z.record(sideSchema, z.int()),
  /** The first to choose in this round, and their secret. */
  fist: z.object({ side: sideSchema, fingers: z.int() }).nullable(),
});
type State = z.infer<typeof stateSchema>;

export interface MorraTypes {
  setup: null;
  state: State;
  action: number;
  event: { type: 'chose'; side: Side } | { type: 'scored'; side: Side; sum: number };
  view: { points: State['points']; hasChosen: Side | null };
}

function result({ points }: State): Result | undefined {
  const winners = SIDES.filter((side) => points[side] >= POINTS_TO_WIN);
  return winners.length > 0 ? { winners, reason: 'points' } : undefined;
}

function awaited(state: State): Side[] {
  return result(state) ? [] : SIDES.filter((side) => side !== state.fist?.side);
}

export const morra: SearchableGame<MorraTypes> = {
  id: 'morra',
  seats: SIDES,
  schemas: { state: stateSchema, action: z.int() },
  setup: () => ({ state: { points: { evens: 0, odds: 0 }, fist: null }, events: [] }),
  waitingOn: (state) => awaited(state).map((seat) => ({ seat, harmless: 1 })),
  legalActions: (state, actor) =>
    awaited(state).some((side) => 'seat' in actor && side === actor.seat) ? FINGERS : [],
  apply(state, actor, fingers) {
    const side = awaited(state).find((each) => 'seat' in actor && each === actor.seat);
    if (!side || !FINGERS.includes(fingers)) return refuse('not-now');
    if (!state.fist) {
      const events = [toEveryone({ type: 'chose', side } as const)];
      return { ok: true, state: { ...state, fist: { side, fingers } }, events, freeToUndo: true };
    }
    const sum = fingers + state.fist.fingers;
    const scorer = sum % 2 === 0 ? 'evens' : 'odds';
    const points = { ...state.points, [scorer]: state.points[scorer] + 1 };
    const events = [toEveryone({ type: 'scored', side: scorer, sum } as const)];
    return { ok: true, state: { points, fist: null }, events, freeToUndo: false, newRound: true };
  },
  view: ({ points, fist }) => ({ points, hasChosen: fist?.side ?? null }),
  result,
  score: ({ points }, seat) => 0.5 + ((seat === 'evens' ? 1 : -1) * (points.evens - points.odds)) / (2 * POINTS_TO_WIN),
  guess: ({ points, hasChosen }, random) => ({
    points,
    fist: hasChosen && { side: hasChosen, fingers: pick(random, FINGERS) },
  }),
  thinking: { steps: 100, stepsPerGuess: 2, turnOf: ({ points }) => points.evens + points.odds },
};
