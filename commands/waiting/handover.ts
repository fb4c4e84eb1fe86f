/** A player's places in a campaign pass to someone else, or are given up. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { charactersIn, saveCharacter } from '../../src/campaign/characters.ts';
import { isInCast, type Scene, scenesOf } from '../../src/campaign/scenes.ts';
import type { Player } from '../../src/table/schemas.ts';
import { channelMention, type Markup, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { playButton } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import { changeCast } from '../scene/cast.ts';
import { awaitedAs, type Pending } from './pending.ts';
import { pendingIn } from './registry.ts';

export interface Handover {
  fromId: string;
  to: Player;
  /** Without one, all of their characters and seats. */
  characterId?: number;
}

/** Moves characters, seats and open calls. */
export async function handOver(
  context: Context,
  campaign: Campaign,
  { fromId, to, characterId }: Handover,
): Promise<void> {
  const { transaction } = context;
  const entries = campaign.roster.filter(({ id, ownerId }) => ownerId === fromId && id === (characterId ?? id));
  for (const character of await charactersIn(transaction, entries)) {
    saveCharacter(transaction, campaign, { ...character, ownerId: to.userId });
  }
  for (const pending of await pendingIn(context, campaign, fromId)) await pending.handOver?.(fromId, to, characterId);
}

export async function scenesWith({ transaction }: Context, { id }: Campaign, userId: string): Promise<Scene[]> {
  return (await scenesOf(transaction, id)).filter((scene) => scene.status !== 'closed' && isInCast(scene, userId));
}

/** Changes the cast of these scenes, and warns of each whose channel is not open to the right people afterwards. */
export async function recastAll(
  context: Context,
  scenes: readonly Scene[],
  { joining, leaving }: { joining?: Player; leaving?: string },
): Promise<Markup[]> {
  const warnings: Markup[] = [];
  for (const scene of scenes) {
    const newcomers = joining && !isInCast(scene, joining.userId) ? [joining] : [];
    // A turn that was taken in this round stays taken.
    const turn = scene.round?.done[leaving ?? ''];
    for (const { userId } of newcomers) if (scene.round && turn) scene.round.done[userId] = turn;
    const changes = { joining: newcomers, leaving: leaving ? [leaving] : [] };
    for (const userId of await changeCast(context, await context.table(scene.channelId), scene, changes)) {
      const values = { title: scene.title, channel: channelMention(scene.channelId), players: userMention(userId) };
      warnings.push(context.words.markup(userId === leaving ? 'scene-access-remove' : 'scene-access-add', values));
    }
  }
  return warnings;
}

/** Makes a change, and then calls a user, once a channel, wherever it has left them newly awaited. False if nowhere. */
export async function calling(
  context: Context,
  campaign: Campaign,
  userId: string,
  change: () => Promise<void>,
): Promise<boolean> {
  const awaiting = async (): Promise<Pending[]> =>
    (await pendingIn(context, campaign, userId)).filter((pending) => awaitedAs(pending, userId).length > 0);
  const keyOf = ({ table, subject }: Pending): string => `${table.channelId}/${subject}`;
  const before = (await awaiting()).map(keyOf);
  await change();
  const calls = (await awaiting()).filter((pending) => !before.includes(keyOf(pending)));

  const words = wordsIn(campaign.language);
  const line = words.markup('handover-call', { player: userMention(userId) });
  for (const channelId of new Set(calls.filter((call) => !call.callsNewcomers).map(({ table }) => table.channelId))) {
    context.post(channelId, { lines: [line], pings: [userId], rows: [[playButton(words)]] });
  }
  return calls.length > 0;
}
