/** The three ways to a character: ready-made, step by step, or just a name. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { sheetFrom } from '../../src/games/systotem/content.ts';
import { blankSheet, SHEET_LIMITS } from '../../src/games/systotem/sheet.ts';
import type { Words } from '../../src/text/words.ts';
import { knownCharacters } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, Refused, type Reply } from '../kit/message.ts';
import { FILL_FROM, NEW_FROM, NEW_NAMED, NEW_ROLE, ROLES, type Role } from './controls.ts';
import { madePanel, make, requireRole, requireTemplate, templateMenu } from './make.ts';
import { namesakeIn, requireFreeName } from './names.ts';
import { changeSheet } from './report.ts';
import { isLockedOut, requireOwn, requireUnlocked, requireWelcome } from './rights.ts';
import { firstStep } from './steps.ts';

export function startPanel(context: Context, campaign: Campaign, role: Role): Reply {
  const { user, words } = context;
  const isLocked = isLockedOut(context, campaign);
  const roles = (isGm(campaign, user.userId) ? ROLES : []).map(
    (each): Button => ({
      id: NEW_ROLE.id(campaign.id, each),
      label: words.text(`sheet-role-${each}`),
      style: each === role ? 'success' : 'secondary',
    }),
  );
  const ways: Button[] = [
    {
      id: NEW_NAMED.id(campaign.id, role, 'steps'),
      label: words.text('sheet-button-steps'),
      style: 'primary',
      disabled: isLocked,
    },
    { id: NEW_NAMED.id(campaign.id, role, 'speaker'), label: words.text('sheet-button-speaker') },
  ];
  const lines = [
    words.markup(`sheet-role-${role}.title`),
    words.markup(isLocked ? 'sheet-start-locked' : 'sheet-start'),
  ];
  const readyMade = templateMenu(NEW_FROM.id(campaign.id, role, undefined), role === 'npc', words);
  return { to: 'panel', message: { lines, rows: [roles, readyMade, ways] } };
}

export const pressRole = onPress(NEW_ROLE, async (context, [id, role]) =>
  startPanel(context, await requireMaker(context, id, role), role),
);

export const pressFrom = onPress(NEW_FROM, async (context, [id, role, templateId], { picked, given, isForm }) => {
  const campaign = await requireMaker(context, id, role);
  const template = requireTemplate(context, campaign, templateId ?? picked);
  const sheet = sheetFrom(template, campaign.language, role === 'npc');
  if (!isForm && namesakeIn(knownCharacters(context, campaign), sheet.name)) {
    const hint = context.words.text('sheet-name-in-use', { name: sheet.name });
    return nameForm(NEW_FROM.id(id, role, template.id), context.words, hint);
  }
  const name = requireFreeName(context, campaign, isForm ? (given.text('name') ?? '') : sheet.name);
  const [subject] = await make(context, campaign, role, [{ ...sheet, name }]);
  return madePanel(context, subject);
});

export const pressNamed = onPress(NEW_NAMED, async (context, [id, role, way], { given, isForm }) => {
  const campaign = await requireMaker(context, id, role);
  if (way === 'steps') requireUnlocked(context, campaign);
  if (!isForm) return nameForm(NEW_NAMED.id(id, role, way), context.words);
  const name = requireFreeName(context, campaign, given.text('name') ?? '');
  const [subject] = await make(context, campaign, role, [blankSheet(name, role === 'npc')]);
  return way === 'steps' ? firstStep(context, subject) : madePanel(context, subject);
});

/** A speaker takes a ready-made sheet's figures, and keeps whatever it already has. */
export const pressFill = onPress(FILL_FROM, async (context, [id], { picked }) => {
  const subject = await requireOwn(context, id);
  const { campaign, character } = subject;
  const { sheet } = character;
  if (sheet.characteristics) throw new Refused(context.words.markup('sheet-changed-since'));
  const model = sheetFrom(requireTemplate(context, campaign, picked), campaign.language, sheet.npc);
  const listed = <Item>(own: Item[], other: Item[]): Item[] => (own.length > 0 ? own : other);
  const filled = await changeSheet(context, subject, {
    ...sheet,
    characteristics: model.characteristics,
    skills: listed(sheet.skills, model.skills),
    specialities: listed(sheet.specialities, model.specialities),
    weapons: listed(sheet.weapons, model.weapons),
    armour: sheet.armour || model.armour,
    mutation: sheet.mutation || model.mutation,
  });
  return madePanel(context, filled);
});

async function requireMaker(context: Context, campaignId: number, role: Role): Promise<Campaign> {
  const campaign = await requireWelcome(context, campaignId);
  requireRole(context, campaign, role);
  return campaign;
}

function nameForm(id: string, words: Words, hint?: string): Reply {
  const label = words.text('sheet-field-name');
  const field = { name: 'name', label, hint, type: 'line', required: true, longest: SHEET_LIMITS.name } as const;
  return { to: 'form', form: { id, title: words.text('sheet-new-title'), fields: [field] } };
}
