/** Which cards a list names, and how many of each. Whether they make a deck is for the rules to say. */
import type { Language } from '../../engine/names.ts';
import { nearNamed } from '../../engine/near-names.ts';
import type { Item } from '../../packs/section.ts';
import { readDeckLine } from '../deck-lines.ts';
import { LIST_LIMITS, type ListLine, linesOf } from '../deck-rows.ts';
import { decodeText } from '../decode.ts';
import { type Problem, problem } from '../problem.ts';
import { finderOf, isHeading, withoutLabel } from './vocabulary.ts';

const MOST_SUGGESTIONS = 3;
const MOST_OF_ONE_CARD = 99;

export const TOO_LARGE = problem('list-too-large', {}, { most: LIST_LIMITS.bytes / 1024 });

export interface Lexicon {
  cards: readonly Item[];
  /** What a list may mention without its being a card, such as a faction. */
  others: readonly Item[];
  language: Language;
}

export interface List {
  /** The lines that could be read. */
  entries: { id: string; count: number; line: number }[];
  /** The ids of the lexicon's `others`. */
  mentioned: string[];
  /** As it was decoded. */
  text: string;
  problems: Problem[];
  /** What was skipped or guessed. */
  notes: Problem[];
}

export function readListFile(bytes: Uint8Array, lexicon: Lexicon): List {
  if (bytes.length > LIST_LIMITS.bytes) return unread([TOO_LARGE]);
  const find = finderOf(lexicon.cards, ({ names }) => names[lexicon.language]);
  const recognise = (piece: string): boolean => isHeading(piece) || find(readDeckLine(piece)?.name ?? '').length > 0;
  const decoded = decodeText(bytes, { language: lexicon.language, recognise });
  if (!decoded.ok) return unread(decoded.problems);
  const list = readList(decoded.value.text, lexicon);
  return { ...list, notes: [...decoded.value.notes, ...list.notes] };
}

export function readList(text: string, { cards, others, language }: Lexicon): List {
  const ownName = ({ names }: Item): string => names[language];
  const [findCards, findOthers] = [finderOf(cards, ownName), finderOf(others, ownName)];
  const isCard = (name: string): boolean => findCards(name).length > 0;
  const lines = linesOf(text, isCard);
  if (!lines.ok) return unread(lines.problems);

  const list = { ...unread([]), text };
  const firstCard = lines.value.find(({ name }) => isCard(name));
  // Among bare names, a title could not be told from a card that is misspelt.
  const isTitle = ({ line, figure }: ListLine): boolean => !figure && !!firstCard?.figure && line < firstCard.line;
  for (const entry of lines.value) {
    const { name, count, figure, line } = entry;
    const [card, ...namesakes] = findCards(name);
    const [other] = findOthers(withoutLabel(name));
    if (card && namesakes.length > 0) {
      list.problems.push(
        problem('namesakes', { line }, { value: name, ids: [card, ...namesakes].map(({ id }) => id) }),
      );
    } else if (card && (count === undefined || count > MOST_OF_ONE_CARD)) {
      list.problems.push(problem('bad-count', { line }, { value: figure, card: [card.names] }));
    } else if (card) list.entries.push({ id: card.id, count: count ?? 0, line });
    else if (other) list.mentioned.push(other.id);
    else if (!isHeading(name)) {
      const near = nearNamed(cards, ({ names }) => Object.values(names), name).slice(0, MOST_SUGGESTIONS);
      const values = { value: name, cards: near.map(({ names }) => names) };
      if (near.length > 0) list.problems.push(problem('misspelt', { line }, values));
      else if (isTitle(entry) || (!figure && name.endsWith(':'))) list.notes.push(problem('skipped', { line }, values));
      else list.problems.push(problem('unknown', { line }, values));
    }
  }
  return list.entries.length + list.problems.length > 0 ? list : { ...list, problems: [problem('no-cards', {})] };
}

function unread(problems: Problem[]): List {
  return { entries: [], mentioned: [], text: '', problems, notes: [] };
}
