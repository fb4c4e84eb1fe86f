/** The one public message that calls for a test and gathers the answers. */

import { ASK, type Ask, askWithId, stillCalled } from '../../src/campaign/asks.ts';
import { type Campaign, campaignWithId } from '../../src/campaign/campaign.ts';
import { rollsNumbered } from '../../src/campaign/rolls.ts';
import type { Table } from '../../src/table/table.ts';
import { joined, type Markup, md, quote, userMention } from '../../src/text/markup.ts';
import { signed } from '../../src/text/signed.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import type { Card } from '../kit/feature.ts';
import type { Button } from '../kit/message.ts';
import { formulaName } from '../systotem/roll-text.ts';
import { showButton } from './announce.ts';
import { ANSWER_ASK } from './controls.ts';
import { difficultyText, hasHiddenPart, rollLines } from './describe.ts';

/** Past this, posts and dice give way, so that every answer still fits. */
const ROOM = 3800;

export const askCard: Card = {
  kind: ASK.name,
  async draw(table, id) {
    const ask = await askWithId(table, id);
    const campaign = ask && (await campaignWithId(table.transaction, ask.campaignId));
    if (!ask || !campaign) return undefined;

    const words = wordsIn(campaign.language);
    const rolls = await rollsNumbered(
      table,
      ask.called.map(({ answer }) => answer).filter((answer) => typeof answer === 'number'),
    );
    const answers = (brief?: number): Markup[] =>
      ask.called.flatMap(({ name, answer }) => {
        const roll = rolls.find(({ number }) => number === answer);
        return roll
          ? rollLines(roll, { words, brief })
          : [words.markup(answer ? 'ask-skipped' : 'ask-awaited', { name })];
      });
    const post = ask.text ? [quote(ask.text)] : [];
    const inFull = [...post, ...answers()];
    const userIds = [...new Set(ask.called.map(({ userId }) => userId))];
    const call = words.markup('ask-call', {
      players: words.markupList(userIds.map(userMention)),
      test: termsText(ask, words),
    });
    const message = {
      lines: [call, ...(joined(inFull, '\n').source.length <= ROOM ? inFull : [...post, ...answers(1)])],
      pings: userIds,
      rows: [[...answerButtons(ask, words), ...(rolls.some(hasHiddenPart) ? [showButton('ask', id, words)] : [])]],
    };
    return { message, edition: 'only' };
  },
};

/** Pings the GM who made the call once nobody is awaited, unless it was their own doing. */
export function tellIfAnswered(context: Context, { channelId }: Table, { language }: Campaign, ask: Ask): void {
  const hasRolls = ask.called.some(({ answer }) => typeof answer === 'number');
  if (stillCalled(ask).length > 0 || !hasRolls || ask.gmId === context.user.userId) return;
  const words = wordsIn(language);
  const line = words.markup('ask-answered', { gm: userMention(ask.gmId), test: termsText(ask, words) });
  context.post(channelId, { lines: [line], pings: [ask.gmId] });
}

export function answerButtons(ask: Ask, words: Words, characterId?: number): Button[] {
  if (stillCalled(ask).length === 0) return [];
  return [
    { id: ANSWER_ASK.id(ask.id, 'roll', characterId), label: words.text('ask-button-roll'), style: 'primary' },
    { id: ANSWER_ASK.id(ask.id, 'with', characterId), label: words.text('ask-button-roll-with') },
  ];
}

/** Such as "**Owl + Tracking** · difficulty 15 (hard)". */
export function termsText({ terms }: Ask, words: Words, { isGm = false } = {}): Markup {
  const { characteristic, skill, difficulty, against, modifier, secret } = terms;
  const shown = difficulty && (isGm || !difficulty.hidden);
  const remarks = [
    difficulty &&
      words.text(shown ? 'ask-difficulty' : 'ask-difficulty-hidden', {
        difficulty: difficultyText(difficulty.value, words),
      }),
    against && words.text('ask-opposed'),
    modifier && signed(modifier),
    secret && words.text(`ask-remark-${secret}`),
  ].filter((remark) => typeof remark === 'string');
  return joined(
    [md`**${formulaName(characteristic, skill, words)}**`, ...remarks.map((remark) => md`${remark}`)],
    ' · ',
  );
}
