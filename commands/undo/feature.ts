/** `/undo`. What it takes back, and who has to agree, depend on who asks and on what is going on in the channel. */
import { isGm } from '../../src/campaign/campaign.ts';
import { type Seat, seatOf } from '../../src/engine/game.ts';
import { campaignHere } from '../campaign/access.ts';
import type { Command } from '../kit/command.ts';
import type { Feature } from '../kit/feature.ts';
import { Refused } from '../kit/message.ts';
import { latestSitting, requirePlayer, type Sitting } from '../match/sitting.ts';
import { mayOverrule, undoInMatch } from '../match/undo.ts';
import { offerPoints, pressUndoTo } from './gm-undo.ts';
import { storyPoints } from './story-points.ts';
import { pressAnswerStoryUndo, undoOwn } from './story-undo.ts';

const undoCommand: Command = {
  name: 'undo',
  text: 'command-undo',
  options: [],
  async run(context) {
    const { user, words } = context;
    const [campaign, sitting] = [await campaignHere(context), await latestSitting(context)];
    const running = sitting?.match.result ? undefined : sitting;
    if (campaign && (running ? await mayOverrule(context, running) : isGm(campaign, user.userId)))
      return offerPoints(context, campaign);

    const own = campaign && (await storyPoints(context, campaign)).find(({ userId }) => userId === user.userId);
    if (campaign && own && !(running && hasMovedSince(running, user.userId, own.entry)))
      return undoOwn(context, campaign, own);
    if (running) return undoInMatch(await requirePlayer(context));
    throw new Refused(words.markup(campaign ? 'refused-undo-nothing' : 'undo-nothing-here'));
  },
};

function hasMovedSince({ match }: Sitting, userId: string, entry: number): boolean {
  const seats: (Seat | undefined)[] = match.seatsOf(userId);
  return match.steps.some((step) => step.entry > entry && seats.includes(seatOf(step.actor)));
}

export const undoing: Feature = { commands: [undoCommand], presses: [pressUndoTo, pressAnswerStoryUndo] };
