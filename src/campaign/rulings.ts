/** A GM's change to sheets outside a fight. The log keeps the figures from before and after, so it can be undone. */
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { withinLimits } from '../games/systotem/adjust.ts';
import { type Sheet, sheetSchema } from '../games/systotem/sheet.ts';

const changeSchema = z.object({ characterId: z.int(), before: sheetSchema.partial(), after: sheetSchema.partial() });
export type SheetChange = z.infer<typeof changeSchema>;

export const rulingSchema = z.object({
  /** What the channel was told, as markup. */
  source: z.string(),
  changes: z.array(changeSchema),
  undone: z.boolean().optional(),
});
export type Ruling = z.infer<typeof rulingSchema>;

export function changeBetween(characterId: number, before: Sheet, after: Sheet): SheetChange {
  const fields = fieldsOf({ ...before, ...after }).filter((field) => !isDeepStrictEqual(before[field], after[field]));
  const pick = (sheet: Sheet): Partial<Sheet> => Object.fromEntries(fields.map((field) => [field, sheet[field]]));
  return { characterId, before: pick(before), after: pick(after) };
}

/** Puts back each field that still stands as the change left it. One that has been changed again is left alone. */
export function reverted(sheet: Sheet, { before, after }: SheetChange): Sheet {
  const fields = fieldsOf(after).filter((field) => isDeepStrictEqual(sheet[field], after[field]));
  return withinLimits({ ...sheet, ...Object.fromEntries(fields.map((field) => [field, before[field]])) });
}

function fieldsOf(sheet: Partial<Sheet>): (keyof Sheet)[] {
  return Object.keys(sheet) as (keyof Sheet)[];
}
