/** A player's `/undo` of their own latest roll or post. */
import { z } from 'zod';
import type { Campaign } from '../../src/campaign/campaign.ts';
import { md, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import { logNotice } from '../campaign/tell.ts';
import type { Context } from '../kit/context.ts';
import { Control, onPress, wholeNumber } from '../kit/control.ts';
import { type Button, Refused, type Reply } from '../kit/message.ts';
import { dropRequest, putRequest, type Question } from '../waiting/requests.ts';
import { countUndoRequest } from './pestering.ts';
import { type StoryPoint, storyPoints } from './story-points.ts';

/** Names the log entry to be undone. */
const ANSWER_STORY_UNDO = new Control('answer-story-undo', z.tuple([wholeNumber, z.enum(['yes', 'no'])]));

export async function undoOwn(context: Context, campaign: Campaign, point: StoryPoint): Promise<Reply> {
  const { user, words } = context;
  if (point.isFree) {
    await point.undo();
    return { to: 'user', message: { lines: [words.markup('undo-done'), md`- ${point.describe(words, false)}`] } };
  }

  await countUndoRequest(context, point.entry);
  const shared = wordsIn(campaign.language);
  const pings = campaign.gms.map(({ userId }) => userId);
  await putRequest(context, pings, requestFor(context, campaign, point.entry));
  const question = shared.markup('undo-request', {
    player: userMention(user.userId),
    other: shared.markupList(pings.map(userMention)),
  });
  const buttons: Button[] = [
    { id: ANSWER_STORY_UNDO.id(point.entry, 'yes'), label: shared.text('button-agree'), style: 'success' },
    { id: ANSWER_STORY_UNDO.id(point.entry, 'no'), label: shared.text('button-decline') },
  ];
  return {
    to: 'channel',
    message: { lines: [question, md`- ${point.describe(shared, false)}`], pings, rows: [buttons] },
  };
}

export const pressAnswerStoryUndo = onPress(ANSWER_STORY_UNDO, async (context, [entry, answer]) => {
  const campaign = await requireGm(context);
  const point = (await storyPoints(context, campaign)).find((each) => each.entry === entry);
  if (!point?.userId) throw new Refused(context.words.markup('refused-undo-lapsed'));
  if (answer === 'yes') await point.undo();
  const gmIds = campaign.gms.map(({ userId }) => userId);
  await dropRequest(context, gmIds, requestFor(context, campaign, entry));

  const shared = wordsIn(campaign.language);
  const values = { player: userMention(point.userId), other: userMention(context.user.userId) };
  const line = shared.markup(answer === 'yes' ? 'undo-agreed' : 'undo-declined', values);
  if (answer === 'yes') await logNotice(context, line);
  return { to: 'pressed', message: { lines: [line] } };
});

function requestFor({ channelIds: [channelId] }: Context, { id }: Campaign, entry: number): Question {
  return { kind: 'story-undo', channelId, about: `${id}/${entry}` };
}
