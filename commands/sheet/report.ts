/** What the table and the GMs are told when a sheet is made or changed. The table never hears of an NPC. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { saveCharacter } from '../../src/campaign/characters.ts';
import type { Sheet } from '../../src/games/systotem/sheet.ts';
import { type Markup, md, userMention } from '../../src/text/markup.ts';
import { type Values, wordsIn } from '../../src/text/words.ts';
import { requireOutOfFight } from '../campaign/characters.ts';
import { tellGms } from '../campaign/tell.ts';
import type { Context } from '../kit/context.ts';
import { quoted } from '../kit/suggest.ts';
import { changesBetween, figuresOf } from './changes.ts';
import { makeWayFor } from './names.ts';
import type { Subject } from './rights.ts';

const MOST_NAMES = 10;
const LONGEST_REPORT = 3500;

/** A line in the campaign's language about what this user did. */
export function told(context: Context, campaign: Campaign, id: string, values: Values<Markup | string>): Markup {
  return wordsIn(campaign.language).markup(`sheet-told-${id}`, { user: userMention(context.user.userId), ...values });
}

export function namesOf(sheets: readonly Sheet[], { language }: Pick<Campaign, 'language'>): Markup {
  const words = wordsIn(language);
  const count = sheets.length - MOST_NAMES;
  const names = sheets.slice(0, MOST_NAMES).map(({ name }) => md`**${name}**`);
  return words.markupList(count > 0 ? [...names, words.markup('sheet-others', { count })] : names);
}

/** Tells the table of new player characters, and the GMs of the figures of a player's. */
export async function announce(context: Context, campaign: Campaign, sheets: Sheet[], isFree: boolean): Promise<void> {
  const [channelId] = context.channelIds;
  const known = sheets.filter(({ npc }) => !npc);
  const isPlayer = !isGm(campaign, context.user.userId);
  // A GM's own character may well have been meant as an NPC.
  if (known.length === 0 || (!isPlayer && !isFree)) return;
  const line = told(context, campaign, isFree ? 'made-free' : 'made', { names: namesOf(known, campaign) });
  if (isPlayer) {
    const words = wordsIn(campaign.language);
    const figures = known.flatMap((sheet) => {
      const all = figuresOf(sheet, words);
      const named = known.length > 1 ? `${sheet.name} · ${all}` : all;
      return all ? [md`-# ${quoted(named, Math.floor(LONGEST_REPORT / known.length))}`] : [];
    });
    await tellGms(context, campaign, [line, ...figures], { elseHere: true });
  }
  // Without a channel of their own elsewhere, the GMs' copy has just been posted here.
  if (!isPlayer || (campaign.gmChannelId ?? channelId) !== channelId) context.post(channelId, { lines: [line] });
}

/** The one way in which an existing sheet is saved. A player's change is reported with its before and after. */
export async function changeSheet(context: Context, { campaign, character }: Subject, sheet: Sheet): Promise<Subject> {
  requireOutOfFight(context, character);
  if (sheet.name !== character.sheet.name) await makeWayFor(context, campaign, sheet.name);
  const changed = { ...character, sheet };
  saveCharacter(context.transaction, campaign, changed);

  const changes = changesBetween(character.sheet, sheet, wordsIn(campaign.language));
  if (changes && !isGm(campaign, context.user.userId)) {
    const lines = [told(context, campaign, 'changed', { name: sheet.name }), md`-# ${changes}`];
    await tellGms(context, campaign, lines, { elseHere: !sheet.npc });
  }
  return { campaign, character: changed };
}
