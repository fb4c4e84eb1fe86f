/** The buttons that a GM is offered after two missed deadlines. */
import { userMention } from '../../src/text/markup.ts';
import { requireGm } from '../campaign/access.ts';
import { onPress } from '../kit/control.ts';
import { Refused } from '../kit/message.ts';
import { MISSING } from './controls.ts';
import { mark } from './gm-away.ts';
import { proposeLoan } from './gm-lend.ts';
import { replace } from './gm-replace.ts';
import { loanOf } from './loans.ts';
import { askWhom, requirePlayerOf } from './stand-in.ts';

export const pressMissing = onPress(MISSING, async (context, [what, campaignId, userId], { picked = '', given }) => {
  const campaign = await requireGm(context, campaignId);
  requirePlayerOf(context, campaign, userId);
  if (what === 'away') return mark(context, campaign, userId, {});
  const to = given.named.people[picked];
  if (!to) return askWhom(context, campaign, what, userId);
  if (what === 'replace') return replace(context, campaign, userId, to);

  const theirs = campaign.roster.filter((entry) => entry.ownerId === userId && !loanOf(campaign, entry));
  if (theirs.length === 0)
    throw new Refused(context.words.markup('loan-no-character', { player: userMention(userId) }));
  return proposeLoan(context, campaign, theirs, to, userId);
});
