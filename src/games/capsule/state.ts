/** The whole truth of a match, secrets included. */
import { z } from 'zod';
import { EFFECTS, type Setup, setupSchema } from './content.ts';
import { SIDES, type Side } from './squares.ts';
import { type CapsuleResult, type Fallen, type KnownPiece, RESULT_REASONS, type Trail } from './view.ts';

export interface State extends Setup {
  /** 0 during set-up. */
  turn: number;
  /** Null during set-up, when a side is ready if it has pieces. */
  active: Side | null;
  ap: Record<Side, number>;
  damageDealt: Record<Side, number>;
  buttonOn: boolean;
  /** Sorted by square, so that no list made from them has an order that tells a secret. */
  pieces: KnownPiece[];
  fallen: readonly Fallen[];
  trail: Trail;
  result: CapsuleResult | null;
}

const seat = z.enum(SIDES);
const square = z.string().regex(/^[a-l]([1-9]|1[0-2])$/);
const count = z.int().min(0);
const bySide = z.object({ south: count, north: count });
const standing = { seat, at: square, hp: count, moved: z.boolean(), shield: count };

const pieceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('symbol'), ...standing }),
  z.object({
    kind: z.literal('monster'),
    ...standing,
    monster: z.string(),
    capsule: z.enum(['closed', 'shown', 'open']),
    attacked: z.boolean(),
    usedAbility: z.boolean(),
    boost: count,
  }),
]);

const marksSchema = z.array(
  z.discriminatedUnion('type', [
    z.object({ type: z.enum(['move', 'push', 'pull', 'slide', 'teleport', 'attack']), seat, from: square, to: square }),
    z.object({ type: z.literal('ability'), seat, from: square, to: square, effect: z.enum(EFFECTS) }),
    z.object({ type: z.enum(['summon', 'death']), seat, at: square }),
    z.object({ type: z.literal('damage'), seat, at: square, amount: count }),
  ]),
);

export const stateSchema: z.ZodType<State> = setupSchema.extend({
  turn: count,
  active: seat.nullable(),
  ap: bySide,
  damageDealt: bySide,
  buttonOn: z.boolean(),
  pieces: z.array(pieceSchema),
  fallen: z.array(z.object({ seat, monster: z.string() })),
  trail: z.object({ previous: marksSchema, current: marksSchema }),
  result: z.object({ winners: z.array(seat), reason: z.enum(RESULT_REASONS) }).nullable(),
});
