/** Finds the character that a request is about, among those that this user may know of or play. */
import { type Campaign, isGm, type RosterEntry } from '../../src/campaign/campaign.ts';
import { type Character, characterWithId, likeliestCharacter } from '../../src/campaign/characters.ts';
import { respelt } from '../../src/engine/loose-names.ts';
import { fold } from '../../src/engine/names.ts';
import { nearNamed } from '../../src/engine/near-names.ts';
import { channelMention } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { latestSitting } from '../match/sitting.ts';

const MOST_NEAR_NAMES = 3;

/** NPCs are the GMs' secret, even by name. */
export function knownCharacters({ user }: Context, campaign: Campaign): RosterEntry[] {
  const seesAll = isGm(campaign, user.userId);
  return campaign.roster.filter(({ npc, ownerId }) => seesAll || !npc || ownerId === user.userId);
}

/** A GM can act as any character. */
export function playableCharacters({ user }: Context, campaign: Campaign): RosterEntry[] {
  return campaign.roster.filter(({ ownerId }) => ownerId === user.userId || isGm(campaign, user.userId));
}

/** The one entry that has this name, or that alone has it in its name. Otherwise it says what may have been meant. */
export function entryNamed<Entry extends { name: string }>(
  { words }: Context,
  among: readonly Entry[],
  typed: string,
): Entry {
  const namesOf = ({ name }: Entry): string[] => [name];
  const wanted = fold(respelt(among, typed));
  const exact = among.find(({ name }) => name === typed) ?? among.find(({ name }) => fold(name) === wanted);
  const partly = matching(among, namesOf, typed);
  const found = exact ?? (partly.length === 1 ? partly[0] : undefined);
  if (found) return found;
  const near = (partly.length > 0 ? partly : nearNamed(among, namesOf, typed)).slice(0, MOST_NEAR_NAMES);
  const values = { typed: quoted(typed), names: near.map(({ name }) => name).join(' / ') };
  throw new Refused(words.markup(near.length > 0 ? 'character-near' : 'character-unknown', values));
}

/** Any character that this user may know of, by name. */
export function characterNamed(context: Context, campaign: Campaign, typed: string): Promise<Character> {
  return requireCharacter(context, entryNamed(context, knownCharacters(context, campaign), typed).id);
}

/** By the id that a control carries. The caller still has to check who may touch it. */
export async function requireCharacter({ transaction, words }: Context, id: number): Promise<Character> {
  const character = await characterWithId(transaction, id);
  if (!character) throw new Refused(words.markup('character-gone'));
  return character;
}

/** The character that this user plays in this channel without naming one, if there is any. */
export async function usualCharacter(context: Context, campaign: Campaign): Promise<Character | undefined> {
  const { user, channelIds } = context;
  const playable = playableCharacters(context, campaign);
  const match = playable.length > 1 ? (await latestSitting(context))?.match : undefined;
  const present = match && !match.result ? match.seats.map(Number) : [];
  const entry = likeliestCharacter(campaign, playable, { userId: user.userId, channelIds, present });
  return entry && requireCharacter(context, entry.id);
}

/** The character that this user acts as: the one that they named, or else their usual one. */
export async function actingCharacter(context: Context, campaign: Campaign, typed?: string): Promise<Character> {
  const character = await (typed ? characterNamed(context, campaign, typed) : usualCharacter(context, campaign));
  if (character) return requireControl(context, campaign, character);
  const hasOthers = playableCharacters(context, campaign).length > 0;
  throw new Refused(context.words.markup(hasOthers ? 'character-name-one' : 'character-none'));
}

export function requireControl({ user, words }: Context, campaign: Campaign, character: Character): Character {
  if (character.ownerId === user.userId || isGm(campaign, user.userId)) return character;
  throw new Refused(
    words.markup(character.sheet.npc ? 'character-the-gms' : 'character-not-yours', { name: character.sheet.name }),
  );
}

/** A fight holds its characters' figures until it ends. */
export function requireOutOfFight({ words }: Context, { sheet, fightIn }: Character): void {
  if (fightIn)
    throw new Refused(words.markup('character-in-fight', { name: sheet.name, channel: channelMention(fightIn) }));
}

export function characterChoices({ words }: Context, entries: readonly RosterEntry[], typed?: string): Choice[] {
  return matching(entries, ({ name }) => [name], typed).map(({ name, npc }) => ({
    label: name,
    value: name,
    description: npc ? words.text('systotem-npc') : undefined,
  }));
}
