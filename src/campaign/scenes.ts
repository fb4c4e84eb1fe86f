/** A scene: one stretch of a channel's log that belongs to a campaign's story. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { playerSchema } from '../table/schemas.ts';
import type { Table } from '../table/table.ts';
import { type Campaign, isGm, memberOf } from './campaign.ts';

export const SCENE_LIMITS = { title: 100, perCampaign: 2000 } as const;
export const ROUND_ORDERS = ['at-once', 'in-order'] as const;

const roundSchema = z.object({
  number: z.int(),
  order: z.enum(ROUND_ORDERS),
  /** The length of the table's log when it began. */
  firstEntry: z.int(),
  /** Those of the cast who have had their turn, and how. */
  done: z.record(z.string(), z.enum(['posted', 'skipped'])),
});
export type Round = z.infer<typeof roundSchema>;

const sceneSchema = z.object({
  id: z.int(),
  campaignId: z.int(),
  channelId: z.string(),
  title: z.string(),
  /** The GM who opened it. */
  gmId: z.string(),
  status: z.enum(['open', 'paused', 'closed']),
  openedAt: z.number(),
  /** Its part of the channel's log: from the first entry, up to but not including the end, once it has closed. */
  firstEntry: z.int(),
  endEntry: z.int().optional(),
  /** Whether everyone in the server could read its channel when it opened. */
  isPublic: z.boolean(),
  /** In the order in which a round calls them. */
  cast: z.array(playerSchema),
  /** For those who have left the cast, the entry at which they did. */
  leftAt: z.record(z.string(), z.int()),
  round: roundSchema.optional(),
  /** How many rounds it has had. */
  rounds: z.int(),
});
export type Scene = z.infer<typeof sceneSchema>;

const SCENE: RecordKind<Scene> = { name: 'scene', format: 1, schema: sceneSchema };
/** A campaign's scenes, oldest first. */
const SCENE_IDS: RecordKind<number[]> = { name: 'scenes', format: 1, schema: z.array(z.int()) };

export function sceneWithId(transaction: Transaction, id: number): Promise<Scene | undefined> {
  return transaction.get(SCENE, String(id));
}

/** The scene that is open or paused at this table. */
export async function sceneAt(table: Table): Promise<Scene | undefined> {
  return table.sceneId === undefined ? undefined : sceneWithId(table.transaction, table.sceneId);
}

export function sceneIdsOf(transaction: Transaction, campaignId: number): Promise<number[]> {
  return transaction.getOr(SCENE_IDS, String(campaignId), []);
}

/** Oldest first. */
export async function scenesOf(transaction: Transaction, campaignId: number): Promise<Scene[]> {
  const ids = await sceneIdsOf(transaction, campaignId);
  return (await transaction.getMany(SCENE, ids.map(String))).filter((scene) => scene !== undefined);
}

export async function addScene(table: Table, scene: Scene): Promise<void> {
  const { transaction } = table;
  transaction.put(SCENE_IDS, String(scene.campaignId), [
    ...(await sceneIdsOf(transaction, scene.campaignId)),
    scene.id,
  ]);
  table.stage(scene.id);
  saveScene(transaction, scene);
}

export function saveScene(transaction: Transaction, scene: Scene): void {
  transaction.put(SCENE, String(scene.id), scene);
}

export async function deleteScenes(transaction: Transaction, campaignId: number): Promise<void> {
  for (const id of await sceneIdsOf(transaction, campaignId)) transaction.delete(SCENE, String(id));
  transaction.delete(SCENE_IDS, String(campaignId));
}

export function isInCast({ cast }: Scene, userId: string): boolean {
  return cast.some((member) => member.userId === userId);
}

/**
 * A split party stays split. Gives the entry before which a user may read this scene (`Infinity` for all of it), or
 * undefined if they may not even know of it.
 */
export function readableUpTo(scene: Scene, campaign: Campaign, userId: string): number | undefined {
  if (isGm(campaign, userId)) return Infinity;
  if (!memberOf(campaign, userId) || scene.channelId === campaign.gmChannelId) return undefined;
  return scene.isPublic || isInCast(scene, userId) ? Infinity : scene.leftAt[userId];
}
