/** `/gm away`, `lend` and `replace`, and the buttons that offer them after missed deadlines. */
import { type Campaign, memberOf, type RosterEntry, saveCampaign } from '../../src/campaign/campaign.ts';
import type { Player } from '../../src/table/schemas.ts';
import { channelMention, type Markup, md, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import type { Absence } from '../../src/waiting/profile.ts';
import { requireGm } from '../campaign/access.ts';
import { characterChoices, entryNamed } from '../campaign/characters.ts';
import { asPlayer, enrol } from '../campaign/people.ts';
import type { Command, Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Person } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { playersAmong } from '../scene/cast.ts';
import { absenceOf, awayLine } from './absence.ts';
import { LEND_ANYWAY, MISSING } from './controls.ts';
import { calling, handOver, recastAll, scenesWith } from './handover.ts';
import { settleUp } from './leaving.ts';
import { type LoanPlan, takePlan, warningOf } from './loan-warning.ts';
import { endLoans, lend, loanOf, takeBack } from './loans.ts';
import { markAway } from './presence.ts';
import { pendingIn } from './registry.ts';
import { absenceIn, suggestUntil, UNTIL } from './until.ts';

const WHO: Option = { name: 'who', text: 'option-campaign-who', type: 'user', required: true };

const awayCommand: Command = {
  name: 'away',
  text: 'command-gm-away',
  options: [WHO, UNTIL, { name: 'back', text: 'option-gm-back', type: 'flag' }],
  async run(context, given) {
    const campaign = await requireGm(context);
    const { userId } = requirePlayerOf(context, campaign, given.text('who'));
    return given.flag('back')
      ? markBack(context, campaign, userId)
      : mark(context, campaign, userId, await absenceIn(context, given));
  },
  suggest: suggestUntil,
};

const lendCommand: Command = {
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

const replaceCommand: Command = {
  name: 'replace',
  text: 'command-gm-replace',
  options: [WHO, { name: 'with', text: 'option-gm-with', type: 'user' }],
  async run(context, given) {
    const campaign = await requireGm(context);
    const { userId } = requirePlayerOf(context, campaign, given.text('who'));
    const to = given.person('with');
    return to ? replace(context, campaign, userId, to) : askWhom(context, campaign, 'replace', userId);
  },
};

export const absenceCommands = [awayCommand, lendCommand, replaceCommand];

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

export const pressLendAnyway = onPress(LEND_ANYWAY, async (context, [id]) => {
  const plan = await takePlan(context, id);
  return carryOut(context, await requireGm(context, plan.campaignId), plan);
});

async function proposeLoan(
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

async function mark(context: Context, campaign: Campaign, userId: string, absence: Absence): Promise<Reply> {
  await markAway(context, campaign, userId, absence);
  const words = wordsIn(campaign.language);
  const lines = [md`🌙 ${awayLine(userId, absence, words)}`, md`-# ${words.markup('away-marked')}`];
  return { to: 'channel', message: { lines } };
}

async function markBack(context: Context, campaign: Campaign, userId: string): Promise<Reply> {
  const values = { player: userMention(userId) };
  const wasAway = await absenceOf(context, userId, campaign.id);
  await markAway(context, campaign, userId);
  const isAway = await absenceOf(context, userId, campaign.id);
  if (!wasAway || isAway) throw new Refused(context.words.markup(isAway ? 'away-own-word' : 'away-not', values));
  return { to: 'channel', message: { lines: [wordsIn(campaign.language).markup('away-unmarked', values)] } };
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

async function replace(context: Context, campaign: Campaign, fromId: string, person: Person): Promise<Reply> {
  const values = { player: userMention(person.userId), other: userMention(fromId) };
  if (person.userId === fromId) throw new Refused(context.words.markup('replace-same'));
  await settleUp(context, campaign, fromId);
  campaign.players = campaign.players.filter(({ userId }) => userId !== fromId);
  const to = asPlayer(person, context.words);
  await requirePresent(context, campaign, to);
  admit(context, campaign, to);
  const choices = campaign.choices[fromId];
  if (choices) campaign.choices[to.userId] ??= choices;
  delete campaign.choices[fromId];
  saveCampaign(context.transaction, campaign);

  const warnings: Markup[] = [];
  const isCalled = await calling(context, campaign, to.userId, async () => {
    await handOver(context, campaign, { fromId, to });
    warnings.push(
      ...(await recastAll(context, await scenesWith(context, campaign, fromId), { joining: to, leaving: fromId })),
    );
  });
  for (const { table, playerIds, forfeit } of await pendingIn(context, campaign, fromId)) {
    const kept = context.words.markup('replace-game-kept', { ...values, channel: channelMention(table.channelId) });
    if (forfeit && playerIds.includes(fromId)) warnings.push(kept);
  }
  return announce(
    context,
    wordsIn(campaign.language).markup('replace-done', values),
    isCalled ? [] : [to.userId],
    warnings,
  );
}

/** The table hears of the change. Warnings may name private scenes, so they are the GM's alone. */
function announce(context: Context, line: Markup, pings: string[], warnings: Markup[]): Reply {
  const notice = { lines: [line], pings };
  if (warnings.length === 0) return { to: 'channel', message: notice };
  context.post(context.channelIds[0], notice);
  return { to: 'panel', message: { lines: warnings } };
}

/** Whoever takes over has to be there to play. */
async function requirePresent(context: Context, campaign: Campaign, player: Player): Promise<void> {
  const absence = await absenceOf(context, player.userId, campaign.id);
  if (absence)
    throw new Refused(
      md`${awayLine(player.userId, absence, context.words)} ${context.words.text('away-choose-another')}`,
    );
}

function admit(context: Context, campaign: Campaign, player: Player): void {
  if (!memberOf(campaign, player.userId)) enrol(context, campaign, [player]);
}

function askWhom({ words }: Context, { id }: Campaign, what: 'lend' | 'replace', userId: string): Reply {
  const menu = { id: MISSING.id(what, id, userId), placeholder: words.text('missing-menu'), options: 'users' as const };
  return {
    to: 'user',
    message: { lines: [words.markup(`missing-ask-${what}`, { player: userMention(userId) })], rows: [menu] },
  };
}

function requirePlayerOf(context: Context, campaign: Campaign, userId = ''): Player {
  return playersAmong(context, campaign, [userId])[0] as Player;
}
