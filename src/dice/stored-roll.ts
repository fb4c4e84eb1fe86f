import { z } from 'zod';

const mark = z.literal(true).optional();

/** A die counts unless it is dropped or rerolled. */
const dieSchema = z.object({
  value: z.int(),
  /** What it showed before `mi` or `ma` changed it. */
  clampedFrom: z.int().optional(),
  dropped: mark,
  /** The next die took its place. */
  rerolled: mark,
  /** It earned the next die. */
  exploded: mark,
  success: mark,
});

const rolledGroupSchema = z.object({
  kind: z.literal('dice'),
  notation: z.string(),
  dice: z.array(dieSchema),
  value: z.int(),
  countsSuccesses: mark,
});

export const rollSchema = z.object({
  total: z.int(),
  /** The expression, from left to right. */
  parts: z.array(
    z.discriminatedUnion('kind', [
      rolledGroupSchema,
      z.object({ kind: z.literal('name'), name: z.string(), value: z.int() }),
      z.object({ kind: z.enum(['symbol', 'label']), text: z.string() }),
    ]),
  ),
  comment: z.string().optional(),
});

export type Die = z.infer<typeof dieSchema>;
export type RolledGroup = z.infer<typeof rolledGroupSchema>;
export type Roll = z.infer<typeof rollSchema>;
