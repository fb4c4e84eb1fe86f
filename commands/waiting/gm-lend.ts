/** `/gm lend`. */
import type { Campaign, RosterEntry } from '../../src/campaign/campaign.ts';
import type { Player } from '../../src/table/schemas.ts';
import { type Markup, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import { characterChoices, entryNamed } from '../campaign/characters.ts';
import { asPlayer } from '../campaign/people.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Person } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { absenceOf } from './absence.ts';
import { LEND_ANYWAY } from './controls.ts';
import { calling } from './handover.ts';
import { type LoanPlan, takePlan, warningOf } from './loan-warning.ts';
import { endLoans, lend, loanOf, takeBack } from './loans.ts';
import { markAway } from './presence.ts';
import { admit, announce, requirePresent } from './stand-in.ts';

export const lendCommand: Command = {
  name: 'lend',
  text: 'command-gm-lend',
  options: [
    { name: 'name', text: 'option-gm-name', type: 'text', suggested: true, required: true },
    { name: 'to', text: 'option-gm-to', type: 'user' },
  ],
  async run(context, given) {
    const { words } = context;
    const campaign = await requireGm(context);
    const entry = entryNamed(context, campaign.roster, given.text('name') ?? '');
    const loan = loanOf(campaign, entry);
    const to = given.person('to');
    if (to && to.userId !== loan?.lenderId) return proposeLoan(context, campaign, [entry], to);
    if (!loan) throw new Refused(words.markup('loan-none', { name: entry.name }));
    await endLoans(context, campaign, (each) => each === loan);
    return { to: 'user', message: { lines: [words.markup('loan-taken-back')] } };
  },
  async suggest(context, given) {
    const played = (await requireGm(context)).roster.filter(({ ownerId }) => ownerId);
    return characterChoices(context, played, given.text('name'));
  },
};

export const pressLendAnyway = onPress(LEND_ANYWAY, async (context, [id]) => {
  const plan = await takePlan(context, id);
  return carryOut(context, await requireGm(context, plan.campaignId), plan);
});

export async function proposeLoan(
  context: Context,
  campaign: Campaign,
  entries: RosterEntry[],
  person: Person,
  absentId?: string,
): Promise<Reply> {
  const to = asPlayer(person, context.words);
  const characterIds = entries.map(({ id }) => id);
  return carryOut(context, campaign, { campaignId: campaign.id, characterIds, to, absentId, sceneIds: [] });
}

async function carryOut(context: Context, campaign: Campaign, plan: LoanPlan): Promise<Reply> {
  const { characterIds, to, absentId } = plan;
  const entries = campaign.roster.filter(({ id }) => characterIds.includes(id));
  if (entries.length === 0) throw new Refused(context.words.markup('loan-plan-stale'));
  await requirePresent(context, campaign, to);
  const warning = await warningOf(context, campaign, plan);
  if (warning) return warning;
  const reply = await lendAll(context, campaign, entries, to);
  if (absentId && !(await absenceOf(context, absentId, campaign.id))) await markAway(context, campaign, absentId, {});
  return reply;
}

async function lendAll(context: Context, campaign: Campaign, entries: RosterEntry[], to: Player): Promise<Reply> {
  admit(context, campaign, to);
  const warnings: Markup[] = [];
  const lenders: string[] = [];
  const isCalled = await calling(context, campaign, to.userId, async () => {
    for (const entry of entries) {
      const earlier = loanOf(campaign, entry);
      const lenderId = earlier?.lenderId ?? entry.ownerId;
      const values = { name: entry.name, player: userMention(to.userId) };
      if (!lenderId) throw new Refused(context.words.markup('loan-unowned', values));
      if (entry.ownerId === to.userId) throw new Refused(context.words.markup('sheet-already-theirs', values));
      if (earlier) await takeBack(context, campaign, earlier);
      warnings.push(...(await lend(context, campaign, { characterId: entry.id, lenderId, to })));
      lenders.push(lenderId);
    }
  });
  const words = wordsIn(campaign.language);
  const names = words.list(entries.map(({ name }) => name));
  const line = words.markup('loan-made', {
    player: userMention(to.userId),
    names,
    owner: userMention(lenders[0] ?? ''),
  });
  return announce(context, line, isCalled ? [] : [to.userId], warnings);
}
