/** One user's locker, opened with the campaign and the cards that give it its meaning. */
import type { Campaign } from '../../../src/campaign/campaign.ts';
import { LOCKER_LIMITS, type Locker, lockerOf, NO_CAMPAIGN, saveLocker } from '../../../src/campaign/heroes.ts';
import { summed } from '../../../src/files/kiumbi/deck.ts';
import type { CardCounts, Faction } from '../../../src/games/kiumbi/content.ts';
import { type Hero, newHero } from '../../../src/games/kiumbi/hero.ts';
import { factionOf, type Pool } from '../../../src/games/kiumbi/pool.ts';
import { shelfOfCampaign } from '../../../src/packs/library.ts';
import { shelfOf } from '../../../src/packs/shelf.ts';
import type { Words } from '../../../src/text/words.ts';
import { campaignHere, requireMember } from '../../campaign/access.ts';
import type { Context } from '../../kit/context.ts';
import { poolOn } from '../sections.ts';

export interface Keep {
  context: Context;
  words: Words;
  campaign: Campaign | undefined;
  pool: Pool;
  locker: Locker;
}

export async function keepOf(context: Context, campaign: Campaign | undefined, userId: string): Promise<Keep> {
  const { transaction, words } = context;
  const shelf = campaign ? await shelfOfCampaign(transaction, campaign.id) : shelfOf();
  const locker = await lockerOf(transaction, campaign?.id ?? NO_CAMPAIGN, userId);
  return { context, words, campaign, pool: await poolOn(shelf), locker };
}

/** The user's own: for this channel, or in the campaign whose id a control carries. */
export async function ownKeep(context: Context, campaignId?: number): Promise<Keep> {
  const id = campaignId ?? (await campaignHere(context))?.id ?? NO_CAMPAIGN;
  return keepOf(context, id === NO_CAMPAIGN ? undefined : await requireMember(context, id), context.user.userId);
}

export function save({ context, locker }: Keep): Promise<void> {
  return saveLocker(context.transaction, locker);
}

/** The hero, or the one that its owner would be given without asking. */
export function heroIn({ locker, pool }: Keep): Hero {
  return locker.hero ?? newHero(pool.factions[0] as Faction);
}

/** One starter deck takes the other's place. What was granted, and all experience, stays. */
export function withFaction(pool: Pool, hero: Hero, faction: Faction): Hero {
  if (hero.faction === faction.id) return hero;
  const granted = changed(hero.collection, factionOf(pool, hero.faction).deck, -1);
  return { ...hero, faction: faction.id, collection: changed(granted, faction.deck, 1) };
}

export function changed(cards: CardCounts, by: CardCounts, times: number): CardCounts {
  const entries = (some: CardCounts, factor: number): { id: string; count: number }[] =>
    Object.entries(some).map(([id, count]) => ({ id, count: count * factor }));
  const sums = summed([...entries(cards, 1), ...entries(by, times)]);
  return Object.fromEntries(Object.entries(sums).map(([id, count]) => [id, Math.min(count, LOCKER_LIMITS.copies)]));
}
