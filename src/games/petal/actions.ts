import { z } from 'zod';
import { sideSchema } from './board.ts';

/** In characters: a line of narration, an interaction told in words, or a ruling. */
export const LONGEST_TEXT = 300;

// The rules refuse a text or a figure that is out of bounds, and say why.
const text = z.string().optional();

export const interactionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['encourage', 'distract']), side: sideSchema, text }),
  z.object({ kind: z.literal('reach-out'), side: sideSchema, boxes: z.literal([1, -1]), text }),
  z.object({ kind: z.literal('told'), cost: z.literal([1, 2, 3]), text: z.string() }),
]);
export type Interaction = z.infer<typeof interactionSchema>;

export const planSchema = z.discriminatedUnion('kind', [
  /** "Attack until so many boxes, then cut." With `steadfast`, it outlasts the servant's power. */
  z.object({ kind: z.literal('until'), boxes: z.int().min(0).max(20), steadfast: z.boolean() }),
  /** An NPC that is left to act by itself. */
  z.object({ kind: z.literal('instinct') }),
]);
export type Plan = z.infer<typeof planSchema>;

/** What the Storyteller can change (P17). `spent` is the position on the ribbon. */
export const FIGURES = ['boxes', 'spent', 'fatigue', 'wounds', 'dice', 'lastingDice'] as const;
export type Figure = (typeof FIGURES)[number];

const changeSchema = z.object({ side: sideSchema, figure: z.enum(FIGURES), by: z.int() });
export type Change = z.infer<typeof changeSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['attack', 'special', 'cut', 'tire']), text }),
  z.object({ type: z.literal('wound'), evenIfLethal: z.literal(true).optional(), text }),
  z.object({ type: z.literal('plan'), plan: planSchema.nullable() }),

  z.object({ type: z.literal('join'), name: z.string() }),
  z.object({ type: z.literal('interact'), interaction: interactionSchema }),
  z.object({ type: z.literal('queue'), interaction: interactionSchema.nullable() }),
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('rest'), resting: z.boolean() }),

  z.object({ type: z.literal('move-on') }),
  z.object({ type: z.literal('reveal'), side: sideSchema, text }),
  z.object({ type: z.literal('rule'), question: z.int(), change: changeSchema.optional(), text }),
  z.object({ type: z.literal('adjust'), change: changeSchema, text }),
  z.object({ type: z.literal('end'), winner: sideSchema.nullable(), text }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Action & { type: Type };
