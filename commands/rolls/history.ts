/** `/rolls`: a channel's numbered rolls, even those whose message was deleted, and those of its latest fight or game. */
import { rollCount, rollsNumbered } from '../../src/campaign/rolls.ts';
import { type Markup, md, relativeTime } from '../../src/text/markup.ts';
import { fightResults } from '../combat/result-list.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Button, Reply } from '../kit/message.ts';
import { matchRolls } from '../match/rolls.ts';
import { readerOf } from './announce.ts';
import { OLDER_RESULTS, OLDER_ROLLS } from './controls.ts';
import { rollLines } from './describe.ts';

const ROLLS_SHOWN = 10;
/** How far back one press looks for one user's rolls. */
const ROLLS_SEARCHED = 200;
const ROOM_FOR_DICE = 120;

interface Page {
  lines: Markup[];
  buttons: Button[];
}

export const rollsCommand: Command = {
  name: 'rolls',
  text: 'command-rolls',
  anywhere: true,
  options: [{ name: 'who', text: 'option-rolls-who', type: 'user' }],
  async run(context, given) {
    const [count, userId] = [rollCount(await context.table()), given.text('who')];
    const results = await resultsUpTo(context, Infinity, userId);
    if (results.lines.length > 0 && count === 0) return showing(results);
    return showing(await rollsUpTo(context, count, userId), results);
  },
};

export const pressOlderRolls = onPress(OLDER_ROLLS, async (context, [latest, userId]) =>
  showing(await rollsUpTo(context, latest, userId)),
);

export const pressOlderResults = onPress(OLDER_RESULTS, async (context, [latest, userId]) => {
  const page = await resultsUpTo(context, latest, userId);
  return showing(page.lines.length > 0 ? page : { lines: [context.words.markup('rolls-results-gone')], buttons: [] });
});

function showing(...pages: Page[]): Reply {
  const [lines, buttons] = [pages.flatMap((page) => page.lines), pages.flatMap((page) => page.buttons)];
  return { to: 'panel', message: { lines, rows: [buttons] } };
}

async function resultsUpTo(context: Context, latest: number, userId: string | undefined): Promise<Page> {
  const { words } = context;
  const all = [...(await fightResults(context, userId)), ...(await matchRolls(context, userId))];
  const results = all.filter(({ number }) => number <= latest);
  const shown = results.slice(-ROLLS_SHOWN).map(({ line }) => line);
  const older = results.at(-ROLLS_SHOWN - 1)?.number;
  return {
    lines: shown.length > 0 ? [words.markup('rolls-results-heading'), ...shown] : [],
    buttons: older ? [{ id: OLDER_RESULTS.id(older, userId), label: words.text('rolls-button-results') }] : [],
  };
}

async function rollsUpTo(context: Context, latest: number, userId: string | undefined): Promise<Page> {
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
  return { lines: [heading, ...lines], buttons };
}
