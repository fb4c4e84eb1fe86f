/** What saving an import would do to the campaign as it stands. It is worked out again at every press. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { type Character, charactersIn } from '../../src/campaign/characters.ts';
import type { PendingImport } from '../../src/campaign/imports.ts';
import { fold } from '../../src/engine/names.ts';
import { withinLimits } from '../../src/games/systotem/adjust.ts';
import type { Sheet } from '../../src/games/systotem/sheet.ts';
import { knownCharacters, requireOutOfFight } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { stampOf } from './controls.ts';
import { requireRole } from './make.ts';
import { requireNotBorrowed, requireRoomFor, requireRoomWith, requireUnlocked } from './rights.ts';

export interface Plan {
  /** In the order of the file. */
  items: { sheet: Sheet; replaces: Character | undefined }[];
  added: Sheet[];
  /** Whether the one new character goes to the player who imports it. Otherwise new ones are free. */
  isOwn: boolean;
  /** Whether the GM has marked them all as NPCs. */
  asNpcs: boolean;
  /** Changes with anything that the preview promised. */
  stamp: string;
}

/** Refuses an import of which any part is not allowed. */
export async function planOf(
  context: Context,
  campaign: Campaign,
  { read, unmentioned }: PendingImport,
  asNpcs: boolean,
): Promise<Plan> {
  const { user, transaction } = context;
  const isPlayer = !isGm(campaign, user.userId);
  requireUnlocked(context, campaign);
  if (asNpcs) requireRole(context, campaign, 'npc');

  const names = new Set(read.map(({ sheet }) => fold(sheet.name)));
  const namesakes = await charactersIn(
    transaction,
    knownCharacters(context, campaign).filter(({ name }) => names.has(fold(name))),
  );
  const byName = new Map(namesakes.map((character) => [fold(character.sheet.name), character]));
  const items = read.map(({ sheet, marked }) => {
    const replaces = byName.get(fold(sheet.name));
    // A file that does not say must not turn an NPC into a character that everyone can see.
    const npc = asNpcs || (marked ? sheet.npc : (replaces?.sheet.npc ?? false));
    const merged = { ...(replaces ? keeping(unmentioned, replaces.sheet, sheet) : sheet), npc };
    const planned = isPlayer ? asPlayerMay(context, merged, replaces) : merged;
    if (replaces) requireOutOfFight(context, replaces);
    if (replaces) requireNotBorrowed(context, { campaign, character: replaces });
    return { sheet: planned, replaces };
  });

  const added = items.filter(({ replaces }) => !replaces).map(({ sheet }) => sheet);
  requireRoomFor(context, campaign, added.length);
  requireRoomWith(context, campaign, user.userId, added.length);
  const isOwn = isPlayer && added.length === 1;
  return {
    items,
    added,
    isOwn,
    asNpcs,
    stamp: stampOf([isOwn, items.map(({ sheet, replaces }) => [sheet.npc, replaces?.id])]),
  };
}

/** So that mending a spreadsheet and sending it again costs nobody their notes, wounds or weapons. */
function keeping(parts: readonly (keyof Sheet)[], old: Sheet, read: Sheet): Sheet {
  const kept = parts.filter((part) => old[part] !== undefined).map((part) => [part, old[part]]);
  return withinLimits({ ...read, ...Object.fromEntries(kept) });
}

/** Whether a character is an NPC, and how far it has mutated, are for the GM to change. */
function asPlayerMay({ user, words }: Context, sheet: Sheet, replaces: Character | undefined): Sheet {
  if (sheet.npc && !replaces?.sheet.npc) throw new Refused(words.markup('sheet-import-no-npcs', { name: sheet.name }));
  if (!replaces) return sheet;
  const { name, npc, mutation } = replaces.sheet;
  if (replaces.ownerId !== user.userId) throw new Refused(words.markup('sheet-import-not-yours', { name }));
  return { ...sheet, npc, mutation };
}
