/** What can be undone besides a match's actions: rolls, posts and the GM's changes to sheets. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { characterWithId, saveCharacter } from '../../src/campaign/characters.ts';
import { postsNumbered } from '../../src/campaign/posts.ts';
import { rollsNumbered } from '../../src/campaign/rolls.ts';
import { reverted, rulingSchema } from '../../src/campaign/rulings.ts';
import { sceneAt } from '../../src/campaign/scenes.ts';
import { UNDO_DEPTH } from '../../src/table/history.ts';
import { LOG_ENTRY, type StoryEntry } from '../../src/table/log.ts';
import { messageShowing } from '../../src/table/posted.ts';
import type { Table } from '../../src/table/table.ts';
import { Markup, md, struck } from '../../src/text/markup.ts';
import { requireOutOfFight } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { quoted } from '../kit/suggest.ts';
import { voidRoll } from '../rolls/correct.ts';
import { rollLines } from '../rolls/describe.ts';
import { undoPost } from '../speech/undo.ts';
import type { Point } from './point.ts';
import { askAgain, giveTurnBack } from './turns.ts';

const ENTRIES_SEARCHED = 100;
const ROOM_FOR_DICE = 80;

export interface StoryPoint extends Point {
  userId: string | undefined;
  /** Whether it drew no dice and changed no sheet, and nobody has acted since. */
  isFree: boolean;
  /** The rolls that it voids. */
  rolls: number[];
  undo(): Promise<void>;
}

type Undoable = Omit<StoryPoint, 'entry' | 'userId'>;
type Reader = (context: Context, campaign: Campaign, table: Table, entry: StoryEntry) => Promise<Undoable | undefined>;

const READERS: Record<string, Reader> = { roll: rollPoint, post: postPoint, ruling: rulingPoint };

/** The latest first. The list stops at the start of the scene, and at a match's start or its result, which is final. */
export async function storyPoints(context: Context, campaign: Campaign): Promise<StoryPoint[]> {
  const table = await context.table();
  const first = Math.max(0, table.logLength - ENTRIES_SEARCHED, (await sceneAt(table))?.firstEntry ?? 0);
  let points: StoryPoint[] = [];
  let isFollowed = false;
  for (const entry of (await table.entries(first)).reverse()) {
    if (entry.kind === 'match' && (entry.result || entry.happening.type === 'start')) break;
    const point = entry.kind === 'story' && (await READERS[entry.topic]?.(context, campaign, table, entry));
    if (point) {
      // A post's rolls follow it in the log, and go with it.
      points = points.filter(({ rolls }) => !rolls.some((number) => point.rolls.includes(number)));
      points.push({ ...point, entry: entry.number, userId: entry.by, isFree: point.isFree && !isFollowed });
    }
    isFollowed ||= Boolean(point) || entry.kind === 'match';
  }
  return points.slice(0, UNDO_DEPTH);
}

async function rollPoint(...[context, campaign, table, { data }]: Parameters<Reader>): ReturnType<Reader> {
  const [roll] = await rollsNumbered(table, [Number(data)]);
  if (roll?.campaignId !== campaign.id || roll.ruling === 'void') return undefined;
  return {
    isFree: false,
    rolls: [roll.number],
    describe: (words, isGm) => rollLines(roll, { words, isGm, brief: ROOM_FOR_DICE })[0] ?? md``,
    undo: async () => askAgain(context, campaign, await voidRoll(context, campaign, roll)),
  };
}

async function postPoint(...[context, campaign, table, { data }]: Parameters<Reader>): ReturnType<Reader> {
  const [post] = await postsNumbered(table, [Number(data)]);
  // A whisper has been read by the time anyone could ask for it back.
  if (post?.campaignId !== campaign.id || post.kind === 'whisper' || (post.fate ?? 'edited') !== 'edited')
    return undefined;
  const line = md`💬 **${post.speaker}** · ${quoted(post.text ?? '…')}`;
  const undo = async (): Promise<void> => {
    await undoPost(context, post);
    // Someone else's message cannot be struck through, so a quotation of it is.
    if (post.kind !== 'said') context.post(table.channelId, { lines: [md`↩️ ${struck(line)}`] });
    for (const roll of await rollsNumbered(table, post.rolls))
      if (roll.ruling !== 'void') await voidRoll(context, campaign, roll);
    if (post.author) await giveTurnBack(table, post.author.userId);
  };
  return { isFree: post.rolls.length === 0, rolls: post.rolls, describe: () => line, undo };
}

async function rulingPoint(...[context, campaign, table, entry]: Parameters<Reader>): ReturnType<Reader> {
  const { transaction } = context;
  const ruling = rulingSchema.parse(entry.data);
  if (ruling.undone) return undefined;
  const undo = async (): Promise<void> => {
    for (const change of ruling.changes) {
      const character = await characterWithId(transaction, change.characterId);
      if (character?.campaignId !== campaign.id) continue;
      requireOutOfFight(context, character);
      saveCharacter(transaction, campaign, { ...character, sheet: reverted(character.sheet, change) });
    }
    const line = struck(new Markup(ruling.source));
    transaction.put(LOG_ENTRY, table.idOf(entry.number), {
      ...entry,
      data: { ...ruling, source: line.source, undone: true },
    });
    const messageId = await messageShowing(table, `ruling/${entry.number}`);
    if (messageId) context.rewrite(messageId, { lines: [line] });
  };
  return { isFree: false, rolls: [], describe: () => new Markup(ruling.source.split('\n')[0] ?? ''), undo };
}
