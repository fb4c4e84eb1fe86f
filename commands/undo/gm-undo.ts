/** A GM's `/undo`: pick a point from a list, see what will be lost, and go back to it. */
import { z } from 'zod';
import { type Campaign, memberOf } from '../../src/campaign/campaign.ts';
import { GM_SEAT, occupantOf, SPECTATOR } from '../../src/engine/game.ts';
import { UNDO_DEPTH } from '../../src/table/history.ts';
import { entriesOfMatch } from '../../src/table/log.ts';
import { Markup, md, plainText, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import { logNotice } from '../campaign/tell.ts';
import { playButton } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import { Control, onPress, wholeNumber } from '../kit/control.ts';
import { type Button, Refused, type Reply } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { narrate, withoutBreaks } from '../match/narration.ts';
import { latestSitting, type Sitting } from '../match/sitting.ts';
import { mayOverrule } from '../match/undo.ts';
import type { Point } from './point.ts';
import { storyPoints } from './story-points.ts';

/** The length of the log when the list was made, since any new entry changes what would be lost; then the point. */
const UNDO_TO = new Control('undo-to', z.tuple([wholeNumber, wholeNumber.optional()]));
const LONGEST_DESCRIPTION = 150;

interface Timeline {
  /** The latest first. */
  points: Point[];
  undoLatest(count: number): Promise<void>;
}

export async function offerPoints(context: Context, campaign: Campaign): Promise<Reply> {
  const { words } = context;
  const { points } = await timelineOf(context, campaign);
  if (points.length === 0) throw new Refused(words.markup('refused-undo-nothing'));
  const options = points.map((point, index) => ({
    value: String(point.entry),
    label: `${index + 1}. ${plainText(point.describe(words, true))}`,
  }));
  const menu = { id: UNDO_TO.id((await context.table()).logLength), placeholder: words.text('undo-menu'), options };
  return { to: 'user', message: { lines: [words.markup('undo-pick-a-point')], rows: [menu] } };
}

export const pressUndoTo = onPress(UNDO_TO, async (context, [logLength, confirmed], { picked }) => {
  const { words } = context;
  const campaign = await requireGm(context);
  const { points, undoLatest } = await timelineOf(context, campaign);
  const entry = confirmed ?? Number(picked);
  const lost = points.slice(0, points.findIndex((point) => point.entry === entry) + 1);
  if (lost.length === 0 || logLength !== (await context.table()).logLength)
    throw new Refused(words.markup('undo-list-stale'));

  const list = lost
    .map((point) => md`- ${quoted(plainText(point.describe(words, true)), LONGEST_DESCRIPTION)}`)
    .reverse();
  if (confirmed === undefined) {
    const sure: Button = {
      id: UNDO_TO.id(logLength, entry),
      label: words.text('undo-button-sure', { count: lost.length }),
      style: 'danger',
    };
    return { to: 'panel', message: { lines: [words.markup('undo-will-be-lost'), ...list], rows: [[sure]] } };
  }
  await undoLatest(lost.length);
  return { to: 'panel', message: { lines: [words.markup('undo-done'), ...list], rows: [[playButton(words)]] } };
});

/** The story's points, and among them those of a match that is going on. */
async function timelineOf(context: Context, campaign: Campaign): Promise<Timeline> {
  const sitting = await latestSitting(context);
  const moves = sitting && !sitting.match.result ? await matchTimeline(context, campaign, sitting) : undefined;
  const story = await storyPoints(context, campaign);
  const points = [...(moves?.points ?? []), ...story].sort((a, b) => b.entry - a.entry).slice(0, UNDO_DEPTH);

  const undoLatest = async (total: number): Promise<void> => {
    const lost = story.filter((point) => points.slice(0, total).includes(point));
    // The match goes first, since giving a test's Spirit back to a fighter closes the way to its earlier states.
    if (total > lost.length) await moves?.undoLatest(total - lost.length);
    if (lost.length === 0) return;
    for (const point of lost) await point.undo();
    const values = { gm: userMention(context.user.userId), count: lost.length };
    const line = wordsIn(campaign.language).markup('undo-told-story', values);
    await logNotice(context, line);
    context.post(context.channelIds[0], { lines: [line] });
  };
  return { points, undoLatest };
}

async function matchTimeline(context: Context, campaign: Campaign, sitting: Sitting): Promise<Timeline> {
  const { table, match, module } = sitting;
  if (!(await mayOverrule(context, sitting))) throw new Refused(context.words.markup('undo-list-stale'));
  const steps = await Promise.all(match.steps.toReversed().map(({ entry }) => table.entries(entry, entry + 1)));
  const points = entriesOfMatch(steps.flat(), match.id).map(
    (entry): Point => ({
      entry: entry.number,
      describe(words) {
        const viewer = module.referee ? occupantOf(GM_SEAT) : SPECTATOR;
        const [first] = withoutBreaks(narrate(sitting, { viewer, words, entries: [entry] }));
        if (first) return new Markup(first.source.split('\n')[0] ?? '');
        const { happening } = entry;
        const by = (happening.type === 'action' && happening.onBehalfOf) || memberOf(campaign, entry.by)?.name;
        return md`${by ? `${by} · ` : ''}${words.markup('undo-unseen-action')}`;
      },
    }),
  );
  const undoLatest = async (count: number): Promise<void> => {
    await match.undo(GM_SEAT, undefined, count);
    await module.referee?.afterChange(context, table, match);
  };
  return { points, undoLatest };
}
