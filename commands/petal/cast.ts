/** Who sits where once a challenge is accepted, and as which duellist. */
import { type Campaign, isGm, type RosterEntry } from '../../src/campaign/campaign.ts';
import { likeliestCharacter } from '../../src/campaign/characters.ts';
import { duellingOf } from '../../src/campaign/petal.ts';
import { petalContent } from '../../src/content/petal.ts';
import { GM_SEAT } from '../../src/engine/game.ts';
import { inEveryLanguage } from '../../src/games/petal/board.ts';
import type { PetalTypes } from '../../src/games/petal/types.ts';
import type { Item, Section } from '../../src/packs/section.ts';
import type { MatchOptions, Player } from '../../src/table/schemas.ts';
import { campaignHere } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { type Choice, Refused } from '../kit/message.ts';
import type { Cast, Entrant } from '../match/starting.ts';
import { shelfHere } from '../pack/shelf.ts';
import { candidatesFor, charactersOf, choicesAmong, valueOfCharacter } from './candidates.ts';
import { requireProfile } from './enrol.ts';
import { DOUBLE, type DuelOptions, optionsSchema } from './options.ts';
import { SERVANTS, WEAPONS } from './sections.ts';
import { readyMade, setupOf, type Wish } from './set-up.ts';

export async function prepare(
  context: Context,
  asked: MatchOptions,
  [starter, other]: [Entrant, Entrant],
): Promise<Cast<PetalTypes>> {
  const options = optionsSchema.parse(asked);
  const campaign = await campaignHere(context);
  const otherIsNpc = other.isComputer || playsNpcOnAccepting(options, campaign, other.player.userId);
  const npc = options.starterPlaysNpc ? starter : otherIsNpc ? other : undefined;
  const narrator = npc?.isComputer ? undefined : npc?.player;
  if (campaign && narrator && !isGm(campaign, narrator.userId)) {
    throw new Refused(context.words.markup('petal-refused-npc-needs-gm'));
  }
  const storyteller = npc ? narrator : onlookingGm(campaign, [starter, other]);

  const weapon = await fromShelf(context, WEAPONS, options.weapon);
  const wishOf = async (entrant: Entrant): Promise<Wish> => {
    const value = entrant.brings ?? (entrant === npc ? options.npc : undefined);
    // The computer plays an NPC that the starter chose.
    const { userId } = (entrant.isComputer ? starter : entrant).player;
    const wish = await wishFor(context, campaign, { userId, value, npc: entrant === npc });
    return entrant === starter && weapon ? { ...wish, weapon } : wish;
  };
  const starterIsFirst = npc === undefined || (npc === starter) === options['npc-challenges'];
  const [first, second] = starterIsFirst ? [starter, other] : [other, starter];
  const wishes: [Wish, Wish] = [await wishOf(first), await wishOf(second)];
  const occasion = {
    duel: options.duel ?? (campaign ? (await duellingOf(context.transaction, campaign.id)).finished + 1 : 1),
    servant: await fromShelf(context, SERVANTS, options.servant),
    hasStoryteller: storyteller !== undefined,
    // Otherwise a player could learn a campaign's hidden powers by sparring with the computer.
    isPractice: campaign !== undefined && !storyteller,
  };
  return {
    seating: { challenger: first.player, defender: second.player, ...(storyteller && { [GM_SEAT]: storyteller }) },
    notes: campaign && narrator ? { story: campaign.id } : undefined,
    makeSetup: (random) => setupOf(options, wishes, occasion, random),
  };
}

export async function acceptingChoices(context: Context, asked: MatchOptions): Promise<Choice[]> {
  const isNpc = playsNpcOnAccepting(optionsSchema.parse(asked), await campaignHere(context), context.user.userId);
  return choicesAmong(context, await candidatesFor(context, isNpc ? 'npc' : 'duellist'));
}

/** The character that a user plays here without naming one. */
export function usualOf({ channelIds }: Context, campaign: Campaign, userId: string): RosterEntry | undefined {
  const own = charactersOf(campaign, userId).filter(({ npc }) => !npc);
  return likeliestCharacter(campaign, own, { userId, channelIds, present: [] });
}

function playsNpcOnAccepting(options: DuelOptions, campaign: Campaign | undefined, userId: string): boolean {
  return !options.starterPlaysNpc && (options.npc !== undefined || isGm(campaign, userId));
}

function onlookingGm(campaign: Campaign | undefined, entrants: Entrant[]): Player | undefined {
  return campaign?.gms.find(({ userId }) => entrants.every(({ player }) => player.userId !== userId));
}

/** Someone who names nobody duels as their usual character, with a ready-made's figures if it has none yet. */
async function wishFor(
  context: Context,
  campaign: Campaign | undefined,
  { userId, value, npc }: { userId: string; value: string | undefined; npc: boolean },
): Promise<Wish> {
  if (value === DOUBLE) return { npc, isDouble: true };
  const duellist = petalContent().duellists.find(({ id }) => id === value);
  if (duellist || !campaign) return { npc, ...(duellist && readyMade(duellist)) };
  const named = charactersOf(campaign, userId).find((entry) => valueOfCharacter(entry) === value);
  if (named && userId === context.user.userId) await requireProfile(context, campaign, value);
  const character = named ?? (npc ? undefined : usualOf(context, campaign, userId));
  if (!character) return { npc };
  const profile = (await duellingOf(context.transaction, campaign.id)).profiles[character.id];
  const weapon = await fromShelf(context, WEAPONS, profile?.weapon);
  return { npc, names: inEveryLanguage(character.name), ratings: profile?.ratings, weapon };
}

/** Undefined too if its pack has been removed. */
async function fromShelf<Kind extends Item>(
  context: Context,
  section: Section<Kind>,
  id: string | undefined,
): Promise<Kind | undefined> {
  return id === undefined ? undefined : (await (await shelfHere(context)).withIds(section, [id]))[0];
}
