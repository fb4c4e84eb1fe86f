/** What an undone post or roll had answered is asked for again. */
import { askWithId, saveAsk } from '../../src/campaign/asks.ts';
import type { Campaign } from '../../src/campaign/campaign.ts';
import { postsNumbered } from '../../src/campaign/posts.ts';
import type { NumberedRoll } from '../../src/campaign/rolls.ts';
import { sceneAt } from '../../src/campaign/scenes.ts';
import type { Table } from '../../src/table/table.ts';
import { userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import { answerButtons, termsText } from '../rolls/ask-card.ts';
import { settleRound } from '../scene/rounds.ts';

/** Unless another of their posts stands in this round. A round that has ended stays over. */
export async function giveTurnBack(table: Table, userId: string): Promise<void> {
  const scene = await sceneAt(table);
  if (scene?.round?.done[userId] !== 'posted') return;
  const ids = (await table.entries(scene.round.firstEntry)).flatMap((entry) =>
    entry.kind === 'story' && entry.topic === 'post' && entry.by === userId ? [Number(entry.data)] : [],
  );
  const posts = (await postsNumbered(table, ids)).filter(({ kind }) => kind !== 'whisper');
  if (posts.length === 0 || posts.some(({ fate }) => fate !== 'undone' && fate !== 'deleted')) return;
  delete scene.round.done[userId];
  await settleRound(table, scene);
}

export async function askAgain(context: Context, campaign: Campaign, { number, rolled }: NumberedRoll): Promise<void> {
  const table = await context.table();
  const ask = rolled.type === 'test' && rolled.askId ? await askWithId(table, rolled.askId) : undefined;
  const called = ask?.called.find(({ answer }) => answer === number);
  if (!ask || !called) return;
  called.answer = undefined;
  await saveAsk(table, ask);

  const words = wordsIn(campaign.language);
  const line = words.markup('ask-call', { players: userMention(called.userId), test: termsText(ask, words) });
  const rows = [answerButtons(ask, words, called.characterId)];
  context.post(table.channelId, { lines: [line], pings: [called.userId], rows });
}
