/** `/rolls`: a channel's numbered rolls, even those whose message was deleted. */
import { rollCount, rollsNumbered } from '../../src/campaign/rolls.ts';
import { type Markup, md, relativeTime } from '../../src/text/markup.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Reply } from '../kit/message.ts';
import { readerOf } from './announce.ts';
import { OLDER_ROLLS } from './controls.ts';
import { rollLines } from './describe.ts';

const ROLLS_SHOWN = 10;
/** How far back one press looks for one user's rolls. */
const ROLLS_SEARCHED = 200;
const ROOM_FOR_DICE = 120;

export const rollsCommand: Command = {
  name: 'rolls',
  text: 'command-rolls',
  anywhere: true,
  options: [{ name: 'who', text: 'option-rolls-who', type: 'user' }],
  run: async (context, given) => rollsUpTo(context, rollCount(await context.table()), given.text('who')),
};

export const pressOlderRolls = onPress(OLDER_ROLLS, (context, [latest, userId]) => rollsUpTo(context, latest, userId));

async function rollsUpTo(context: Context, latest: number, userId: string | undefined): Promise<Reply> {
  const { words } = context;
  const length = Math.min(latest, userId ? ROLLS_SEARCHED : ROLLS_SHOWN);
  const searched = await rollsNumbered(
    await context.table(),
    Array.from({ length }, (_, index) => latest - length + index + 1),
  );
  const rolls = searched.filter(({ by }) => by.userId === (userId ?? by.userId)).slice(-ROLLS_SHOWN);

  const lines: Markup[] = [];
  for (const roll of rolls) {
    const [line = md``] = rollLines(roll, { ...(await readerOf(context, roll)), brief: ROOM_FOR_DICE });
    lines.push(md`${line} · ${relativeTime(roll.at)}`);
  }
  const older = rolls.length === ROLLS_SHOWN ? (rolls[0]?.number ?? 1) - 1 : latest - length;
  const heading = words.markup(rolls.length > 0 ? 'rolls-heading' : older > 0 ? 'rolls-none-lately' : 'rolls-none');
  const buttons = older > 0 ? [{ id: OLDER_ROLLS.id(older, userId), label: words.text('rolls-button-older') }] : [];
  return { to: 'panel', message: { lines: [heading, ...lines], rows: [buttons] } };
}
