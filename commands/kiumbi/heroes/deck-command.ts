/** `/kiumbi deck`: the list of a user's decks, and the way into each. */
import type { SavedDeck } from '../../../src/campaign/heroes.ts';
import { type Markup, md } from '../../../src/text/markup.ts';
import type { Command } from '../../kit/command.ts';
import { onPress } from '../../kit/control.ts';
import { type Button, type Message, Refused } from '../../kit/message.ts';
import { pageAskedBy } from '../../kit/paging.ts';
import { matching } from '../../kit/suggest.ts';
import { builderPanel, edit } from './builder.ts';
import { DECK, DECK_LIST, DECKS, decksButton, HERO } from './controls.ts';
import { addDeck, choiceOf, deckCalled, keyOfDeck, markUsed, offersOf, savedOffer } from './decks.ts';
import { deckName, importDeck } from './import.ts';
import { type Keep, ownKeep, save } from './keep.ts';

export const deckCommand: Command = {
  name: 'deck',
  text: 'command-kiumbi-deck',
  options: [
    { name: 'name', text: 'option-kiumbi-deck-name', type: 'text', suggested: true },
    { name: 'text', text: 'option-kiumbi-deck-text', type: 'text' },
    { name: 'file', text: 'option-kiumbi-deck-file', type: 'file' },
    { name: 'open', text: 'option-kiumbi-deck-open', type: 'flag' },
  ],
  async run(context, given) {
    const keep = await ownKeep(context);
    const typed = deckName(keep, given.text('name'));
    const deck = typed === undefined ? undefined : deckCalled(keep, typed);
    const open = !keep.campaign || Boolean(given.values.open ?? deck?.open);
    if (given.text('text') || given.upload('file')) {
      return { to: 'user', message: await importDeck(keep, { deck, name: deck?.name ?? typed, open }, given) };
    }
    if (deck) return { to: 'user', message: builderPanel(keep, deck) };
    return { to: 'user', message: typed || given.flag('open') ? await newDeck(keep, open, typed) : decksPanel(keep) };
  },
  async suggest(context, given) {
    const { locker } = await ownKeep(context);
    const decks = matching(locker.decks, ({ name }) => [name], given.text('name'));
    return decks.map(({ name }) => ({ value: name, label: name }));
  },
};

export const pressDecks = onPress(DECKS, async (context, [campaignId, verb], { picked }) => {
  const keep = await ownKeep(context, campaignId);
  if (verb !== 'show') return { to: 'panel', message: await newDeck(keep, verb === 'new-open') };
  const deck = picked === undefined ? undefined : deckCalled(keep, picked);
  return { to: 'panel', message: deck ? builderPanel(keep, deck) : decksPanel(keep) };
});

export const pressDeck = onPress(DECK, async (context, [campaignId, deckId, verb], { allPicked }) => {
  const keep = await ownKeep(context, campaignId);
  const { locker, words } = keep;
  const deck = locker.decks.find(({ id }) => id === deckId);
  if (!deck) throw new Refused(words.markup('kiumbi-deck-gone'), decksButton(campaignId, words));
  if (verb === 'show') return { to: 'panel', message: builderPanel(keep, deck) };
  if (verb === 'delete' && Object.keys(deck.cards).length > 0) return { to: 'panel', message: areYouSure(keep, deck) };
  if (verb === 'delete' || verb === 'delete-sure') return { to: 'panel', message: await deleteDeck(keep, deck) };

  edit(keep, deck, verb, allPicked);
  markUsed(keep, keyOfDeck(deck));
  await save(keep);
  const page = allPicked.map(pageAskedBy).find((asked) => asked !== undefined);
  return { to: 'panel', message: builderPanel(keep, deck, { turned: { verb, page: page ?? 0 } }) };
});

async function newDeck(keep: Keep, open: boolean, name?: string): Promise<Message> {
  const untouched = keep.locker.decks.find((deck) => deck.open === open && Object.keys(deck.cards).length === 0);
  const deck = (name === undefined && untouched) || addDeck(keep, open, name);
  await save(keep);
  return builderPanel(keep, deck);
}

function areYouSure({ locker: { campaignId }, words }: Keep, { id, name }: SavedDeck): Message {
  const buttons: Button[] = [
    {
      id: DECK.id(campaignId, id, 'delete-sure'),
      label: words.text('kiumbi-button-deck-delete-sure'),
      style: 'danger',
    },
    { id: DECK.id(campaignId, id, 'show'), label: words.text('button-back') },
  ];
  return { lines: [words.markup('kiumbi-deck-delete-question', { name })], rows: [buttons] };
}

async function deleteDeck(keep: Keep, deck: SavedDeck): Promise<Message> {
  const { locker, words } = keep;
  locker.decks = locker.decks.filter((other) => other !== deck);
  locker.recent = locker.recent.filter((key) => key !== keyOfDeck(deck));
  await save(keep);
  return decksPanel(keep, [words.markup('kiumbi-deck-deleted', { name: deck.name })]);
}

function decksPanel(keep: Keep, news: Markup[] = []): Message {
  const { words, campaign, locker } = keep;
  const { campaignId, userId } = locker;
  const choices = locker.decks.map((deck) => choiceOf(keep, savedOffer(keep, deck, deck.open)));
  const usual = offersOf(keep, !campaign).find(({ problems }) => problems.length === 0);
  const button = (id: string, text: string): Button => ({ id, label: words.text(`kiumbi-button-${text}`) });
  const inCampaign = [
    button(DECKS.id(campaignId, 'new-open'), 'new-open'),
    button(HERO.id(campaignId, userId, 'show'), 'hero'),
  ];
  return {
    lines: [
      ...news,
      words.markup(choices.length > 0 ? 'kiumbi-decks-title' : 'kiumbi-decks-none'),
      ...choices.map(({ label, description = '' }) => md`- **${label}** · ${description}`),
      ...(usual && choices.length > 0 ? [md`-# ${words.text('kiumbi-decks-usual', { name: usual.label })}`] : []),
    ],
    rows: [
      { id: DECKS.id(campaignId, 'show'), placeholder: words.text('kiumbi-menu-deck'), options: choices },
      [
        { ...button(DECKS.id(campaignId, campaign ? 'new' : 'new-open'), 'new-deck'), style: 'primary' },
        button(DECK_LIST.id(campaignId, 0, campaign ? 'own' : 'open'), 'import'),
        ...(campaign ? inCampaign : []),
      ],
    ],
  };
}
