/** `/undo`. What it takes back, and who has to agree, depend on who asks and on what is going on in the channel. */
import { isGm } from '../../src/campaign/campaign.ts';
import { campaignHere } from '../campaign/access.ts';
import type { Command } from '../kit/command.ts';
import type { Feature } from '../kit/feature.ts';
import { Refused } from '../kit/message.ts';
import { latestSitting, requirePlayer } from '../match/sitting.ts';
import { mayOverrule, undoInMatch } from '../match/undo.ts';
import { offerPoints, pressUndoTo } from './gm-undo.ts';
import { pressAnswerStoryUndo, undoOwn } from './story-undo.ts';

const undoCommand: Command = {
  name: 'undo',
  text: 'command-undo',
  options: [],
  async run(context) {
    const [campaign, sitting] = [await campaignHere(context), await latestSitting(context)];
    if (sitting && !sitting.match.result) {
      const overrules = campaign && (await mayOverrule(context, sitting));
      return overrules ? offerPoints(context, campaign) : undoInMatch(await requirePlayer(context));
    }
    if (!campaign) throw new Refused(context.words.markup('undo-nothing-here'));
    return isGm(campaign, context.user.userId) ? offerPoints(context, campaign) : undoOwn(context, campaign);
  },
};

export const undoing: Feature = { commands: [undoCommand], presses: [pressUndoTo, pressAnswerStoryUndo] };
