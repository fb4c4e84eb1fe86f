/** The message that shows who has posted in a round, and calls those who have not. */
import { campaignWithId } from '../../src/campaign/campaign.ts';
import { type Round, type Scene, sceneWithId } from '../../src/campaign/scenes.ts';
import { joined, type Markup, md, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Card } from '../kit/feature.ts';
import type { Button, Message } from '../kit/message.ts';
import { DONE } from './controls.ts';
import { CALL } from './round-calls.ts';
import { awaitedIn, isFightOn } from './rounds.ts';

const MARKS = { posted: '✅', skipped: '⏭️', awaited: '⏳', later: '▫️' };

export const roundCard: Card = {
  kind: CALL.name,
  async draw(table, id) {
    const call = await table.transaction.get(CALL, table.idOf(id));
    const scene = call && (await sceneWithId(table.transaction, call.sceneId));
    const campaign = scene && (await campaignWithId(table.transaction, scene.campaignId));
    if (!call || !scene || !campaign) return undefined;
    const words = wordsIn(campaign.language);
    const atRest = (text: string): { message: Message } => ({
      message: { lines: [words.markup(text, { number: call.round })] },
    });
    if (call.fate === 'followed') return atRest('round-followed');
    if (call.fate === 'last' || !scene.round) return atRest('round-over');
    if (await isFightOn(table)) return atRest('round-held');
    return { message: roundMessage(scene, scene.round, words), edition: 'only' };
  },
};

export function roundMessage(scene: Scene, round: Round, words: Words): Message {
  const awaited = awaitedIn(scene);
  const values = { number: round.number, players: words.markupList(awaited.map(userMention)) };
  const marks = scene.cast.map(
    ({ userId, name }): Markup =>
      md`${MARKS[round.done[userId] ?? (awaited.includes(userId) ? 'awaited' : 'later')]} ${name}`,
  );
  const done: Button = {
    id: DONE.id(scene.id, round.number),
    label: words.text('round-button-done'),
    style: 'primary',
  };
  return {
    lines: [words.markup(awaited.length > 0 ? 'round-call' : 'round-paused', values), md`-# ${joined(marks, '  ')}`],
    pings: awaited,
    rows: [awaited.length > 0 ? [done] : []],
  };
}
