/**
 * One pack in the store. Each section has an index of its own, and its items are kept in short runs, so that a deck
 * loads few of a pack's thousands of cards, and another game loads none.
 */
import { z } from 'zod';
import { LANGUAGES, languageSchema, type Names } from '../engine/names.ts';
import { checkStored, type RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Pack } from './pack.ts';
import { countsOf, sameEverywhere } from './pack.ts';
import type { Item, Section, Shelf } from './section.ts';

const RUN_LENGTH = 20;

export const storedPackSchema = z.object({
  /** A pack that replaces another has a new one, so its records never change. */
  id: z.int(),
  name: z.string(),
  /** By their section's key. */
  counts: z.record(z.string(), z.int()),
});
export type StoredPack = z.infer<typeof storedPackSchema>;

/** One alone if it is the same in every language. */
const briefNamesSchema = z.union([z.string(), z.record(languageSchema, z.string())]);
type BriefNames = z.infer<typeof briefNamesSchema>;
/** An id, its names, and its alias if it has one. */
const indexSchema = z.array(z.tuple([z.string(), briefNamesSchema, briefNamesSchema.optional()]));
type Index = z.infer<typeof indexSchema>;

const INDEX: RecordKind<Index> = { name: 'pack-index', format: 1, schema: indexSchema };
const RUN: RecordKind<unknown[]> = { name: 'pack-items', format: 1, schema: z.array(z.unknown()) };

export function storePack(
  transaction: Transaction,
  id: number,
  { name, items }: Pack,
  sections: readonly Section[],
): StoredPack {
  for (const [key, list] of Object.entries(items)) {
    const section = sections.find((each) => each.key === key);
    transaction.put(
      INDEX,
      `${id}/${key}`,
      list.map((item) => indexEntry(item, section?.aliasOf?.(item))),
    );
    for (const run of runsOf(list.length)) {
      transaction.put(RUN, `${id}/${key}/${run}`, list.slice(run * RUN_LENGTH, (run + 1) * RUN_LENGTH));
    }
  }
  return { id, name, counts: countsOf({ name, items }) };
}

export function erasePack(transaction: Transaction, { id, counts }: StoredPack): void {
  for (const [key, count] of Object.entries(counts)) {
    transaction.delete(INDEX, `${id}/${key}`);
    for (const run of runsOf(count)) transaction.delete(RUN, `${id}/${key}/${run}`);
  }
}

export function storedContent(transaction: Transaction, { id, counts }: StoredPack): Shelf {
  const indexOf = async ({ key }: Section): Promise<Index> =>
    (counts[key] ? await transaction.get(INDEX, `${id}/${key}`) : undefined) ?? [];

  async function itemsAt<Kind extends Item>({ key, schema }: Section<Kind>, places: number[]): Promise<Kind[]> {
    if (places.length === 0) return [];
    const runs = [...new Set(places.map(runAt))];
    const loaded = await transaction.getMany(
      RUN,
      runs.map((run) => `${id}/${key}/${run}`),
    );
    const byRun = new Map(runs.map((run, at) => [run, loaded[at]]));
    return places
      .map((place) => byRun.get(runAt(place))?.[place % RUN_LENGTH])
      .filter((item) => item !== undefined)
      .map((item) => checkStored(schema, `${RUN.name}/${id}/${key}`, item));
  }

  return {
    all: (section) => itemsAt(section, upTo(counts[section.key] ?? 0)),
    index: async (section) =>
      (await indexOf(section)).map(([id, names, alias]) => ({
        id,
        names: inFull(names),
        alias: alias === undefined ? undefined : inFull(alias),
      })),
    async withIds(section, ids) {
      const wanted = new Set(ids);
      const places = (await indexOf(section)).flatMap(([id], place) => (wanted.has(id) ? [place] : []));
      return itemsAt(section, places);
    },
  };
}

function indexEntry({ id, names }: Item, alias: Names | undefined): Index[number] {
  return alias ? [id, inBrief(names), inBrief(alias)] : [id, inBrief(names)];
}

function inBrief(names: Names): BriefNames {
  return LANGUAGES.every((language) => names[language] === names.en) ? names.en : names;
}

function inFull(names: BriefNames): Names {
  return typeof names === 'string' ? sameEverywhere(names) : names;
}

function runAt(place: number): number {
  return Math.floor(place / RUN_LENGTH);
}

function runsOf(count: number): number[] {
  return upTo(Math.ceil(count / RUN_LENGTH));
}

function upTo(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}
