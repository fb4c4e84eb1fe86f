/** `/will deck`, and its buttons. */
import { deckBoxOf, saveDeckBox } from '../../../src/campaign/will-decks.ts';
import type { Command } from '../../kit/command.ts';
import type { Context } from '../../kit/context.ts';
import { onPress, type Press } from '../../kit/control.ts';
import type { Choice, Message } from '../../kit/message.ts';
import { pageAskedBy } from '../../kit/paging.ts';
import { DECK } from '../controls.ts';
import { type AnyDeck, deckChoice, deckName, decksLike, decksOf, requireDeck } from './at-hand.ts';
import { importDeck, importForm } from './import.ts';
import { deckPage, listPage } from './pages.ts';

export const deckCommand: Command = {
  name: 'deck',
  text: 'command-will-deck',
  options: [
    { name: 'file', text: 'option-will-deck-file', type: 'file' },
    { name: 'name', text: 'option-will-deck-name', type: 'text', suggested: true },
  ],
  async run(context, given) {
    const name = given.text('name');
    if (given.upload('file')) return { to: 'user', message: await importDeck(context, given) };
    const deck = name && (await requireDeck(context, context.user.userId, name));
    return { to: 'user', message: await (deck ? deckPage(context, deck) : listPage(context)) };
  },
  // A name that is picked may also be the one to import under, so it stands for itself.
  suggest: async (context, given) => {
    const { user, words } = context;
    const decks = decksLike(await decksOf(context, user.userId), given.text('name'), words);
    return decks.map((deck): Choice => ({ ...deckChoice(deck, words), value: deckName(deck, words) }));
  },
};

export const pressDeck = onPress(DECK, async (context, [verb, id], press) => {
  const { words, user } = context;
  if (verb === 'add') return { to: 'form', form: importForm(words) };
  if (verb === 'import') return { to: 'panel', message: await importDeck(context, press.given) };
  const deck = (await decksOf(context, user.userId)).find((each) => each.id === (id ?? press.picked));
  if (!deck)
    return { to: 'panel', message: await listPage(context, verb === 'list' ? [] : [words.markup('will-deck-gone')]) };
  return { to: 'panel', message: await withDeck(context, deck, verb, press) };
});

async function withDeck(context: Context, deck: AnyDeck, verb: string, { picked }: Press): Promise<Message> {
  const { words, user, transaction } = context;
  const box = await deckBoxOf(transaction, user.userId);
  const name = deckName(deck, words);
  if (verb === 'choose') {
    saveDeckBox(transaction, user.userId, { ...box, usual: deck.id });
    return listPage(context, [words.markup('will-deck-chosen', { deck: name })]);
  }
  if (verb === 'delete') {
    const sure = {
      id: DECK.id('delete-sure', deck.id),
      label: words.text('will-button-delete-sure'),
      style: 'danger',
    } as const;
    return {
      lines: [words.markup('will-deck-delete', { deck: name })],
      rows: [[{ id: DECK.id('show', deck.id), label: words.text('button-back') }, sure]],
    };
  }
  if (verb === 'delete-sure') {
    const usual = box.usual === deck.id ? undefined : box.usual;
    saveDeckBox(transaction, user.userId, { ...box, usual, decks: box.decks.filter(({ id }) => id !== deck.id) });
    return listPage(context, [words.markup('will-deck-deleted', { deck: name })]);
  }
  return deckPage(context, deck, verb === 'read' ? { cardId: picked, page: pageAskedBy(picked) } : {});
}
