/** Someone who plays while they are away is back. */
import { postsNumbered } from '../../src/campaign/posts.ts';
import { sceneAt } from '../../src/campaign/scenes.ts';
import { memberIn } from '../../src/table/members.ts';
import type { Table } from '../../src/table/table.ts';
import { md, userMention } from '../../src/text/markup.ts';
import { ongoing } from '../../src/waiting/profile.ts';
import { campaignHere, publicWords } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { isFightOn, settleRound } from '../scene/rounds.ts';
import { absenceOf, sayBack } from './absence.ts';
import { markAway, syncPresence } from './presence.ts';

/** `tables` are those that the request has loaded. */
export async function returnByPlaying(context: Context, tables: readonly Table[]): Promise<void> {
  const { transaction, user, now, channelIds } = context;
  const acts = tables.filter(({ channelId }) => channelId === channelIds[0]).flatMap((table) => table.acts);
  if (acts.length === 0) return;
  const { profile, awayIn } = await memberIn(transaction, user.userId);
  if (!ongoing(now, profile?.away, ...Object.values(awayIn))) return;
  const campaign = await campaignHere(context);
  if (!(await absenceOf(context, user.userId, campaign?.id))) return;

  const table = await context.table();
  const hasPosted = await includeStoryPost(context, table, acts);
  const hasPlayed = acts.some((act) => (act.kind === 'match' ? act.happening.type === 'action' : act.topic === 'roll'));
  if (!hasPosted && !hasPlayed) return;

  const line = publicWords(context, campaign).markup('away-played', { player: userMention(user.userId) });
  context.post(table.channelId, { lines: [md`-# ${line}`] });
  if (hasPosted) await countForRound(table, user.userId);
  if (ongoing(now, profile?.away)) {
    await sayBack(context);
    await syncPresence(context, user.userId);
  } else if (campaign) await markAway(context, campaign, user.userId);
}

/** A whisper is not play, and a typed message that the bot cannot read may be out of character. */
async function includeStoryPost({ readsMessages }: Context, table: Table, acts: Table['acts']): Promise<boolean> {
  const numbers = acts.flatMap((act) => (act.kind === 'story' && act.topic === 'post' ? [Number(act.data)] : []));
  return (await postsNumbered(table, numbers)).some(
    ({ kind }) => kind === 'said' || (kind === 'typed' && readsMessages),
  );
}

async function countForRound(table: Table, userId: string): Promise<void> {
  const scene = await sceneAt(table);
  if (scene?.status !== 'open' || scene.round?.done[userId] !== 'skipped' || (await isFightOn(table))) return;
  scene.round.done[userId] = 'posted';
  await settleRound(table, scene);
}
