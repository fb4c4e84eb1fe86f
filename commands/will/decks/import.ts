/** Reads a deck list, from a file or pasted, and saves it. */

import {
  type DeckBox,
  deckBoxOf,
  LONGEST_DECK_NAME,
  MOST_DECKS,
  saveDeckBox,
} from '../../../src/campaign/will-decks.ts';
import { willContent } from '../../../src/content/will.ts';
import { fold } from '../../../src/engine/names.ts';
import { cleanName } from '../../../src/files/clean-text.ts';
import type { Problem } from '../../../src/files/problem.ts';
import { deckProblemText } from '../../../src/files/will/decks/check.ts';
import { MOST_LIST_BYTES } from '../../../src/files/will/decks/list.ts';
import { readDeck } from '../../../src/files/will/decks/read.ts';
import type { Card } from '../../../src/games/will/vocabulary/card.ts';
import { joined, type Markup, md } from '../../../src/text/markup.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Context } from '../../kit/context.ts';
import type { Given } from '../../kit/given.ts';
import { type Form, type Message, Refused } from '../../kit/message.ts';
import { quoted } from '../../kit/suggest.ts';
import { requireBytes } from '../../kit/upload.ts';
import { shelfHere } from '../../pack/shelf.ts';
import { DECK } from '../controls.ts';
import { deckPage } from './pages.ts';

const MOST_MISTAKES = 10;

export function importForm(words: Words): Form {
  const field = (name: string): { name: string; label: string } => ({
    name,
    label: words.text(`will-import-form.${name}`),
  });
  return {
    id: DECK.id('import', undefined),
    title: words.text('will-button-import'),
    fields: [
      { ...field('text'), type: 'paragraph', longest: 4000, example: words.text('will-import-form.example') },
      { ...field('file'), type: 'file' },
      { ...field('name'), type: 'line', longest: LONGEST_DECK_NAME },
    ],
  };
}

/** A deck whose name is typed replaces the one of that name. Any other is added. */
export async function importDeck(context: Context, given: Given): Promise<Message> {
  const { words, user, transaction } = context;
  const read = await readDeck(await listIn(context, given), await shelfHere(context), words.language);
  if (!read.ok) {
    const lines = [words.markup('will-import-mistakes'), ...remarks(read.problems, words)];
    throw new Refused(joined(lines, '\n'), { id: DECK.id('add', undefined), label: words.text('will-button-import') });
  }
  const box = await deckBoxOf(transaction, user.userId);
  const typed = tidied(given.text('name'));
  const old = box.decks.find(({ name }) => fold(name) === fold(typed));
  if (!old && box.decks.length >= MOST_DECKS) throw new Refused(words.markup('will-import-full', { most: MOST_DECKS }));

  const { ruler, main, stones } = read.deck;
  const ids = (cards: readonly Card[]): string[] => cards.map(({ id }) => id);
  const name = old?.name ?? freeName(box, typed || tidied(read.title) || tidied(words.name(ruler.names)));
  const deck = { id: old?.id ?? String(++box.lastId), name, ruler: ruler.id, main: ids(main), stones: ids(stones) };
  saveDeckBox(transaction, user.userId, {
    ...box,
    decks: [...box.decks.filter((each) => each !== old), deck],
    usual: deck.id,
  });
  const news = [
    words.markup(old ? 'will-import-replaced' : 'will-import-saved', { deck: name }),
    ...remarks(read.notes, words),
  ];
  return deckPage(context, deck, { news });
}

async function listIn(context: Context, given: Given): Promise<{ name: string; bytes: Uint8Array }> {
  const { words } = context;
  const [upload, text] = [given.upload('file'), given.text('text')];
  if (upload && text) throw new Refused(words.markup('will-import-both'));
  if (text) return { name: words.text('will-import-pasted'), bytes: new TextEncoder().encode(text) };
  if (!upload) throw new Refused(words.markup('will-import-nothing'));
  const tooLarge = words.markup('will-deck-file-list-too-large', { most: MOST_LIST_BYTES / 1024 });
  return { name: upload.name, bytes: await requireBytes(context, upload, MOST_LIST_BYTES, tooLarge) };
}

function remarks(problems: Problem[], words: Words): Markup[] {
  const lines = problems
    .slice(0, MOST_MISTAKES)
    .map((problem) => md`- ${words.text('will-import-remark', { ...deckProblemText(problem, words) })}`);
  return problems.length > MOST_MISTAKES ? [...lines, md`- …`] : lines;
}

function tidied(name = ''): string {
  return quoted(cleanName(name), LONGEST_DECK_NAME);
}

function freeName({ decks }: DeckBox, wanted: string): string {
  const taken = [
    ...decks.map(({ name }) => name),
    ...willContent().decks.flatMap(({ names }) => Object.values(names)),
  ].map(fold);
  let name = wanted;
  for (let number = 2; taken.includes(fold(name)); number++) name = `${wanted} ${number}`;
  return name;
}
