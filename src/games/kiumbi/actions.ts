/** Cards are addressed by id and pendants by condition, so two alike make one action. */
import { z } from 'zod';
import { sideSchema } from './places.ts';
import { CONDITIONS } from './view.ts';

// Any text or number will do here: the rules refuse what is not a card or a slot, and say why.
const card = z.string();
const slot = z.number();

export const actionSchema = z.discriminatedUnion('type', [
  // The opening cards are picked one at a time (K12). The suggestion makes up the three with cheap kiumbi.
  z.object({ type: z.literal('pick'), card }),
  z.object({ type: z.literal('pick-suggested') }),
  // A hand over its limit (K24) gives back one card, or as many of the last drawn as it must.
  z.object({ type: z.literal('return'), card }),
  z.object({ type: z.literal('return-last') }),

  z.object({ type: z.literal('portal'), card, side: sideSchema, slot }),
  z.object({ type: z.literal('summon'), card, slot }),
  // There is a target only if the spell has one to choose.
  z.object({ type: z.literal('cast'), card, target: z.object({ side: sideSchema, slot: slot.optional() }).optional() }),
  z.object({ type: z.literal('load'), card, pendant: z.enum(CONDITIONS) }),
  // It ends the turn, with or without attackers. Slots are listed in rising order, and accepted in any.
  z.object({ type: z.literal('attack'), slots: z.array(slot) }),

  // Blockers are named one at a time, which is their order (K15). The fight starts with `fight`, or the last of them.
  z.object({ type: z.literal('block'), blocker: slot, attacker: slot }),
  z.object({ type: z.literal('fight') }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
