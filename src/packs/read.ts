/** A pack from a YAML or JSON file, or from another program's. */
import { fold } from '../engine/names.ts';
import { cleanName } from '../files/clean-text.ts';
import { decodeText } from '../files/decode.ts';
import { readDocuments, type Tree } from '../files/document.ts';
import {
  accepted,
  allOf,
  listedFor,
  type Parsed,
  type Problem,
  problemText,
  type Refusal,
  refusal,
} from '../files/problem.ts';
import type { Words } from '../text/words.ts';
import { Claims, type Neighbour } from './claims.ts';
import { headingsIn } from './headings.ts';
import { PACK_LIMITS, SIZES_IN_WORDS } from './limits.ts';
import type { Pack } from './pack.ts';
import { type ItemRead, readSection } from './read-section.ts';
import type { Adopted, Item, Section } from './section.ts';
import { contentOf, shelfOf } from './shelf.ts';

const FAMILY = 'pack-problem';

interface PackFile {
  name: string;
  bytes: Uint8Array;
}

export interface Reader {
  sections: readonly Section[];
  /** Its language is also the hint for a file that is not in Unicode. */
  words: Words;
  /** The campaign's packs. One that has this pack's name is about to be replaced, and is in nobody's way. */
  neighbours: readonly Neighbour[];
  /** In place of the name that the file gives. */
  name?: string | undefined;
}

interface PackRead {
  pack: Pack;
  /** What was guessed, replaced or left out, in plain text. */
  notes: string[];
  /** What was read, the same however the file was written. */
  value: object;
}

export type Mistake = ReturnType<typeof problemText>;

/** All or nothing. */
export async function readPack(
  file: PackFile,
  reader: Reader,
): Promise<({ ok: true } & PackRead) | { ok: false; mistakes: Mistake[] }> {
  const worded = (problems: Problem[], family = FAMILY): { ok: false; mistakes: Mistake[] } => ({
    ok: false,
    mistakes: listedFor(file.name, problems).map((one) => problemText(one, reader.words, family)),
  });
  if (file.bytes.length > PACK_LIMITS.foreignBytes) return worded(tooLarge().problems);

  const section = reader.sections.find(({ foreign }) => foreign?.recognises(file.bytes));
  const foreign = await section?.foreign?.read(file.bytes, reader.words);
  if (foreign && !foreign.ok) return worded(foreign.problems, section?.foreign?.family);
  const read = await (section && foreign ? adopt(file, reader, section, foreign.value) : readOwn(file, reader));
  return read.ok ? { ok: true, ...read.value } : worded(read.problems);
}

function tooLarge(): Refusal {
  return refusal('large-file', {}, SIZES_IN_WORDS);
}

async function readOwn(file: PackFile, reader: Reader): Promise<Parsed<PackRead>> {
  const { sections, words } = reader;
  if (file.bytes.length > PACK_LIMITS.bytes) return tooLarge();
  const decoded = decodeText(file.bytes, { language: words.language, recognise: () => false });
  if (!decoded.ok) return decoded;
  const documents = readDocuments(decoded.value.text, PACK_LIMITS);
  if (!documents.ok) return documents;

  const keys = sections.map(({ key }) => key);
  const headings = headingsIn(documents.value, keys);
  const name = reader.name ?? headings.name ?? nameOf(file);
  const read = await readItems(headings.items, sections, neighboursOf(name, reader));
  const problems = [...headings.problems, ...(read.ok ? [] : read.problems)];
  if (!read.ok || problems.length > 0) return { ok: false, problems };
  if (read.value.length === 0) return refusal('no-headings', {}, { choices: keys });

  const items: Pack['items'] = {};
  for (const { section, item } of read.value) items[section.key] = [...(items[section.key] ?? []), item];
  const shelf = shelfOf(contentOf({ name, items }));
  const flaws = (await Promise.all(read.value.map(({ vet }) => vet(shelf)))).flat();
  if (flaws.length > 0) return { ok: false, problems: flaws };

  const notes = [
    ...decoded.value.notes.map((note) => problemText(note, words, FAMILY).message),
    ...sections.flatMap((section) => replacementNotes(section, items[section.key] ?? [], words)),
  ];
  return accepted({ pack: { name, items }, notes, value: { name: headings.name, ...items } });
}

async function readItems(
  written: Map<string, Tree[]>,
  sections: readonly Section[],
  neighbours: Neighbour[],
): Promise<Parsed<ItemRead[]>> {
  const spaceOf = ({ namespace, key }: Section): string => namespace ?? key;
  const spaces = new Map<string, Claims>();
  const results: Parsed<ItemRead>[] = [];
  for (const section of sections) {
    const trees = written.get(section.key);
    if (!trees?.length) continue;
    const sharing = sections.filter((other) => spaceOf(other) === spaceOf(section));
    const claims = spaces.get(spaceOf(section)) ?? (await Claims.on(sharing, neighbours));
    spaces.set(spaceOf(section), claims);
    const overflow = await overflowOf(section, trees.length, neighbours);
    results.push(...(overflow ? [overflow] : await readSection(section, trees, claims)));
  }
  return allOf(results);
}

async function adopt(file: PackFile, reader: Reader, section: Section, read: Adopted): Promise<Parsed<PackRead>> {
  const { items, report, value } = read;
  if (items.length === 0) return refusal('nothing-playable', {});
  const name = reader.name ?? nameOf(file);
  const neighbours = neighboursOf(name, reader);
  const claims = await Claims.on([section], neighbours);
  const clash = items.map(({ id }) => claims.onId(id)).find((claim) => claim !== undefined);
  if (clash) {
    const { kind, ...holder } = clash.holder;
    return refusal(`taken-by-${kind}`, {}, { value: reader.words.name(clash.item.names), ...holder });
  }
  const pack = { name, items: { [section.key]: items } };
  return (await overflowOf(section, items.length, neighbours)) ?? accepted({ pack, notes: report, value });
}

function neighboursOf(name: string, { neighbours }: Reader): Neighbour[] {
  return neighbours.filter((other) => fold(other.name) !== fold(name));
}

async function overflowOf(section: Section, count: number, neighbours: Neighbour[]): Promise<Refusal | undefined> {
  const { key, most = PACK_LIMITS.ofOneKind } = section;
  const total = count + (await Promise.all(neighbours.map(({ content }) => content.index(section)))).flat().length;
  return total > most ? refusal('too-many', {}, { key, total, most }) : undefined;
}

function replacementNotes(section: Section, items: Item[], words: Words): string[] {
  const replaced = section.builtIn().filter((ours) => items.some(({ id }) => id === ours.id));
  const names = words.list(replaced.map(({ names }) => words.name(names)));
  return replaced.length > 0 ? [words.text('pack-replaces-ours', { names })] : [];
}

/** Discord writes a file's spaces as underscores. */
function nameOf(file: PackFile): string {
  const stem = cleanName(file.name.replace(/(?:\.(?:ya?ml|json|txt))+$/i, '').replaceAll('_', ' '));
  return [...stem].slice(0, PACK_LIMITS.name).join('') || 'pack';
}
