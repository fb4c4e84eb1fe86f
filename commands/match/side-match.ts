/** A game that is started where a scene or a fight is going on is played in a thread of its own. */
import { z } from 'zod';
import { sceneAt } from '../../src/campaign/scenes.ts';
import { channelMention, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { linkableHere } from '../campaign/channels.ts';
import type { Context } from '../kit/context.ts';
import { Control, discordId, onPress, wholeNumber } from '../kit/control.ts';
import { type Notice, Refused } from '../kit/message.ts';
import { requireSceneAsGm } from '../scene/access.ts';
import { latestSitting } from './sitting.ts';

/** The scene, and the thread of the game. */
const ADD_TO_STORY = new Control('add-to-story', z.tuple([wholeNumber, discordId]));

export async function isTakenByStory(context: Context): Promise<boolean> {
  if ((await context.table()).sceneId !== undefined) return true;
  const sitting = await latestSitting(context);
  return sitting?.module.referee !== undefined && !sitting.match.result;
}

/** It is as private as the scene that it comes from, unless anyone may accept. */
export async function openSideThread(
  context: Context,
  title: string,
  opponentId: string | undefined,
  words: Words,
): Promise<string> {
  const { user, threads, directory } = context;
  const parentId = linkableHere(context);
  const scene = await sceneAt(await context.table());
  const members =
    scene && !scene.isPublic && opponentId && directory.kindOf(parentId) === 'text' ? [opponentId, scene.gmId] : [];
  const opening = words.markup('side-match-opening');
  const threadId = await threads.open(parentId, {
    name: `${title} · ${user.name}`,
    isPrivate: members.length > 0,
    opening,
  });
  if (!threadId) throw new Refused(context.words.markup('thread-refused', { channel: channelMention(parentId) }));
  for (const userId of [user.userId, ...members]) await threads.setMember(threadId, userId, true);
  return threadId;
}

export async function sideMatchNotice(
  context: Context,
  words: Words,
  title: string,
  threadId: string,
): Promise<Notice> {
  const { sceneId } = await context.table();
  const values = { player: userMention(context.user.userId), game: title, thread: channelMention(threadId) };
  const buttons =
    sceneId === undefined
      ? []
      : [{ id: ADD_TO_STORY.id(sceneId, threadId), label: words.text('side-match-button-add') }];
  return { lines: [words.markup('side-match-started', values)], rows: [buttons] };
}

export const pressAddToStory = onPress(ADD_TO_STORY, async (context, [sceneId, channelId]) => {
  const { table, campaign } = await requireSceneAsGm(context, sceneId);
  const latest = (await context.table(channelId)).matchId;
  if (latest === undefined) throw new Refused(context.words.markup('side-match-not-begun'));

  const mark = `side-match/${channelId}`;
  if (table.countOf(mark) === 0) {
    table.nextNumber(mark);
    await table.append({ kind: 'story', topic: 'side-match', data: { channelId, matchId: latest } });
  }
  return {
    to: 'pressed',
    message: { lines: [wordsIn(campaign.language).markup('side-match-added', { thread: channelMention(channelId) })] },
  };
});
