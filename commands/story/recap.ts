/** `/recap`: all that has happened since the user last acted, a page at a time. */
import { channelMention, type Markup, md } from '../../src/text/markup.ts';
import { playButton } from '../controls.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Button, Reply } from '../kit/message.ts';
import { awaitedElsewhere } from '../match/play.ts';
import { RECAP_LATEST, RECAP_MORE } from './controls.ts';
import { lastSteps } from './latest.ts';
import { PAGE_LIMITS } from './limits.ts';
import { type Bookmark, firstEntryAfter, HERE, newsFrom, type Outlook, outlookOf } from './news.ts';
import type { Stretch } from './passage.ts';
import { StoryReader } from './reader.ts';
import { lengthOf, rowsOf } from './rows.ts';
import { onwardsFrom, stretchOf } from './stretches.ts';

const LAST_FEW = 5;

interface Page {
  rows: Markup[];
  next?: Bookmark;
}

export const recapCommand: Command = {
  name: 'recap',
  text: 'command-recap',
  options: [],
  async run(context) {
    const outlook = await outlookOf(context);
    const entry = firstEntryAfter(outlook.acts[context.channelIds[0]]);
    return answer(context, outlook, { sceneId: HERE, entry, row: 0 }, 'recap-news');
  },
};

/** Acting between two pages does not make the later ones shorter. */
export const pressMore = onPress(RECAP_MORE, async (context, [since, sceneId, entry, row]) =>
  answer(context, { ...(await outlookOf(context)), since }, { sceneId, entry, row }, 'recap-more'),
);

export const pressLatest = onPress(RECAP_LATEST, async (context) => {
  const outlook = await outlookOf(context);
  const stretch = await latestStretch(context, outlook);
  const [step] = stretch ? (await lastSteps(new StoryReader(context, outlook.campaign), stretch)).slice(-LAST_FEW) : [];
  if (!stretch || !step) return { to: 'user', message: { lines: [context.words.markup('recap-latest.empty')] } };
  return answer(context, outlook, { sceneId: sceneIdOf(context, stretch), entry: step.entry, row: 0 }, 'recap-latest');
});

/** Each page is a new message, so that the earlier ones stay above it. */
async function answer(context: Context, outlook: Outlook, from: Bookmark, text: string): Promise<Reply> {
  const { words } = context;
  const { rows, next } = await pageFrom(context, outlook, from);
  const isEmpty = rows.length === 0 && !next;
  const buttons: Button[] = [];
  if (next) {
    const id = RECAP_MORE.id(outlook.since, next.sceneId, next.entry, next.row);
    buttons.push({ id, label: words.text('recap-button-more'), style: 'primary' });
  }
  if (isEmpty || (next?.sceneId === HERE && text !== 'recap-latest')) {
    buttons.push({ id: RECAP_LATEST.id(), label: words.text('recap-button-latest') });
  }
  const lines = [
    words.markup(isEmpty ? `${text}.empty` : text),
    ...rows,
    ...(next ? [] : await awaitedElsewhere(context, await context.table())).map((line) => md`-# ${line}`),
  ];
  const play: Button = { ...playButton(words), style: next ? 'secondary' : 'primary' };
  return { to: 'user', message: { lines, rows: [[...buttons, play]] } };
}

async function pageFrom(context: Context, outlook: Outlook, from: Bookmark): Promise<Page> {
  const reader = new StoryReader(context, outlook.campaign);
  const rows: Markup[] = [];
  let entriesRead = 0;
  for (const stretch of await newsFrom(context, outlook, from)) {
    const sceneId = sceneIdOf(context, stretch);
    // It goes above the first row that is shown, so a scene with nothing for this reader is not named.
    let heading = headingOf(stretch, rows.length > 0);
    for await (const step of reader.read(stretch)) {
      const { entry } = step;
      const start = sceneId === from.sceneId && entry === from.entry ? from.row : 0;
      if (entriesRead++ >= PAGE_LIMITS.entries) return { rows, next: { sceneId, entry, row: start } };
      const unread = (await rowsOf(context, stretch, step)).slice(start);
      const shown = thatFit(unread, PAGE_LIMITS.characters - lengthOf([...rows, ...heading]));
      if (shown.length > 0) {
        rows.push(...heading, ...shown);
        heading = [];
      }
      if (shown.length < unread.length) return { rows, next: { sceneId, entry, row: start + shown.length } };
    }
  }
  return { rows };
}

/** An entry is divided between pages only if it would otherwise leave half of one empty. */
function thatFit(rows: Markup[], room: number): Markup[] {
  if (lengthOf(rows) <= room) return rows;
  if (room < PAGE_LIMITS.characters / 2) return [];
  const end = rows.findIndex((_, index) => lengthOf(rows.slice(0, index + 1)) > room);
  return rows.slice(0, end);
}

function headingOf({ scene, channelId }: Stretch, followsAnother: boolean): Markup[] {
  if (scene) return [md`### ${scene.title} · ${channelMention(channelId)}`];
  return followsAnother ? [md`### ${channelMention(channelId)}`] : [];
}

function sceneIdOf({ channelIds }: Context, { channelId, scene }: Stretch): number {
  return scene && channelId !== channelIds[0] ? scene.id : HERE;
}

/** In this channel, or, if nothing has happened here, in the campaign's newest scene. */
async function latestStretch(context: Context, { campaign, here, elsewhere }: Outlook): Promise<Stretch | undefined> {
  const newest = elsewhere.at(-1);
  return onwardsFrom(0, here).at(-1) ?? (campaign && newest && stretchOf(context, campaign, newest));
}
