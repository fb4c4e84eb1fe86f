/** From a deck list to a legal deck of the cards at hand, or to everything that is wrong with it. */
import type { Language } from '../../../engine/names.ts';
import { type Deck, type DeckProblem, deckProblems } from '../../../games/will/decks.ts';
import type { Card } from '../../../games/will/vocabulary/card.ts';
import type { Shelf } from '../../../packs/section.ts';
import { listedFor, type Problem, problem, type Refusal } from '../../problem.ts';
import { CARDS } from '../section.ts';
import { readDeckList } from './list.ts';
import { Pool } from './pool.ts';
import { type Resolved, resolve } from './resolve.ts';

export interface ReadDeck {
  ok: true;
  /** If the list gives one. */
  title: string | undefined;
  deck: Deck;
  /** What was skipped or guessed. */
  notes: Problem[];
}

export async function readDeck(
  file: { name: string; bytes: Uint8Array },
  shelf: Shelf,
  language: Language,
): Promise<ReadDeck | Refusal> {
  const refused = (problems: Problem[]): Refusal => ({ ok: false, problems: listedFor(file.name, problems) });
  const pool = new Pool(await shelf.index(CARDS));
  const list = readDeckList(file.bytes, language, (name) => pool.find(name) !== undefined);
  if (!list.ok) return refused(list.problems);

  const load = (ids: string[]): Promise<Card[]> => shelf.withIds(CARDS, ids);
  const { lines, problems, notes, unread } = await resolve(list.value.entries, pool, load);
  if (lines.length + problems.length === 0) return refused([problem('no-cards', {})]);
  const [ruler, ...otherRulers] = lines.filter(({ card }) => card.type === 'ruler');
  const main = copiesOf(lines, (card) => card.type !== 'ruler' && card.type !== 'stone');
  const stones = copiesOf(lines, (card) => card.type === 'stone');
  const illegal = deckProblems({ ruler: ruler?.card, main, stones }).filter((one) => !isMadeUpBy(unread, one));
  const all = [
    ...problems,
    // What was taken for a heading may have been meant as the Ruler.
    ...(ruler ? [] : notes.filter(({ kind }) => kind === 'skipped')),
    ...otherRulers
      .filter(({ card }) => card.names.en !== ruler?.card.names.en)
      .map(({ card, line }) => problem('second-ruler', { line }, { card: [card.names] })),
    ...illegal.map((one) => placed(one, lines, unread)),
  ];
  if (!ruler || all.length > 0) return refused(all);
  const deck = { ruler: ruler.card, main, stones };
  return { ok: true, title: list.value.title, deck, notes: listedFor(file.name, [...list.value.notes, ...notes]) };
}

/** By id, so that the order of a list changes nothing. */
function copiesOf(lines: Resolved[], belongs: (card: Card) => boolean): Card[] {
  return lines
    .filter(({ card }) => belongs(card))
    .sort((a, b) => (a.card.id < b.card.id ? -1 : 1))
    .flatMap(({ card, count }) => Array<Card>(count).fill(card));
}

/** The lines that could not be read may well be what the deck lacks. */
function isMadeUpBy(unread: number, one: DeckProblem): boolean {
  if (one.problem === 'no-ruler') return unread > 0;
  return 'least' in one && one.count < one.least && one.count + unread >= one.least;
}

function placed(one: DeckProblem, lines: Resolved[], unread: number): Problem {
  if (!('card' in one)) {
    const { problem: kind, ...figures } = one;
    const isShortAnyway = unread > 0 && 'least' in one && one.count < one.least;
    return isShortAnyway
      ? problem(`${kind}-anyway`, {}, { least: one.least, count: one.count + unread })
      : problem(kind, {}, figures);
  }
  const { problem: kind, card, ...figures } = one;
  const line = lines.findLast((listed) => listed.card.names.en === card.names.en)?.line;
  return problem(kind, { line }, { ...figures, card: [card.names] });
}
