/** One entry of a card file, tidied and checked: a face of a card, before its text is read. */
import { z } from 'zod';
import { type Attribute, figureSchema, nameSchema, type WillCost } from '../../../games/will/vocabulary/terms.ts';
import { cleanName, cleanParagraphs, isBlank, wholeNumberIn } from '../../clean-text.ts';
import { costIn } from '../compiler/grammar/symbols.ts';
import { fieldOf } from './entries.ts';
import { CARD_FILE_LIMITS } from './limits.ts';

const COLOURS = new Map<string, Attribute[]>([
  ['W', ['light']],
  ['R', ['fire']],
  ['U', ['water']],
  ['G', ['wind']],
  ['B', ['darkness']],
  ['V', []],
]);
const MOST_IN_LIST = 8;

const text = z.union([z.string(), z.number().transform(String), z.null().transform(() => '')]).default('');
const line = text.transform(cleanName);
const texts = z.union([z.array(text).max(100), text.transform((one) => [one])]);
const words = texts.transform((list) => list.map(cleanName).filter((one) => !isBlank(one)));
const figure = line.transform((one) => (isBlank(one) ? 0 : wholeNumberIn(one))).pipe(figureSchema.min(0));

const recordSchema = z.object({
  id: line.transform((id) => id.replace(/[ /]/g, '_')).pipe(z.string().regex(/^[\p{L}\p{N}].{0,39}$/u)),
  name: line.pipe(nameSchema),
  type: words.pipe(z.array(z.string()).min(1)),
  race: words
    .transform((races) => races.flatMap((race) => race.split(/ ?, ?/)).filter(Boolean))
    .pipe(z.array(z.string().max(60)).max(MOST_IN_LIST)),
  colour: words
    .transform((colours) => [...new Set(colours.join('').toUpperCase())].map((letter) => COLOURS.get(letter)))
    .refine((colours) => !colours.includes(undefined))
    .transform((colours) => colours.flatMap((colour) => colour ?? [])),
  cost: line
    .transform((cost) => (isBlank(cost) ? 0 : costIn(cost)))
    .pipe(z.custom<WillCost>((cost) => cost !== undefined)),
  atk: figure,
  def: figure,
  abilities: texts
    .transform((list) => list.map(cleanParagraphs).filter(Boolean).join('\n'))
    .pipe(z.string().max(CARD_FILE_LIMITS.text)),
});
export type CardRecord = z.infer<typeof recordSchema>;

/** What can be said of a record that cannot be read, and the first field that is at fault. */
export interface Unreadable {
  id: string;
  name: string;
  field: string;
}

export function readRecord(entry: unknown): CardRecord | Unreadable {
  const fields = Object.fromEntries(Object.keys(recordSchema.shape).map((key) => [key, fieldOf(entry, key)]));
  fields.colour ??= fieldOf(entry, 'color');
  const label = (key: string): string => (line.safeParse(fields[key]).data ?? '').slice(0, 100);
  const unreadable = (field: string): Unreadable => ({ id: label('id'), name: label('name'), field });
  const read = recordSchema.safeParse(fields);
  if (!read.success) return unreadable(String(read.error.issues[0]?.path[0]));
  // Taken for a card without text, it would be refereed wrongly.
  return fields.abilities === undefined ? unreadable('abilities') : read.data;
}
