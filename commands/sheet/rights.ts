/** Who may make, see and change a sheet. Every press asks again, since rights change while a panel is open. */
import { CAMPAIGN_LIMITS, type Campaign, isGm, memberOf } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import { requireCampaign, requireMember } from '../campaign/access.ts';
import { requireCharacter, requireControl } from '../campaign/characters.ts';
import { enrol } from '../campaign/people.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { loanOf } from '../waiting/loans.ts';

const CHARACTERS_PER_PLAYER = 10;

/** A character, with the campaign that it belongs to. */
export interface Subject {
  campaign: Campaign;
  character: Character;
}

/** The character that a control names, if this user plays it or is a GM. */
export async function requireOwn(context: Context, characterId: number): Promise<Subject> {
  const character = await requireCharacter(context, characterId);
  const campaign = await requireMember(context, character.campaignId);
  return { campaign, character: requireControl(context, campaign, character) };
}

/** A member, or in an open campaign anyone. */
export async function requireWelcome(context: Context, id?: number): Promise<Campaign> {
  const campaign = await requireCampaign(context, id);
  return campaign.open ? campaign : requireMember(context, campaign.id);
}

/** Whoever is welcome becomes a player with their first character. */
export function joinIfNew(context: Context, campaign: Campaign): void {
  if (!memberOf(campaign, context.user.userId)) enrol(context, campaign, [context.user]);
}

/** A borrower plays a character, but may not part with it. */
export function requireNotBorrowed({ user, words }: Context, { campaign, character }: Subject): void {
  const entry = campaign.roster.find(({ id }) => id === character.id);
  if (entry && loanOf(campaign, entry) && !isGm(campaign, user.userId))
    throw new Refused(words.markup('sheet-borrowed', { name: entry.name }));
}

export function isLockedOut({ user }: Context, campaign: Campaign): boolean {
  return campaign.locked && !isGm(campaign, user.userId);
}

export function requireUnlocked(context: Context, campaign: Campaign): void {
  if (isLockedOut(context, campaign)) throw new Refused(context.words.markup('sheet-locked'));
}

export function requireRoomFor({ words }: Context, { roster }: Campaign, count: number): void {
  const most = CAMPAIGN_LIMITS.characters;
  if (roster.length + count > most) throw new Refused(words.markup('sheet-campaign-full', { most }));
}

/** A GM may have any number. */
export function requireRoomWith({ words }: Context, campaign: Campaign, userId: string, count = 1): void {
  const owned = campaign.roster.filter(({ ownerId }) => ownerId === userId).length;
  if (owned + count > CHARACTERS_PER_PLAYER && !isGm(campaign, userId)) {
    throw new Refused(words.markup('sheet-player-full', { most: CHARACTERS_PER_PLAYER }));
  }
}
