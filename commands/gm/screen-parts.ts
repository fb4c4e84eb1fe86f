/** What the GM's screen holds: each part is a list of items, the most pressing first. */
import { type Campaign, memberIdsOf, type RosterEntry } from '../../src/campaign/campaign.ts';
import { type Character, charactersIn } from '../../src/campaign/characters.ts';
import { deskOfGms } from '../../src/campaign/desk.ts';
import { scenesOf } from '../../src/campaign/scenes.ts';
import { fullLife, lifeLeft, spiritLeft, spiritOf } from '../../src/games/systotem/figures.ts';
import { channelMention, joined, Markup, md, quote, relativeTime, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import { awayAmong, awayLine } from '../waiting/absence.ts';
import { loanOf } from '../waiting/loans.ts';
import { pendingIn } from '../waiting/registry.ts';

export const PARTS = { waiting, reports, notes, characters };
export type Part = keyof typeof PARTS;

async function waiting(context: Context, campaign: Campaign): Promise<Markup[]> {
  const { words, transaction } = context;
  const pending = await Promise.all((await pendingIn(context, campaign)).map((each) => each.summary()));
  const people = words.markupList(campaign.applicants.map(({ userId }) => userMention(userId)));
  const applicants = campaign.applicants.length > 0 ? [words.markup('gm-screen-applicants', { people })] : [];
  const away = [...(await awayAmong(context, memberIdsOf(campaign), campaign.id))];
  const scenes = (await scenesOf(transaction, campaign.id)).filter(
    ({ status, round }) => status === 'paused' || (status === 'open' && !round),
  );
  return [
    ...pending,
    ...applicants,
    ...away.map(([userId, absence]) => md`🌙 ${awayLine(userId, absence, words)}`),
    ...campaign.roster.flatMap((entry) => loanLines(campaign, entry, words)),
    ...scenes.map(
      ({ channelId, title, status }) =>
        md`🎭 ${channelMention(channelId)} **${title}** · ${words.text(`gm-screen-scene-${status}`)}`,
    ),
  ];
}

function loanLines(campaign: Campaign, entry: RosterEntry, words: Words): Markup[] {
  const loan = loanOf(campaign, entry);
  const people = loan && { player: userMention(loan.borrowerId), owner: userMention(loan.lenderId) };
  return people ? [words.markup('loan-made', { ...people, names: entry.name })] : [];
}

async function reports({ transaction }: Context, { id }: Campaign): Promise<Markup[]> {
  return (await deskOfGms(transaction, id)).reports
    .map(
      ({ at, channelId, source }) => md`${new Markup(source)}\n-# ${channelMention(channelId)} · ${relativeTime(at)}`,
    )
    .reverse();
}

async function notes({ transaction }: Context, { id }: Campaign): Promise<Markup[]> {
  return (await deskOfGms(transaction, id)).notes
    .map(({ at, text }) => md`${quote(text)}\n-# ${relativeTime(at)}`)
    .reverse();
}

async function characters({ transaction, words }: Context, { roster }: Campaign): Promise<Markup[]> {
  const all = await charactersIn(transaction, roster);
  return all
    .sort((a, b) => Number(a.sheet.npc) - Number(b.sheet.npc))
    .map((character) => characterLine(character, words));
}

function characterLine({ sheet, ownerId, fightIn: channelId }: Character, words: Words): Markup {
  const figures = [
    `${words.text('systotem-life')} ${lifeLeft(sheet)}/${fullLife(sheet)}`,
    ...(spiritOf(sheet) > 0 ? [`${words.text('systotem-spirit')} ${spiritLeft(sheet)}/${spiritOf(sheet)}`] : []),
  ];
  const facts = [
    ...(sheet.npc ? [words.text('systotem-npc')] : []),
    ...(sheet.characteristics ? figures : []),
    ...sheet.conditions,
  ];
  const parts = [
    md`- **${sheet.name}**`,
    ...(ownerId ? [userMention(ownerId)] : []),
    ...facts.map((fact) => md`${fact}`),
    ...(channelId ? [md`⚔️ ${channelMention(channelId)}`] : []),
  ];
  return joined(parts, ' · ');
}
