/** Where a user's news begins, in this channel and in the campaign's other scenes. */
import { type Campaign, campaignWithId } from '../../src/campaign/campaign.ts';
import { type Scene, sceneAt, scenesOf } from '../../src/campaign/scenes.ts';
import { type Act, lastActs } from '../../src/table/members.ts';
import { campaignHere } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import type { Stretch } from './passage.ts';
import { lastTimeIn } from './reader.ts';
import { knownAmong, onwardsFrom, stretchesHere, stretchOf } from './stretches.ts';

/** Stands for this channel, where a scene's id would go. */
export const HERE = 0;

export interface Bookmark {
  sceneId: number;
  entry: number;
  /** How many rows of that entry have been read. */
  row: number;
}

/** All that a user's recap can draw on. */
export interface Outlook {
  campaign: Campaign | undefined;
  here: Stretch[];
  /** The scenes in other channels that they know of, oldest first. */
  elsewhere: Scene[];
  acts: Record<string, Act | null>;
  /** When they last acted anywhere in the campaign, or 0. */
  since: number;
}

export async function outlookOf(context: Context): Promise<Outlook> {
  const { transaction, user, directory } = context;
  const table = await context.table();
  const staged = await sceneAt(table);
  const campaign = await (staged ? campaignWithId(transaction, staged.campaignId) : campaignHere(context));
  const scenes = campaign ? await scenesOf(transaction, campaign.id) : [];
  const acts = await lastActs(transaction, user.userId);

  const linked = new Set([table.channelId, ...(campaign?.channelIds ?? []), ...scenes.map((each) => each.channelId)]);
  const isLinked = (id: string | undefined): boolean => !!id && (linked.has(id) || isLinked(directory.parentOf(id)));
  const times = Object.entries(acts).map(([channelId, act]) => (act && isLinked(channelId) ? act.at : 0));
  const others = scenes.filter(({ channelId }) => channelId !== table.channelId);
  return {
    campaign,
    here: await stretchesHere(context, campaign, scenes),
    elsewhere: campaign ? knownAmong(context, campaign, others) : [],
    acts,
    since: Math.max(0, ...times),
  };
}

export function firstEntryAfter(act: Act | null | undefined): number {
  return act ? act.entry + 1 : 0;
}

/** The stretches that are new to the user, from a bookmark on. */
export async function newsFrom(context: Context, outlook: Outlook, bookmark: Bookmark): Promise<Stretch[]> {
  const { campaign, here, elsewhere, acts, since } = outlook;
  const first = bookmark.sceneId === HERE ? onwardsFrom(bookmark.entry, here) : [];
  if (!campaign) return first;
  const news = elsewhere
    .filter(({ id }) => id >= bookmark.sceneId)
    .map(async (scene) => {
      const stretch = await stretchOf(context, campaign, scene);
      const isBegun = scene.id === bookmark.sceneId;
      return onwardsFrom(isBegun ? bookmark.entry : await newsStart(context, stretch, acts[scene.channelId], since), [
        stretch,
      ]);
    });
  return [...first, ...(await Promise.all(news)).flat()];
}

/** Nobody can act again in a scene that is over for them, so its last lines stop being news once they act elsewhere. */
async function newsStart(
  context: Context,
  stretch: Stretch,
  act: Act | null | undefined,
  since: number,
): Promise<number> {
  const afterAct = firstEntryAfter(act);
  const isOver = stretch.isCutShort || stretch.scene?.status === 'closed';
  if (afterAct > stretch.first && !isOver) return afterAct;
  return Math.max(afterAct, await firstEntrySince(context, stretch, since));
}

/** By halves, since a log is in order of time. */
async function firstEntrySince(context: Context, stretch: Stretch, time: number): Promise<number> {
  let { first, end } = stretch;
  if (first >= end || (stretch.scene?.openedAt ?? 0) >= time) return first;
  const table = await context.table(stretch.channelId);
  if ((await lastTimeIn(table, stretch)) < time) return end;
  while (first < end) {
    const middle = (first + end) >> 1;
    const [entry] = await table.entries(middle, middle + 1);
    if (entry && entry.at < time) first = middle + 1;
    else end = middle;
  }
  return first;
}
