/** The end of a stretch: what `/play` puts on top, and where a recap's last few things begin. */
import { campaignWithId } from '../../src/campaign/campaign.ts';
import { sceneAt } from '../../src/campaign/scenes.ts';
import { lastActs } from '../../src/table/members.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { firstEntryAfter } from './news.ts';
import type { Step, Stretch } from './passage.ts';
import { StoryReader } from './reader.ts';
import { lengthOf, rowsOf } from './rows.ts';
import { stretchOf } from './stretches.ts';

const ENTRIES_SEARCHED = 25;
/** In characters. */
const ROOM_ABOVE_PANEL = 1000;

/**
 * The latest of what the user has missed in this channel's scene, and a line that points to `/recap` if there is
 * more. A match's moves are left out, since its panel tells them.
 */
export async function missedInScene(context: Context): Promise<Markup[]> {
  const { transaction, user, words } = context;
  const scene = await sceneAt(await context.table());
  const campaign = scene && (await campaignWithId(transaction, scene.campaignId));
  if (!scene || !campaign) return [];
  const whole = await stretchOf(context, campaign, scene);
  const act = (await lastActs(transaction, user.userId))[scene.channelId];
  const stretch = { ...whole, first: Math.max(whole.first, firstEntryAfter(act)) };

  const steps = await lastSteps(new StoryReader(context, campaign), stretch);
  const told = steps.filter(({ passages }) => passages.every(({ kind }) => kind === 'speech' || kind === 'aside'));
  const all = await Promise.all(told.map((step) => rowsOf(context, stretch, step)));
  const shown = lastThatFit(all);
  const isCut =
    shown.length < all.flat().length || (shown.length > 0 && stretch.end - stretch.first > ENTRIES_SEARCHED);
  return isCut ? [...shown, md`-# ${words.markup('recap-has-the-rest')}`] : shown;
}

/** Those of a stretch's last entries that show something. */
export async function lastSteps(reader: StoryReader, stretch: Stretch): Promise<Step[]> {
  const steps: Step[] = [];
  for await (const step of reader.read({
    ...stretch,
    first: Math.max(stretch.first, stretch.end - ENTRIES_SEARCHED),
  })) {
    if (step.passages.length > 0) steps.push(step);
  }
  return steps;
}

/** Whole entries, or else the beginning of the last one. */
function lastThatFit(entries: readonly Markup[][]): Markup[] {
  const fits = (rows: readonly Markup[]): boolean => lengthOf(rows) <= ROOM_ABOVE_PANEL;
  const endings = entries.map((_, index) => entries.slice(index).flat());
  const last = entries.at(-1) ?? [];
  return endings.find(fits) ?? last.filter((_, index) => fits(last.slice(0, index + 1)));
}
