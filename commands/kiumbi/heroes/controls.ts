import { z } from 'zod';
import type { Words } from '../../../src/text/words.ts';
import { Control, discordId, wholeNumber } from '../../kit/control.ts';
import type { Button } from '../../kit/message.ts';

const campaignId = wholeNumber;

/** Whose hero it is, and what is done to it. */
export const HERO = new Control(
  'kiumbi-hero',
  z.tuple([campaignId, discordId, z.enum(['show', 'faction', 'figures'])]),
);
/** Without a kiumbi, it is the menu of those that can learn. */
export const LEARN = new Control('kiumbi-learn', z.tuple([campaignId, z.string().optional()]));
/** The user's own list of decks. */
export const DECKS = new Control('kiumbi-decks', z.tuple([campaignId, z.enum(['show', 'new', 'new-open'])]));

const DECK_VERBS = ['show', 'kiumbi', 'spell', 'portal', 'remove', 'starter', 'delete', 'delete-sure'] as const;
export type DeckVerb = (typeof DECK_VERBS)[number];
/** One of the user's own decks. A type of card is the menu that adds it. */
export const DECK = new Control('kiumbi-deck', z.tuple([campaignId, wholeNumber, z.enum(DECK_VERBS)]));
/** The form of a typed list, for a deck or else (0) a new one. `again` brings back the list that was refused. */
export const DECK_LIST = new Control(
  'kiumbi-list',
  z.tuple([campaignId, wholeNumber, z.enum(['own', 'open']), z.literal('again').optional()]),
);

export function decksButton(campaign: number, words: Words): Button {
  return { id: DECKS.id(campaign, 'show'), label: words.text('kiumbi-button-decks') };
}

export function learnButton(campaign: number, words: Words): Button {
  return { id: LEARN.id(campaign), label: words.text('kiumbi-button-learn'), style: 'success' };
}
