/** Which card each line of a list means. */
import { type Card, isManual } from '../../../games/will/vocabulary/card.ts';
import { keyOf } from '../../deck-rows.ts';
import { type Problem, problem } from '../../problem.ts';
import type { Entry } from './entry.ts';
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
  /** How many cards the lines that could not be read may stand for. */
  unread: number;
}

interface Candidates {
  entry: Entry;
  /** Every card that has its name. */
  cards: Card[];
  printings: string[];
}

export async function resolve(
  entries: Entry[],
  pool: Pool,
  load: (ids: string[]) => Promise<Card[]>,
): Promise<Resolution> {
  const wanted = entries
    .filter(({ zone, count }) => zone !== 'aside' && count !== 0)
    .map((entry) => ({ entry, found: pool.find(entry.name) }));
  const loaded = await load([...new Set(wanted.flatMap(({ found }) => found?.ids ?? []))]);
  const listed = wanted.map(({ entry, found }) => ({
    entry,
    cards: loaded.filter(({ id }) => found?.ids.includes(id)),
    printings: [...entry.printings, ...(found?.printings ?? [])],
  }));

  const result: Resolution = { lines: [], problems: [], notes: asideNotes(entries), unread: 0 };
  const ruler = rulerAmong(listed);
  const unknown: Entry[] = [];
  for (const candidates of listed) {
    const { count, figure, line, zone } = candidates.entry;
    const card = likeliest(candidates, candidates === ruler || zone === 'ruler');
    if (!card) unknown.push(candidates.entry);
    else if (count !== undefined && count <= MOST_OF_ONE_CARD) result.lines.push({ card, count, line });
    else {
      result.problems.push(problem('bad-count', { line }, { value: figure, card: [card.names] }));
      result.unread = Infinity;
    }
  }

  // Some builders list the other face of the Ruler as a card.
  const jRulers = result.lines.flatMap(({ card }) => Object.values(card.jRuler?.names ?? {})).map(keyOf);
  const strangers = unknown.filter(({ name }) => !jRulers.includes(keyOf(name)));
  const firstCounted = listed.find(({ entry, cards }) => cards.length > 0 && entry.figure)?.entry.line ?? 0;
  for (const [index, { name, figure, line }] of firstOfEachName(strangers).entries()) {
    const near = index < MOST_SEARCHES ? pool.suggestions(name).map(({ names }) => names) : [];
    if (near.length === 0 && !figure && (line < firstCounted || name.endsWith(':'))) {
      result.notes.push(problem('skipped', { line }, { value: name }));
    } else {
      result.problems.push(problem(near.length > 0 ? 'misspelt' : 'unknown', { line }, { value: name, cards: near }));
      result.unread += copiesIn(strangers.filter((entry) => entry.name === name));
    }
  }
  return result;
}

function asideNotes(entries: Entry[]): Problem[] {
  const aside = entries.filter(({ zone }) => zone === 'aside');
  const count = copiesIn(aside);
  return count > 0 ? [problem('aside', { line: aside[0]?.line }, { count })] : [];
}

function copiesIn(entries: Entry[]): number {
  return entries.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** A Ruler may share its name with a resonator, and many lists do not say which line is the Ruler. */
function rulerAmong(listed: Candidates[]): Candidates | undefined {
  const possible = listed.filter(({ cards }) => cards.some(isRuler));
  return (
    possible.find(({ entry }) => entry.zone === 'ruler') ??
    possible.find(({ cards }) => cards.every(isRuler)) ??
    possible.find(({ entry }) => entry.count === 1)
  );
}

function isRuler({ type }: Card): boolean {
  return type === 'ruler';
}

/** Of the cards with one name: one that fits its place, then the printing that is named, then one that is refereed. */
function likeliest({ cards, printings }: Candidates, asRuler: boolean): Card | undefined {
  const preferences: ((card: Card) => boolean)[] = [
    (card) => isRuler(card) === asRuler,
    ...printings.map((printing) => (card: Card) => isPrinting(card, printing)),
    (card) => !isManual(card),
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
