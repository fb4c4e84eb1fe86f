import { z } from 'zod';
import { interactionSchema, planSchema } from './actions.ts';
import { boardSchema, sideSchema } from './board.ts';
import { powerSchema } from './content.ts';

const secretsSchema = z.object({
  /** An NPC's (P13). A player's stays at 0. */
  luck: z.int(),
  /** Null once it is revealed, or in a guess. */
  power: powerSchema.nullable(),
  plan: planSchema.nullable(),
});

export const stateSchema = boardSchema.extend({
  secrets: z.record(sideSchema, secretsSchema),
  /** By bystander's seat. */
  queued: z.record(z.string(), interactionSchema),
});
export type State = z.infer<typeof stateSchema>;
