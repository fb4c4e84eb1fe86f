/** Which card each line of a list means. */
import { type Card, isManual } from '../../../games/will/vocabulary/card.ts';
import { keyOf } from '../../deck-rows.ts';
import { type Problem, problem } from '../../problem.ts';
import type { Entry, Zone } from './entry.ts';
import type { Pool } from './pool.ts';

const MOST_OF_ONE_CARD = 99;
/** Each search reads every name, and no more problems than this are shown. */
const MOST_SEARCHES = 30;

export interface Resolved {
  card: Card;
  count: number;
  line: number;
}

interface Resolution {
  lines: Resolved[];
  problems: Problem[];
  notes: Problem[];
}

export async function resolve(
  entries: Entry[],
  pool: Pool,
  load: (ids: string[]) => Promise<Card[]>,
): Promise<Resolution> {
  const aside = entries.filter(({ zone }) => zone === 'aside');
  const wanted = entries
    .filter(({ zone, count }) => zone !== 'aside' && count !== 0)
    .map((entry) => ({ entry, found: pool.find(entry.name) }));
  const cards = await load([...new Set(wanted.flatMap(({ found }) => found?.ids ?? []))]);

  const result: Resolution = { lines: [], problems: [], notes: [] };
  const unknown: Entry[] = [];
  for (const { entry, found } of wanted) {
    const { count, figure, line, zone } = entry;
    const printings = cards.filter(({ id }) => found?.ids.includes(id));
    const card = likeliest(printings, zone, [...entry.printings, ...(found?.printings ?? [])]);
    if (!card) unknown.push(entry);
    else if (count !== undefined && count <= MOST_OF_ONE_CARD) result.lines.push({ card, count, line });
    else result.problems.push(problem('bad-count', { line }, { value: figure, card: [card.names] }));
  }

  const jRulers = result.lines.flatMap(({ card }) => Object.values(card.jRuler?.names ?? {})).map(keyOf);
  const firstCounted = wanted.find(({ entry, found }) => found && entry.figure)?.entry.line ?? 0;
  for (const { name, figure, line } of firstOfEachName(unknown).slice(0, MOST_SEARCHES)) {
    // Some builders list the other face of the Ruler as a card.
    if (jRulers.includes(keyOf(name))) continue;
    const near = pool.suggestions(name).map(({ names }) => names);
    const isTitle = !figure && (line < firstCounted || name.endsWith(':'));
    if (near.length > 0) result.problems.push(problem('misspelt', { line }, { value: name, cards: near }));
    else if (isTitle) result.notes.push(problem('skipped', { line }, { value: name }));
    else result.problems.push(problem('unknown', { line }, { value: name }));
  }
  const count = aside.reduce((sum, entry) => sum + (entry.count ?? 0), 0);
  if (count > 0) result.notes.push(problem('aside', { line: aside[0]?.line }, { count }));
  return result;
}

/** Of the cards with one name: one that fits its zone, then the printing that is named, then one that is refereed. */
function likeliest(cards: Card[], zone: Zone | undefined, printings: string[]): Card | undefined {
  const preferences = [
    (card: Card): boolean => zone === undefined || (card.type === 'ruler') === (zone === 'ruler'),
    ...printings.map(
      (printing) =>
        (card: Card): boolean =>
          isPrinting(card, printing),
    ),
    (card: Card): boolean => !isManual(card),
  ];
  return preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    cards,
  )[0];
}

/** A card's id starts with the code of its set. */
function isPrinting({ id }: Card, printing: string): boolean {
  return [id, id.split('-')[0] ?? ''].map(keyOf).includes(keyOf(printing));
}

function firstOfEachName(entries: Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ name }) => !seen.has(name) && seen.add(name));
}
