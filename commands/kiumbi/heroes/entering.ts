/** Who enters a battle, and with what (K3, K11). */
import { type Campaign, isGm, memberOf } from '../../../src/campaign/campaign.ts';
import { fold } from '../../../src/engine/names.ts';
import { type Entrant, entrantOf } from '../../../src/games/kiumbi/setup.ts';
import type { MatchOptions } from '../../../src/table/schemas.ts';
import { joined, userMention } from '../../../src/text/markup.ts';
import { campaignHere } from '../../campaign/access.ts';
import type { Context } from '../../kit/context.ts';
import { type Choice, Refused } from '../../kit/message.ts';
import { matching, quoted } from '../../kit/suggest.ts';
import { withoutDescription } from '../typed.ts';
import { decksButton } from './controls.ts';
import { problemLines } from './deck-text.ts';
import { choiceOf, markUsed, type Offer, offersOf } from './decks.ts';
import { type Keep, keepOf, save } from './keep.ts';

/** A user at the door of a battle. With `lent` they may use every card, and their kiumbi earn nothing. */
export interface Candidate extends Keep {
  lent: boolean;
}

/** A GM plays the other hero of a solo battle, unless it is said to be a duel. */
export function playsOtherHero(campaign: Campaign | undefined, options: MatchOptions, userId: string): boolean {
  return isGm(campaign, userId) && options.solo !== false;
}

export async function candidateOf(context: Context, options: MatchOptions, userId: string): Promise<Candidate> {
  const here = await campaignHere(context);
  const campaign = here && memberOf(here, userId) ? here : undefined;
  const lent = !campaign || options.open === true || playsOtherHero(campaign, options, userId);
  return { ...(await keepOf(context, campaign, userId)), lent };
}

/** The legal decks of the user who is asking. */
export async function deckChoices(context: Context, options: MatchOptions, typed?: string): Promise<Choice[]> {
  const candidate = await candidateOf(context, options, context.user.userId);
  const { lent, locker, words } = candidate;
  const legal = offersOf(candidate, lent).filter(({ problems }) => problems.length === 0);
  return matching(legal, ({ names }) => names, typed).map((offer) => {
    const choice = choiceOf(candidate, offer);
    const isFinal = !lent && !locker.hasChosenFaction && offer.key === offer.hero.faction;
    return isFinal ? { ...choice, description: words.text('kiumbi-starter-chooses') } : choice;
  });
}

/** The deck that was asked for, or else the last one used that is legal here, or else a starter deck. */
export function requireOffer(candidate: Candidate, typed: string | undefined, newcomersFaction?: string): Offer {
  const { context, words, locker, lent } = candidate;
  const offers = offersOf(candidate, lent);
  const isNew = !locker.hero && locker.recent.length === 0;
  const wanted = typed ?? (isNew ? newcomersFaction : undefined);
  const offer =
    wanted === undefined
      ? (offers.find(({ problems }) => problems.length === 0) ?? offers[0])
      : offers.find(({ key, names }) => key === wanted || names.map(fold).includes(fold(withoutDescription(wanted))));
  if (offer?.problems.length === 0) return offer;

  // What is wrong with a deck is as secret as the deck.
  if (locker.userId !== context.user.userId) {
    throw new Refused(words.markup('kiumbi-their-deck-illegal', { who: userMention(locker.userId) }));
  }
  const lines = offer
    ? [words.markup('kiumbi-deck-illegal', { name: offer.label }), ...problemLines(offer.problems, words)]
    : [
        words.markup('kiumbi-deck-unknown', {
          typed: quoted(wanted ?? ''),
          names: words.list(offers.map(({ label }) => label)),
        }),
      ];
  throw new Refused(joined(lines, '\n'), decksButton(locker.campaignId, words));
}

/** A member's first battle makes their hero. `isChosen` if they named the deck themselves. */
export async function enter(candidate: Candidate, offer: Offer, isChosen: boolean): Promise<Entrant> {
  const { locker, lent } = candidate;
  if (!lent) {
    locker.hero = offer.hero;
    locker.hasChosenFaction ||= isChosen && offer.key === offer.hero.faction;
  }
  if (isChosen) markUsed(candidate, offer.key);
  if (isChosen || !lent) await save(candidate);
  return entrantOf(offer.hero, offer.cards);
}
