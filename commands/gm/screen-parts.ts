/** What the GM's screen holds: each part is a list of items, the most pressing first. */
import { openAsks, stillCalled } from '../../src/campaign/asks.ts';
import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Character, charactersIn } from '../../src/campaign/characters.ts';
import { deskOfGms } from '../../src/campaign/desk.ts';
import { fullLife, lifeLeft, spiritLeft, spiritOf } from '../../src/games/systotem/figures.ts';
import { waitsOn } from '../../src/table/members.ts';
import { channelMention, joined, Markup, md, quote, relativeTime, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { fightsOf } from '../campaign/fights.ts';
import { fightIn, fightSummary } from '../combat/referee.ts';
import type { Context } from '../kit/context.ts';
import { termsText } from '../rolls/ask-card.ts';

export const PARTS = { waiting, reports, notes, characters };
export type Part = keyof typeof PARTS;

async function waiting(context: Context, campaign: Campaign): Promise<Markup[]> {
  const { words } = context;
  const items: Markup[] = [];
  for (const { table } of await fightsOf(context, campaign)) {
    const fight = await fightIn(context, table.channelId);
    if (fight) items.push(joined([md`⚔️ ${channelMention(table.channelId)}`, ...fightSummary(fight)], '\n'));
  }
  const people = words.markupList(campaign.applicants.map(({ userId }) => userMention(userId)));
  const applicants = campaign.applicants.length > 0 ? [words.markup('gm-screen-applicants', { people })] : [];
  return [...items, ...(await calls(context, campaign)), ...applicants];
}

/** Found through the index of what waits on each member, so no table is scanned. */
async function calls(context: Context, { id, gms, players }: Campaign): Promise<Markup[]> {
  const { words, transaction } = context;
  const waits = (await Promise.all([...gms, ...players].map(({ userId }) => waitsOn(transaction, userId)))).flat();
  const items: Markup[] = [];
  for (const channelId of new Set(waits.map((wait) => wait.channelId))) {
    for (const ask of (await openAsks(await context.table(channelId))).filter(({ campaignId }) => campaignId === id)) {
      const names = words.list(stillCalled(ask).map(({ name }) => name));
      items.push(md`🎲 ${channelMention(channelId)} ${termsText(ask, words, { isGm: true })} · ⏳ ${names}`);
    }
  }
  return items;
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
