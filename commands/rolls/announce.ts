/** Makes a roll known: to the channel as far as it may be, and in full to whoever may see more. */
import { askWithId } from '../../src/campaign/asks.ts';
import { type Campaign, campaignWithId, isGm } from '../../src/campaign/campaign.ts';
import { type NumberedRoll, rollCount, rollsNumbered } from '../../src/campaign/rolls.ts';
import type { Random } from '../../src/engine/random.ts';
import { Stream } from '../../src/engine/stream.ts';
import type { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { publicWords } from '../campaign/access.ts';
import { postForGms, tellGms } from '../campaign/tell.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Notice, Refused, type Reply } from '../kit/message.ts';
import { SHOW_ROLLS } from './controls.ts';
import { hasHiddenPart, maySeeResult, type Reader, rollLines } from './describe.ts';

/** The dice for this channel's next roll. */
export async function nextDice(context: Context): Promise<Random> {
  const table = await context.table();
  return new Stream(context.seeds(`roll/${table.idOf(rollCount(table) + 1)}`));
}

export async function announce(context: Context, campaign: Campaign | undefined, roll: NumberedRoll): Promise<Reply> {
  const notice = rollNotice(roll, publicWords(context, campaign));
  if (campaign) await reportToGms(context, campaign, roll);
  const reader = await readerOf(context, roll);
  if (!roll.secret || !maySeeResult(roll, reader)) return { to: 'channel', message: notice };
  context.post(context.channelIds[0], notice);
  return { to: 'user', message: { lines: rollLines(roll, reader) } };
}

export function rollNotice(roll: NumberedRoll, words: Words): Notice {
  return {
    key: `roll/${roll.number}`,
    lines: rollLines(roll, { words }),
    rows: [hasHiddenPart(roll) ? [showButton('roll', roll.number, words)] : []],
  };
}

export async function reportToGms(context: Context, campaign: Campaign, roll: NumberedRoll): Promise<void> {
  const lines = rollLines(roll, { words: publicWords(context, campaign), isGm: true });
  if (roll.secret) await tellGms(context, campaign, lines);
  else if (hasHiddenPart(roll)) postForGms(context, campaign, lines);
}

export function showButton(kind: 'roll' | 'ask', number: number, words: Words): Button {
  return { id: SHOW_ROLLS.id(kind, number), label: words.text('roll-button-show') };
}

/** A roll's GMs are those of the campaign that it was made in, whoever has the channel now. */
export async function readerOf({ user, words, transaction }: Context, { campaignId }: NumberedRoll): Promise<Reader> {
  const campaign = campaignId === undefined ? undefined : await campaignWithId(transaction, campaignId);
  return { words, userId: user.userId, isGm: isGm(campaign, user.userId) };
}

export const pressShow = onPress(SHOW_ROLLS, async (context, [kind, number]) => {
  const table = await context.table();
  const answers = kind === 'ask' ? (await askWithId(table, number))?.called.map(({ answer }) => answer) : [number];
  const lines: Markup[] = [];
  for (const roll of await rollsNumbered(table, answers?.filter((answer) => typeof answer === 'number') ?? [])) {
    const reader = await readerOf(context, roll);
    if (reader.isGm || (roll.secret && maySeeResult(roll, reader))) lines.push(...rollLines(roll, reader));
  }
  if (lines.length === 0) throw new Refused(context.words.markup('roll-nothing-to-show'));
  return { to: 'user', message: { lines } };
});
