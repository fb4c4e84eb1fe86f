/** `/sheet import`: read a file, show what was read, and save all of it or none. */
import { type Campaign, newId } from '../../src/campaign/campaign.ts';
import { type PendingImport, pendingImportOf, savePendingImport } from '../../src/campaign/imports.ts';
import { FILE_LIMITS } from '../../src/files/sheets/limits.ts';
import { type Problem, problemText, readSheets } from '../../src/files/sheets/read.ts';
import { joined, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { rulebookOf } from '../campaign/access.ts';
import { entryNamed } from '../campaign/characters.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Given } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { requireBytes } from '../kit/upload.ts';
import { CANCEL_IMPORT, PREVIEW_IMPORT, SAVE_IMPORT } from './controls.ts';
import { type Plan, planOf } from './import-plan.ts';
import { preview } from './import-preview.ts';
import { addSheets } from './make.ts';
import { takeUp } from './playing.ts';
import { changeSheet, namesOf } from './report.ts';
import { requireUnlocked, requireWelcome } from './rights.ts';

const MOST_MISTAKES = 10;

export const importCommand: Command = {
  name: 'import',
  text: 'command-sheet-import',
  options: [
    { name: 'file', text: 'option-sheet-file', type: 'file', required: true },
    { name: 'name', text: 'option-sheet-import-name', type: 'text' },
    { name: 'npc', text: 'option-sheet-import-npc', type: 'flag' },
  ],
  async run(context, given) {
    const { user, transaction } = context;
    const campaign = await requireWelcome(context);
    requireUnlocked(context, campaign);
    const found = await readFile(context, campaign, given);
    const pending = { id: await newId(transaction), campaignId: campaign.id, ...found };
    const plan = await planOf(context, campaign, pending, given.flag('npc'));
    savePendingImport(transaction, user.userId, pending);
    return { to: 'user', message: preview(context, campaign, pending, plan) };
  },
};

export const pressPreview = onPress(PREVIEW_IMPORT, async (context, [id, asNpcs, page]) => {
  const pending = await requirePending(context, id);
  const campaign = await requireWelcome(context, pending.campaignId);
  const plan = await planOf(context, campaign, pending, asNpcs === 'yes');
  return { to: 'panel', message: preview(context, campaign, pending, plan, page) };
});

export const pressSave = onPress(SAVE_IMPORT, async (context, [id, asNpcs, stamp]) => {
  const pending = await requirePending(context, id);
  const campaign = await requireWelcome(context, pending.campaignId);
  const plan = await planOf(context, campaign, pending, asNpcs === 'yes');
  if (plan.stamp === stamp) return save(context, campaign, plan);
  const message = preview(context, campaign, pending, plan);
  const warning = context.words.markup('sheet-import-look-again');
  return { to: 'panel', message: { ...message, lines: [warning, ...message.lines] } };
});

export const pressCancel = onPress(CANCEL_IMPORT, async (context, [id]) => {
  await requirePending(context, id);
  savePendingImport(context.transaction, context.user.userId, undefined);
  return { to: 'panel', message: { lines: [context.words.markup('sheet-import-cancelled')] } };
});

async function readFile(
  context: Context,
  campaign: Campaign,
  given: Given,
): Promise<Pick<PendingImport, 'read' | 'unmentioned' | 'notes'>> {
  const { words } = context;
  const upload = given.upload('file');
  if (!upload) throw new Refused(words.markup('sheet-no-download'));
  const file = { name: upload.name, bytes: await requireBytes(context, upload, FILE_LIMITS.bytes) };
  const result = readSheets(file, { weapons: rulebookOf(campaign).weapons, language: words.language });
  if (!result.ok) throw mistakesIn(result.problems, words);

  const all = result.sheets.map((sheet, at) => ({ sheet, marked: result.marked[at] ?? false }));
  const name = given.text('name');
  return {
    read: name ? [pickedFrom(context, all, name)] : all,
    unmentioned: result.unmentioned,
    notes: result.notes.map((note) => problemLine(note, words).source),
  };
}

function pickedFrom(context: Context, read: PendingImport['read'], typed: string): PendingImport['read'][number] {
  const entries = read.map((one) => ({ name: one.sheet.name, one }));
  try {
    return entryNamed(context, entries, typed).one;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // Its own refusal speaks of the campaign, not of a file.
    const names = namesOf(
      read.map(({ sheet }) => sheet),
      context.words,
    );
    throw new Refused(context.words.markup('sheet-import-no-such-name', { typed: quoted(typed), names }));
  }
}

function mistakesIn(problems: Problem[], words: Words): Refused {
  const lines = problems.slice(0, MOST_MISTAKES).map((problem) => md`- ${problemLine(problem, words)}`);
  const more = problems.length > MOST_MISTAKES ? [words.markup('sheet-import-more-mistakes')] : [];
  return new Refused(joined([words.markup('sheet-import-mistakes'), ...lines, ...more], '\n'));
}

function problemLine(problem: Problem, words: Words): Markup {
  const { where, message } = problemText(problem, words);
  return words.markup('sheet-entry', { label: where, text: message });
}

async function requirePending({ transaction, user, words }: Context, id: number): Promise<PendingImport> {
  const pending = await pendingImportOf(transaction, user.userId);
  if (pending?.id !== id) throw new Refused(words.markup('sheet-import-closed'));
  return pending;
}

async function save(context: Context, campaign: Campaign, { items, added, isOwn }: Plan): Promise<Reply> {
  const { user, words, transaction } = context;
  for (const { sheet, replaces } of items)
    if (replaces) await changeSheet(context, { campaign, character: replaces }, sheet);
  const [first, second] = await addSheets(context, campaign, added, isOwn);
  if (first && !second) takeUp(context, campaign, first.id);
  savePendingImport(transaction, user.userId, undefined);

  const lines = [
    words.markup('sheet-import-saved', {
      names: namesOf(
        items.map(({ sheet }) => sheet),
        words,
      ),
    }),
  ];
  if (!isOwn && added.some(({ npc }) => !npc)) lines.push(md`-# ${words.markup('sheet-import-hand-out')}`);
  return { to: 'panel', message: { lines } };
}
