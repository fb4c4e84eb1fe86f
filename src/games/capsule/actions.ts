/** Pieces are addressed by square, so that no action can name what a closed capsule holds. */
import { z } from 'zod';

// Any text will do here: the rules refuse what is not a square or a monster, and say why.
const square = z.string();

export const deploymentSchema = z.object({
  symbol: square,
  capsules: z.array(z.object({ monster: z.string(), at: square })),
});
/** A team, by monster id, and where it and the Symbol start. */
export type Deployment = z.infer<typeof deploymentSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  deploymentSchema.extend({ type: z.literal('deploy') }),
  z.object({ type: z.literal('deploy-suggested') }),
  z.object({ type: z.literal('summon'), at: square }),
  z.object({ type: z.literal('move'), from: square, to: square }),
  z.object({ type: z.literal('attack'), from: square, target: square }),
  // A monster that uses its ability on itself is its own target.
  z.object({ type: z.literal('ability'), from: square, target: square }),
  z.object({ type: z.literal('end') }),
]);
export type Action = z.infer<typeof actionSchema>;
