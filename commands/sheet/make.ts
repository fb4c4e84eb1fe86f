/** Adding characters to a campaign, and the panel that greets a new one. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { addCharacter, type Character, portraitOf } from '../../src/campaign/characters.ts';
import { systotemContent } from '../../src/content/systotem.ts';
import type { Template } from '../../src/games/systotem/content.ts';
import type { Sheet } from '../../src/games/systotem/sheet.ts';
import { md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { onlyForGms } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { type Menu, Refused, type Reply, type Row } from '../kit/message.ts';
import { FILL_FROM, OPEN_FORM, type Role, SET_NPC, START_STEPS } from './controls.ts';
import { makeWayFor } from './names.ts';
import { pictureOf } from './picture.ts';
import { takeUp } from './playing.ts';
import { announce } from './report.ts';
import { isLockedOut, joinIfNew, requireRoomFor, requireRoomWith, type Subject } from './rights.ts';
import { editButton } from './show.ts';

export function requireRole({ user, words }: Context, campaign: Campaign, role: Role): void {
  if (role !== 'own' && !isGm(campaign, user.userId)) throw onlyForGms(campaign, words);
}

/** Adds sheets whose names this user has found free. Its player characters are the user's own, or else free. */
export async function addSheets(
  context: Context,
  campaign: Campaign,
  sheets: Sheet[],
  isOwn: boolean,
): Promise<Character[]> {
  const { user, transaction } = context;
  joinIfNew(context, campaign);
  requireRoomFor(context, campaign, sheets.length);
  requireRoomWith(context, campaign, user.userId, sheets.length);
  const characters: Character[] = [];
  for (const sheet of sheets) {
    await makeWayFor(context, campaign, sheet.name);
    const ownerId = isOwn && !sheet.npc ? user.userId : undefined;
    characters.push(await addCharacter(transaction, campaign, { sheet, ownerId }));
  }
  await announce(context, campaign, sheets, !isOwn);
  return characters;
}

/** Makes one character or several alike. The user now plays the first, unless it is an NPC. */
export async function make(
  context: Context,
  campaign: Campaign,
  role: Role,
  sheets: Sheet[],
): Promise<[Subject, ...Subject[]]> {
  requireRole(context, campaign, role);
  const [character, ...others] = await addSheets(context, campaign, sheets, role === 'own');
  if (!character) throw new Error('There is no sheet to make a character from');
  takeUp(context, campaign, character.id);
  return [{ campaign, character }, ...others.map((other) => ({ campaign, character: other }))];
}

export function allTemplates(): Template[] {
  const { characters, npcs } = systotemContent();
  return [...characters, ...npcs];
}

export function isNpcTemplate(template: Template): boolean {
  return systotemContent().npcs.includes(template);
}

/** An NPC's figures are for a GM to use. */
export function requireTemplate({ user, words }: Context, campaign: Campaign, id: string | undefined): Template {
  const template = allTemplates().find((each) => each.id === id);
  if (!template) throw new Refused(words.markup('sheet-no-longer-offered'));
  if (isNpcTemplate(template) && !isGm(campaign, user.userId)) throw onlyForGms(campaign, words);
  return template;
}

export function templateMenu(id: string, npc: boolean, words: Words): Menu {
  const { characters, npcs } = systotemContent();
  const options = (npc ? npcs : characters).map((template) => ({
    value: template.id,
    label: words.name(template.names),
    description: words.name(template.pitch),
  }));
  return { id, placeholder: words.text('sheet-menu-ready-made'), options };
}

/** Offers a speaker the ways to get figures. */
export async function madePanel(context: Context, subject: Subject): Promise<Reply> {
  const { words } = context;
  const { id, sheet } = subject.character;
  const edit = editButton(id, words);
  const rename = { id: OPEN_FORM.id(id, 'name', undefined), label: words.text('sheet-button-rename') };
  const steps = {
    id: START_STEPS.id(id),
    label: words.text('sheet-button-steps'),
    disabled: isLockedOut(context, subject.campaign),
  };
  const mayHide = !sheet.npc && isGm(subject.campaign, context.user.userId);
  const hide = mayHide ? [{ id: SET_NPC.id(id, 'yes'), label: words.text('sheet-button-make-npc') }] : [];
  const rows: Row[] = sheet.characteristics
    ? [[edit, rename, ...hide]]
    : [templateMenu(FILL_FROM.id(id), sheet.npc, words), [{ ...steps, style: 'primary' }, edit, ...hide]];
  const lines = [
    words.markup(sheet.characteristics ? 'sheet-ready' : 'sheet-ready-to-speak', { name: sheet.name }),
    ...(sheet.npc ? [md`-# ${words.text('sheet-npc-is-secret')}`] : []),
    ...(mayHide ? [md`-# ${words.text('sheet-pc-is-open')}`] : []),
  ];
  const isWorthSeeing = sheet.characteristics ?? (await portraitOf(context.transaction, id));
  const picture = isWorthSeeing && (await pictureOf(context, subject));
  return { to: 'panel', message: { lines, picture, rows } };
}
