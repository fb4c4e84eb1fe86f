/** Which parts of which logs a user may read. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { readableUpTo, type Scene } from '../../src/campaign/scenes.ts';
import type { Context } from '../kit/context.ts';
import type { Stretch } from './passage.ts';

/** The GM's channel and its threads, for anyone but a GM. */
export function isBackstage({ user, directory }: Context, campaign: Campaign | undefined, channelId: string): boolean {
  const gmChannelId = campaign?.gmChannelId;
  if (gmChannelId === undefined || isGm(campaign, user.userId)) return false;
  return channelId === gmChannelId || directory.parentOf(channelId) === gmChannelId;
}

export function knownAmong(context: Context, campaign: Campaign, scenes: readonly Scene[]): Scene[] {
  return scenes.filter((scene) => limitOf(context, campaign, scene) !== undefined);
}

/** As much of a scene as the user may read, which may be none. */
export async function stretchOf(context: Context, campaign: Campaign, scene: Scene): Promise<Stretch> {
  const { channelId, firstEntry } = scene;
  const limit = limitOf(context, campaign, scene) ?? firstEntry;
  const end = Math.min(limit, scene.endEntry ?? (await context.table(channelId)).logLength);
  return { channelId, first: firstEntry, end, scene, isCutShort: limit !== Infinity };
}

/** This channel's log in order: the scenes that the user may read, and what lies between scenes. */
export async function stretchesHere(
  context: Context,
  campaign: Campaign | undefined,
  scenes: readonly Scene[],
): Promise<Stretch[]> {
  const { channelId, logLength } = await context.table();
  if (isBackstage(context, campaign, channelId)) return [];
  if (!campaign) return [{ channelId, first: 0, end: logLength }];
  const stretches: Stretch[] = [];
  let first = 0;
  for (const scene of scenes.filter((each) => each.channelId === channelId)) {
    stretches.push({ channelId, first, end: scene.firstEntry }, await stretchOf(context, campaign, scene));
    first = scene.endEntry ?? logLength;
  }
  return [...stretches, { channelId, first, end: logLength }];
}

/** What is left of these from an entry on. */
export function onwardsFrom(entry: number, stretches: readonly Stretch[]): Stretch[] {
  return stretches
    .map((stretch) => ({ ...stretch, first: Math.max(stretch.first, entry) }))
    .filter(({ first, end }) => first < end);
}

function limitOf(context: Context, campaign: Campaign, scene: Scene): number | undefined {
  if (isBackstage(context, campaign, scene.channelId)) return undefined;
  return readableUpTo(scene, campaign, context.user.userId);
}
