import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Words } from '../../src/text/words.ts';
import { Control, wholeNumber } from '../kit/control.ts';
import type { Button } from '../kit/message.ts';

/** Whom a new character is for: whoever makes it, nobody yet, or the GMs. */
export const ROLES = ['own', 'free', 'npc'] as const;
export type Role = (typeof ROLES)[number];

/** The subcommands that ask which character is meant. */
const PURPOSES = ['show', 'edit', 'use', 'give', 'delete'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The forms of the edit panel that hold text. */
export const SECTIONS = ['name', 'totems', 'skills', 'gear', 'state', 'derived', 'stance', 'notes'] as const;
export type Section = (typeof SECTIONS)[number];

const [campaignId, characterId, importId, page] = [wholeNumber, wholeNumber, wholeNumber, wholeNumber];
const role = z.enum(ROLES);
const section = z.enum(SECTIONS);
const yesOrNo = z.enum(['yes', 'no']);
const stamp = z.string();
/** One digit for each totem, or for each common skill. */
const ratings = z.string().regex(/^[0-6]+$/);

export const NEW_ROLE = new Control('sheet-role', z.tuple([campaignId, role]));
/** The menu of ready-made sheets, and the form that names one. */
export const NEW_FROM = new Control('sheet-from', z.tuple([campaignId, role, z.string().optional()]));
/** A button, and the form that it opens to ask for a name. */
export const NEW_NAMED = new Control('sheet-new', z.tuple([campaignId, role, z.enum(['steps', 'speaker'])]));
export const FILL_FROM = new Control('sheet-fill', z.tuple([characterId]));
export const START_STEPS = new Control('sheet-steps', z.tuple([characterId]));
/** Carries the picks so far. Its last part is a menu's rating, or what a button does. */
export const STEP = new Control(
  'sheet-step',
  z.tuple([characterId, z.enum(['totems', 'skills']), stamp, ratings, z.enum(['1', '2', '3', 'type', 'save'])]),
);

/** The menu of characters, and a button that opens it. It may carry the command's other option. */
export const CHOOSE = new Control('sheet-choose', z.tuple([campaignId, z.enum(PURPOSES), z.string().optional()]));
export const SHARE = new Control('sheet-share', z.tuple([characterId, z.enum(['picture', 'text'])]));

export const EDIT = new Control('sheet-edit', z.tuple([characterId]));
/** With `again`, it opens with what was last typed into it. */
export const OPEN_FORM = new Control('sheet-open', z.tuple([characterId, section, z.literal('again').optional()]));
/** Carries a stamp for each of its fields. */
export const SUBMIT_FORM = new Control('sheet-form', z.tuple([characterId, section, stamp]));
export const PORTRAIT = new Control('sheet-portrait', z.tuple([characterId, z.literal('remove').optional()]));
export const SET_NPC = new Control('sheet-npc', z.tuple([characterId, yesOrNo]));
export const PICK_COUNTER = new Control('sheet-counter', z.tuple([characterId]));
export const COUNT = new Control('sheet-count', z.tuple([characterId, stamp, z.coerce.number().int()]));

/** The menu of people, or the button that gives it to nobody. */
export const GIVE = new Control('sheet-give', z.tuple([characterId, z.literal('nobody').optional()]));
export const DELETE = new Control('sheet-delete', z.tuple([characterId, yesOrNo]));

/** These two say whether the GM has marked them all as NPCs. */
export const PREVIEW_IMPORT = new Control('import-preview', z.tuple([importId, yesOrNo, page]));
export const SAVE_IMPORT = new Control('import-save', z.tuple([importId, yesOrNo, stamp]));
export const CANCEL_IMPORT = new Control('import-cancel', z.tuple([importId]));

export function newCharacterButton(id: number, words: Words): Button {
  return { id: NEW_ROLE.id(id, 'own'), label: words.text('sheet-button-new'), style: 'primary' };
}

/** Stands for a value in a control's id, so that a press can tell whether the value has changed since. */
export function stampOf(value: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify([value]))
    .digest('hex')
    .slice(0, 8);
}
