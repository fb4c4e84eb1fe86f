/** From `/will start` to a set-up: which decks, and which of the rules' options. */
import { z } from 'zod';
import { deckBoxOf } from '../../src/campaign/will-decks.ts';
import { type StarterDeck, willContent } from '../../src/content/will.ts';
import { pick, type Random } from '../../src/engine/random.ts';
import { type Deck, FIRST_DRAWS, RESPONSES, type Setup } from '../../src/games/will/decks.ts';
import type { WillTypes } from '../../src/games/will/types.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import { choicesFrom } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import type { Entrant, Starting } from '../match/starting.ts';
import {
  type AnyDeck,
  cardsOf,
  deckChoice,
  deckName,
  decksLike,
  decksOf,
  isStarter,
  manualCount,
  requireDeck,
} from './decks/at-hand.ts';

const optionsSchema = z.object({
  deck: z.string().optional(),
  /** The computer's deck, or the second seat's in a simulation. */
  against: z.string().optional(),
  /** The name of the challenger's own deck, for the challenge. */
  title: z.string().optional(),
  'first-draw': z.enum(FIRST_DRAWS).default('draw'),
  responses: z.enum(RESPONSES).default('fast'),
});

export const starting: Starting<WillTypes> = {
  options: [
    { name: 'deck', text: 'option-will-deck', type: 'text', suggested: true },
    { name: 'against', text: 'option-will-against', type: 'text', suggested: true },
    {
      name: 'responses',
      text: 'option-will-responses',
      type: 'text',
      choices: choicesFrom('will-responses', RESPONSES),
    },
    {
      name: 'first-draw',
      text: 'option-will-first-draw',
      type: 'text',
      choices: choicesFrom('will-first-draw', FIRST_DRAWS),
    },
  ],
  async suggest(context, given, option) {
    const { user, words } = context;
    return decksLike(await decksOf(context, user.userId), given.text(option), words).map((deck) =>
      deckChoice(deck, words),
    );
  },
  async vet(context, { options, againstComputer }) {
    const { user, words } = context;
    const { deck: typed, against: typedAgainst, ...rules } = optionsSchema.parse(options);
    if (typedAgainst && !againstComputer) throw new Refused(words.markup('will-against-needs-computer'));
    const deck = typed ? await requireDeck(context, user.userId, typed) : await usualDeck(context, user.userId);
    const against = typedAgainst ? await requireDeck(context, user.userId, typedAgainst) : undefined;
    if (deck) await requireCards(context, deck);
    if (against) await requireRefereed(context, against);
    const own = deck && !isStarter(deck) && { title: deck.name };
    return { options: { ...rules, ...(deck && { deck: deck.id }), ...own, ...(against && { against: against.id }) } };
  },
  terms(options, words) {
    const { deck, title, responses, 'first-draw': firstDraw } = optionsSchema.parse(options);
    const starter = starterWithId(deck);
    const name = starter ? words.name(starter.names) : title;
    return [
      name ? words.text('will-terms-deck', { deck: name }) : words.text('will-terms-random'),
      words.text(`will-responses-${responses}`),
      words.text(`will-first-draw-${firstDraw}`),
    ];
  },
  bringing: {
    option: 'deck',
    choices: async (context) =>
      (await decksOf(context, context.user.userId)).map((deck) => deckChoice(deck, context.words)),
  },

  makeSetup(options, random) {
    const { deck, against } = optionsSchema.parse(options);
    return setupOf([starterWithId(deck), starterWithId(against)], options, random);
  },
  async prepare(context, options, [challenger, other]) {
    const { against } = optionsSchema.parse(options);
    const lent =
      other.isComputer && against ? await requireDeck(context, challenger.player.userId, against) : undefined;
    const decks = [
      await broughtBy(context, challenger),
      lent ? await requireRefereed(context, lent) : await broughtBy(context, other),
    ];
    return { makeSetup: (random) => setupOf(decks, options, random) };
  },
  trials: {
    /** The ten pairings in turn, and then the same with the seats changed. */
    optionsFor(number) {
      const ids = willContent().decks.map(({ id }) => id);
      const pairings = ids.flatMap((one, index) => ids.slice(index + 1).map((other) => [one, other]));
      const pairing = pairings[number % pairings.length] ?? [];
      const [deck = '', against = ''] = Math.floor(number / pairings.length) % 2 ? pairing.toReversed() : pairing;
      return { deck, against };
    },
    fielded({ field }, seat) {
      const own = field.filter(({ owner }) => owner === seat);
      return willContent().decks.flatMap(({ id, ruler }) => (own.some(({ card }) => card === ruler.id) ? id : []));
    },
  },
};

/** Whoever has brought no deck gets a starter deck that the other does not have. */
function setupOf(brought: (Deck | undefined)[], options: MatchOptions, random: Random): Setup {
  const { cards, decks } = willContent();
  const { responses, 'first-draw': firstDraw } = optionsSchema.parse(options);
  const anyBut = (taken: Deck | undefined): Deck =>
    pick(
      random,
      decks.filter((deck) => deck !== taken),
    );
  const south = brought[0] ?? anyBut(brought[1]);
  return { decks: { south, north: brought[1] ?? anyBut(south) }, pool: cards, firstDraw, responses };
}

function starterWithId(id: string | undefined): StarterDeck | undefined {
  return willContent().decks.find((deck) => deck.id === id || deck.attribute === id);
}

async function broughtBy(context: Context, { player, brings, isComputer }: Entrant): Promise<Deck | undefined> {
  if (isComputer) return undefined;
  const deck = brings
    ? (await decksOf(context, player.userId)).find(({ id }) => id === brings)
    : await usualDeck(context, player.userId);
  if (brings && !deck) throw new Refused(context.words.markup('will-deck-gone-since', { player: player.name }));
  return deck && requireCards(context, deck);
}

/** A usual deck whose cards are in another campaign does not keep anyone from a match here. */
async function usualDeck(context: Context, userId: string): Promise<AnyDeck | undefined> {
  const { usual } = await deckBoxOf(context.transaction, userId);
  const deck = (await decksOf(context, userId)).find(({ id }) => id === usual);
  return deck && (await cardsOf(context, deck)) && deck;
}

async function requireCards(context: Context, deck: AnyDeck): Promise<Deck> {
  const cards = await cardsOf(context, deck);
  if (!cards) throw new Refused(context.words.markup('will-deck-lacks-cards', { deck: deckName(deck, context.words) }));
  return cards;
}

async function requireRefereed(context: Context, deck: AnyDeck): Promise<Deck> {
  const { words } = context;
  const cards = await requireCards(context, deck);
  const count = manualCount(cards);
  if (count > 0) throw new Refused(words.markup('will-deck-not-for-computer', { deck: deckName(deck, words), count }));
  return cards;
}
