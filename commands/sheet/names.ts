/** Names are unique in a campaign, whatever their case and accents. */
import type { Campaign, RosterEntry } from '../../src/campaign/campaign.ts';
import { saveCharacter } from '../../src/campaign/characters.ts';
import { fold } from '../../src/engine/names.ts';
import { cleanName } from '../../src/files/clean-text.ts';
import { SHEET_LIMITS } from '../../src/games/systotem/sheet.ts';
import { wordsIn } from '../../src/text/words.ts';
import { knownCharacters, requireCharacter } from '../campaign/characters.ts';
import { tellGms } from '../campaign/tell.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';

/** Leaves room in a name for a number and a tag. */
const LONGEST_STEM = SHEET_LIMITS.name - 10;

export function namesakeIn(entries: readonly RosterEntry[], name: string): RosterEntry | undefined {
  const wanted = fold(name);
  return entries.find((entry) => fold(entry.name) === wanted);
}

export function tidyName({ words }: Context, typed: string): string {
  const name = cleanName(typed);
  if (fold(name) !== '' && name.length <= SHEET_LIMITS.name) return name;
  throw new Refused(words.markup('systotem-refused-bad-name', { most: SHEET_LIMITS.name }));
}

/** The tidied name, unless another character that this user knows of has it. */
export function requireFreeName(context: Context, campaign: Campaign, typed: string, characterId?: number): string {
  const name = tidyName(context, typed);
  const others = knownCharacters(context, campaign).filter(({ id }) => id !== characterId);
  const taken = namesakeIn(others, name);
  if (taken) throw new Refused(context.words.markup('sheet-name-taken', { name: taken.name }));
  return name;
}

/**
 * A player may take the name of an NPC that is hidden from them, since a refusal would reveal it. The NPC gives way,
 * and the GMs alone are told.
 */
export async function makeWayFor(context: Context, campaign: Campaign, name: string): Promise<void> {
  const known = knownCharacters(context, campaign);
  const hidden = campaign.roster.filter((entry) => !known.includes(entry));
  const entry = namesakeIn(hidden, name);
  if (!entry) return;

  const words = wordsIn(campaign.language);
  const npc = await requireCharacter(context, entry.id);
  if (npc.fightIn) return tellGms(context, campaign, [words.markup('sheet-told-namesake-fighting', { name })]);
  const tagged = `${shortened(entry.name)} (${words.text('systotem-npc')})`;
  const [renamed = tagged] = namesakeIn(campaign.roster, tagged) ? numbered(campaign, tagged, 1) : [];
  saveCharacter(context.transaction, campaign, { ...npc, sheet: { ...npc.sheet, name: renamed } });
  await tellGms(context, campaign, [words.markup('sheet-told-namesake', { name, renamed })]);
}

/** "Guard 1" to "Guard 3", or on from the highest that there is, spelt alike. A plain "Guard" counts as the first. */
export function numbered({ roster }: Campaign, name: string, count: number): string[] {
  const stem = shortened(name);
  const kin = roster.filter((entry) => numberIn(entry.name, stem) !== undefined);
  const last = Math.max(0, ...kin.map((entry) => numberIn(entry.name, stem) ?? 0));
  const spelt = kin.map((entry) => entry.name.slice(0, stem.length)).find((each) => fold(each) === fold(stem)) ?? stem;
  return Array.from({ length: count }, (_, at) => `${spelt} ${last + at + 1}`);
}

/** 3 for "Guard 3", 1 for "Guard", and none for a name that is not a guard's. */
export function numberIn(name: string, stem: string): number | undefined {
  const [folded, start] = [fold(name), fold(stem)];
  if (folded === start) return 1;
  const rest = folded.startsWith(start) ? folded.slice(start.length) : '';
  return /^ \d{1,8}$/.test(rest) ? Number(rest) : undefined;
}

function shortened(name: string, longest = LONGEST_STEM): string {
  const stem = quoted(name, longest);
  return stem.length <= LONGEST_STEM ? stem : shortened(name, longest - 1);
}
