/** A campaign, and the channels that belong to it. Its characters are in `characters.ts`. */
import { z } from 'zod';
import { languageSchema } from '../engine/names.ts';
import { ORDERS } from '../games/systotem/combat/actions.ts';
import { DICE_OPTIONS, rulebookSchema } from '../games/systotem/content.ts';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { type JobKind, jobOf } from '../table/jobs.ts';
import { type Player, playerSchema } from '../table/schemas.ts';
import { DEADLINE_CHOICES, PACE_HOURS } from '../waiting/countdown.ts';

export const CAMPAIGN_LIMITS = { name: 80, perServer: 200, people: 100, channels: 100, characters: 300 } as const;

const rosterEntrySchema = z.object({ id: z.int(), name: z.string(), npc: z.boolean(), ownerId: z.string().optional() });
/** Enough of a character to find it by name without reading its record. */
export type RosterEntry = z.infer<typeof rosterEntrySchema>;

const loanSchema = z.object({
  characterId: z.int(),
  /** Until the loan ends, the character's record names the borrower as its owner. */
  lenderId: z.string(),
  borrowerId: z.string(),
  /** The scenes that the borrower joined in order to play it. */
  sceneIds: z.array(z.int()),
});
export type Loan = z.infer<typeof loanSchema>;

const campaignSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** Of its public messages. */
  language: languageSchema,
  /** How long a player may take to answer. */
  paceHours: z.int(),
  /** What happens when they do not. */
  deadline: z.enum(DEADLINE_CHOICES).default(DEADLINE_CHOICES[0]),
  /** How a SYSTOTEM roll is read (Y5). */
  dice: z.enum(DICE_OPTIONS),
  /** Whether a round of combat is declared by all at once, or played turn by turn. */
  order: z.enum(ORDERS),
  /** A copy of what its packs add to SYSTOTEM, so that no roll has to load them. */
  packed: rulebookSchema.omit({ dice: true }).optional(),
  /** Whether anyone may join without a GM's approval. */
  open: z.boolean(),
  /** Whether only GMs may change a sheet's figures. */
  locked: z.boolean(),

  gms: z.array(playerSchema),
  players: z.array(playerSchema),
  applicants: z.array(playerSchema),
  /** Channels, forums and categories, the GM's channel included. */
  channelIds: z.array(z.string()),
  gmChannelId: z.string().optional(),

  roster: z.array(rosterEntrySchema),
  loans: z.array(loanSchema).default([]),
  /** For each user, the character that they took up last, and any that they chose for one channel. */
  choices: z.record(z.string(), z.object({ latest: z.int(), byChannel: z.record(z.string(), z.int()) })),
});
export type Campaign = z.infer<typeof campaignSchema>;

const CAMPAIGN: RecordKind<Campaign> = { name: 'campaign', format: 1, schema: campaignSchema };
/** From a channel's id to its campaign's. */
export const LINK: RecordKind<number> = { name: 'link', format: 1, schema: z.int() };

/** Closes the scenes of a campaign that has been deleted, and ends what it was waiting for. */
export const WIND_UP: JobKind<{ channelId: string; campaignId: number; userIds: string[] }> = {
  name: 'wind-up',
  schema: z.object({ channelId: z.string(), campaignId: z.int(), userIds: z.array(z.string()) }),
};

const deletedSchema = z.object({ campaignId: z.int(), characterIds: z.array(z.int()), sceneIds: z.array(z.int()) });
export type Deleted = z.infer<typeof deletedSchema>;
/** Deletes a deleted campaign's posts, rolls and fights, which may be too many for one commit. */
export const PURGE_CAMPAIGN: JobKind<Deleted> = { name: 'purge', schema: deletedSchema };

const serverSchema = z.object({ lastId: z.int(), campaignIds: z.array(z.int()) });
type ServerRecord = z.infer<typeof serverSchema>;
const SERVER: RecordKind<ServerRecord> = { name: 'server', format: 1, schema: serverSchema };

/** The campaign of the first of these channels that has one. */
export async function campaignAt(
  transaction: Transaction,
  channelIds: readonly string[],
): Promise<Campaign | undefined> {
  const id = (await transaction.getMany(LINK, channelIds)).find((linked) => linked !== undefined);
  return id === undefined ? undefined : campaignWithId(transaction, id);
}

export function campaignWithId(transaction: Transaction, id: number): Promise<Campaign | undefined> {
  return transaction.get(CAMPAIGN, String(id));
}

export async function campaignsOfServer(transaction: Transaction): Promise<Campaign[]> {
  const ids = (await serverIn(transaction)).campaignIds.map(String);
  return (await transaction.getMany(CAMPAIGN, ids)).filter((campaign) => campaign !== undefined);
}

/** Undefined if the server has as many as it may. */
export async function createCampaign(
  transaction: Transaction,
  { name, language, gm }: Pick<Campaign, 'name' | 'language'> & { gm: Player },
): Promise<Campaign | undefined> {
  const server = await serverIn(transaction);
  if (server.campaignIds.length >= CAMPAIGN_LIMITS.perServer) return undefined;
  const campaign: Campaign = {
    ...{
      id: await newId(transaction),
      name,
      language,
      paceHours: PACE_HOURS.usual,
      deadline: DEADLINE_CHOICES[0],
      loans: [],
    },
    ...{ dice: DICE_OPTIONS[0], order: ORDERS[0], open: false, locked: false },
    ...{ gms: [gm], players: [], applicants: [], channelIds: [], roster: [], choices: {} },
  };
  server.campaignIds.push(campaign.id);
  saveCampaign(transaction, campaign);
  return campaign;
}

export function saveCampaign(transaction: Transaction, campaign: Campaign): void {
  transaction.put(CAMPAIGN, String(campaign.id), campaign);
}

/** Its characters, its packs and its GMs' desk are deleted by their own modules. */
export async function deleteCampaign(transaction: Transaction, campaign: Campaign): Promise<void> {
  for (const channelId of campaign.channelIds) transaction.delete(LINK, channelId);
  transaction.delete(CAMPAIGN, String(campaign.id));
  const remains = { channelId: '', campaignId: campaign.id, userIds: memberIdsOf(campaign) };
  transaction.schedule(jobOf(WIND_UP, String(campaign.id), 0, remains), { take: true });
  const server = await serverIn(transaction);
  transaction.put(SERVER, '', { ...server, campaignIds: server.campaignIds.filter((id) => id !== campaign.id) });
}

export function link(transaction: Transaction, campaign: Campaign, channelId: string): void {
  if (!campaign.channelIds.includes(channelId)) campaign.channelIds.push(channelId);
  transaction.put(LINK, channelId, campaign.id);
  saveCampaign(transaction, campaign);
}

export function unlink(transaction: Transaction, campaign: Campaign, channelId: string): void {
  campaign.channelIds = campaign.channelIds.filter((id) => id !== channelId);
  if (campaign.gmChannelId === channelId) campaign.gmChannelId = undefined;
  transaction.delete(LINK, channelId);
  saveCampaign(transaction, campaign);
}

/** An id that nothing else in this server has had, so that an old button can never reach a new thing. */
export async function newId(transaction: Transaction): Promise<number> {
  const server = await serverIn(transaction);
  transaction.put(SERVER, '', server);
  return ++server.lastId;
}

export function isGm(campaign: Campaign | undefined, userId: string): boolean {
  return campaign?.gms.some((gm) => gm.userId === userId) ?? false;
}

/** A GM or a player. */
export function memberOf({ gms, players }: Campaign, userId: string | undefined): Player | undefined {
  return [...gms, ...players].find((member) => member.userId === userId);
}

export function memberIdsOf({ gms, players }: Campaign): string[] {
  return [...gms, ...players].map(({ userId }) => userId);
}

function serverIn(transaction: Transaction): Promise<ServerRecord> {
  return transaction.getOr(SERVER, '', { lastId: 0, campaignIds: [] });
}
