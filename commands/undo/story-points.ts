/** What can be undone outside a match: rolls, posts and the GM's changes to sheets. */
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

const ENTRIES_SEARCHED = 100;
const ROOM_FOR_DICE = 80;

export interface StoryPoint extends Point {
  userId: string | undefined;
  /** Whether it drew no dice and changed no sheet. */
  isFree: boolean;
  undo(): Promise<void>;
}

type Undoable = Omit<StoryPoint, 'entry' | 'userId'>;
type Reader = (context: Context, campaign: Campaign, table: Table, entry: StoryEntry) => Promise<Undoable | undefined>;

const READERS: Record<string, Reader> = { roll: rollPoint, post: postPoint, ruling: rulingPoint };

/** The latest first. A match's result is final, so the list stops at one, and at the start of the scene. */
export async function storyPoints(context: Context, campaign: Campaign): Promise<StoryPoint[]> {
  const table = await context.table();
  const first = Math.max(0, table.logLength - ENTRIES_SEARCHED, (await sceneAt(table))?.firstEntry ?? 0);
  const points: StoryPoint[] = [];
  for (const entry of (await table.entries(first)).reverse()) {
    if (entry.kind === 'match' || points.length === UNDO_DEPTH) break;
    const point = await READERS[entry.topic]?.(context, campaign, table, entry);
    if (point) points.push({ ...point, entry: entry.number, userId: entry.by });
  }
  return points;
}

async function rollPoint(...[context, campaign, table, { data }]: Parameters<Reader>): ReturnType<Reader> {
  const [roll] = await rollsNumbered(table, [Number(data)]);
  if (roll?.campaignId !== campaign.id || roll.ruling === 'void') return undefined;
  return {
    isFree: false,
    describe: (words, isGm) => rollLines(roll, { words, isGm, brief: ROOM_FOR_DICE })[0] ?? md``,
    undo: async () => void (await voidRoll(context, campaign, roll)),
  };
}

async function postPoint(...[context, campaign, table, { data }]: Parameters<Reader>): ReturnType<Reader> {
  const [post] = await postsNumbered(table, [Number(data)]);
  // A whisper has been read by the time anyone could ask for it back.
  if (post?.campaignId !== campaign.id || post.kind === 'whisper' || (post.fate ?? 'edited') !== 'edited')
    return undefined;
  return {
    isFree: post.rolls.length === 0,
    describe: () => md`💬 **${post.speaker}** · ${quoted(post.text ?? '…')}`,
    undo: () => undoPost(context, post),
  };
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
  return { isFree: false, describe: () => new Markup(ruling.source.split('\n')[0] ?? ''), undo };
}
