/** The whole truth of a match, secrets included. */
import { z } from 'zod';
import {
  announcementSchema,
  courseSchema,
  decisionSchema,
  intentSchema,
  permanentSchema,
  pieceSchema,
  seat,
  standingSchema,
} from './parts.ts';
import { cardSchema } from './vocabulary/card.ts';
import { deckNameSchema } from './vocabulary/terms.ts';

/** A deck is the keys of its cards, the top first. */
const playerSchema = standingSchema.extend({
  hand: z.array(pieceSchema),
  deck: z.array(z.string()),
  stones: z.array(z.string()),
});
export type Player = z.infer<typeof playerSchema>;

export const stateSchema = courseSchema.extend({
  cards: z.record(z.string(), cardSchema),
  south: playerSchema,
  north: playerSchema,
  field: z.array(permanentSchema),
  aside: z.object({ owner: seat, deck: deckNameSchema, seenBy: seat, pieces: z.array(pieceSchema) }).nullable(),
  decision: decisionSchema.nullable(),
  announcing: announcementSchema.nullable(),
  intent: intentSchema.nullable(),
});

/** `apply` copies the top level and changes that copy. Everything below it is replaced, and never changed. */
export type State = z.infer<typeof stateSchema>;
