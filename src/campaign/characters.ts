/** A campaign's characters. Each is a record of its own, and the campaign's roster is kept in step with them. */
import { z } from 'zod';
import { type Sheet, sheetSchema } from '../games/systotem/sheet.ts';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { type Campaign, newId, type RosterEntry, saveCampaign } from './campaign.ts';

const characterSchema = z.object({
  id: z.int(),
  campaignId: z.int(),
  /** Without one it is the GMs' if it is an NPC, and otherwise free to be given or claimed. */
  ownerId: z.string().optional(),
  sheet: sheetSchema,
  /** The channel of the fight that holds its figures. Until that ends, only the fight may change the sheet. */
  fightIn: z.string().optional(),
});
export type Character = z.infer<typeof characterSchema>;

const CHARACTER: RecordKind<Character> = { name: 'character', format: 1, schema: characterSchema };
/** In base 64. It is kept here because Discord's links to uploads expire. */
const PORTRAIT: RecordKind<string> = { name: 'portrait', format: 1, schema: z.string() };

export function characterWithId(transaction: Transaction, id: number): Promise<Character | undefined> {
  return transaction.get(CHARACTER, String(id));
}

export async function charactersIn(transaction: Transaction, entries: readonly { id: number }[]): Promise<Character[]> {
  const ids = entries.map(({ id }) => String(id));
  return (await transaction.getMany(CHARACTER, ids)).filter((character) => character !== undefined);
}

export async function addCharacter(
  transaction: Transaction,
  campaign: Campaign,
  { sheet, ownerId }: { sheet: Sheet; ownerId?: string },
): Promise<Character> {
  const character = { id: await newId(transaction), campaignId: campaign.id, ownerId, sheet };
  saveCharacter(transaction, campaign, character);
  return character;
}

export function saveCharacter(transaction: Transaction, campaign: Campaign, character: Character): void {
  const { id, ownerId, sheet } = character;
  transaction.put(CHARACTER, String(id), character);

  // The campaign is written only if it has to be, since everything played in it reads that record.
  const listed = campaign.roster.find((entry) => entry.id === id);
  if (listed?.name === sheet.name && listed.npc === sheet.npc && listed.ownerId === ownerId) return;
  const entry = { id, name: sheet.name, npc: sheet.npc, ownerId };
  campaign.roster = listed ? campaign.roster.with(campaign.roster.indexOf(listed), entry) : [...campaign.roster, entry];
  saveCampaign(transaction, campaign);
}

export function deleteCharacter(transaction: Transaction, campaign: Campaign, id: number): void {
  transaction.delete(CHARACTER, String(id));
  transaction.delete(PORTRAIT, String(id));
  campaign.roster = campaign.roster.filter((entry) => entry.id !== id);
  saveCampaign(transaction, campaign);
}

export async function portraitOf(transaction: Transaction, id: number): Promise<Buffer | undefined> {
  const stored = await transaction.get(PORTRAIT, String(id));
  return stored === undefined ? undefined : Buffer.from(stored, 'base64');
}

export function savePortrait(transaction: Transaction, id: number, portrait: Buffer | undefined): void {
  if (portrait) transaction.put(PORTRAIT, String(id), portrait.toString('base64'));
  else transaction.delete(PORTRAIT, String(id));
}

/** Makes a character the one that a user plays wherever they have not chosen another, and in one channel for sure. */
export function chooseCharacter(
  transaction: Transaction,
  campaign: Campaign,
  { userId, characterId, channelId }: { userId: string; characterId: number; channelId?: string },
): void {
  const earlier = campaign.choices[userId];
  const byChannel = { ...earlier?.byChannel, ...(channelId ? { [channelId]: characterId } : {}) };
  campaign.choices[userId] = { latest: channelId && earlier ? earlier.latest : characterId, byChannel };
  saveCampaign(transaction, campaign);
}

/**
 * Which of `playable` a user plays in a channel: one that they chose for it, else one that is present there, else
 * the last that they took up, else the newest of their own.
 */
export function likeliestCharacter(
  campaign: Campaign,
  playable: readonly RosterEntry[],
  { userId, channelIds, present }: { userId: string; channelIds: readonly string[]; present: readonly number[] },
): RosterEntry | undefined {
  const choices = campaign.choices[userId];
  const own = playable.filter(({ ownerId }) => ownerId === userId).map(({ id }) => id);
  const [chosenHere, ...chosenAround] = channelIds.map((channelId) => choices?.byChannel[channelId]);
  // Choosing an NPC for one channel must not bring its name up in another.
  const latest = playable.find(({ id, npc }) => id === choices?.latest && (!npc || own.includes(id)))?.id;
  const usual = [...chosenAround, latest, ...own.toReversed()];
  const here = usual.filter((id) => id !== undefined && own.includes(id) && present.includes(id));
  return [chosenHere, ...here, ...usual].map((id) => playable.find((entry) => entry.id === id)).find(Boolean);
}
