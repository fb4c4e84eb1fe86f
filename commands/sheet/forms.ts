/**
 * A form's id holds a stamp of each value that it showed. So a field that was left alone never undoes someone else's
 * change, and one that both have changed is asked about. A form that is turned down is kept, to be opened again.
 */
import { type FormDraft, formDraftOf, saveFormDraft } from '../../src/campaign/form-drafts.ts';
import { problemText } from '../../src/files/problem.ts';
import { withinLimits } from '../../src/games/systotem/adjust.ts';
import type { Sheet } from '../../src/games/systotem/sheet.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { requireOutOfFight } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Given } from '../kit/given.ts';
import { type Button, type Field, Refused, type Reply } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { EDIT, OPEN_FORM, type Section, SUBMIT_FORM, stampOf } from './controls.ts';
import { fieldsOf, isPlayersOwn, LONGEST_INPUT, type SheetField } from './fields.ts';
import { editPanel } from './panel.ts';
import { changeSheet } from './report.ts';
import { requireOwn, requireUnlocked, type Subject } from './rights.ts';

const MOST_MISTAKES = 8;
const LONGEST_QUOTATION = 300;
const STAMP_SEPARATOR = '-';

/** A field that the user changed. */
interface Edit {
  field: SheetField;
  typed: string;
  /** Whether someone else has changed it too, and to something else. */
  isOvertaken: boolean;
}

/** It opens with the sheet's values, those of a `proposed` sheet, or those of a draft. */
export function sectionForm(
  context: Context,
  subject: Subject,
  section: Section,
  { proposed, draft }: { proposed?: Sheet; draft?: FormDraft },
): Reply {
  const { words } = context;
  const { id, sheet } = subject.character;
  requireOpen(context, subject, section);
  const fields = fieldsOf(context, subject, section);
  const stamps = fields.map((field) => draft?.fields[field.name]?.stamp ?? stampOf(field.show(sheet)));
  const form = {
    id: SUBMIT_FORM.id(id, section, stamps.join(STAMP_SEPARATOR)),
    title: `${words.text(`sheet-section-${section}`)} · ${sheet.name}`,
    fields: fields.map((field) =>
      inputOf(field, draft?.fields[field.name]?.typed ?? field.show(proposed ?? sheet), words),
    ),
  };
  return { to: 'form', form };
}

export const pressOpenForm = onPress(OPEN_FORM, async (context, [id, section, again]) => {
  const subject = await requireOwn(context, id);
  return sectionForm(context, subject, section, { draft: again && (await draftFor(context, id, section)) });
});

export const pressSubmitForm = onPress(SUBMIT_FORM, async (context, [id, section, stamps], { given }) => {
  const { words, user, transaction } = context;
  const subject = await requireOwn(context, id);
  const edits = editsIn(
    given,
    fieldsOf(context, subject, section),
    stamps.split(STAMP_SEPARATOR),
    subject.character.sheet,
  );
  if (edits.length === 0) return editPanel(context, subject, { status: words.text('sheet-unchanged') });

  const outcome = applied(context, subject, section, edits);
  if (Array.isArray(outcome)) return handBack(context, subject, section, edits, outcome);
  if (await draftFor(context, id, section)) saveFormDraft(transaction, user.userId, undefined);
  return editPanel(context, await changeSheet(context, subject, outcome), { status: words.text('sheet-saved') });
});

function requireOpen(context: Context, { campaign, character }: Subject, section: Section): void {
  if (!isPlayersOwn(section)) requireUnlocked(context, campaign);
  requireOutOfFight(context, character);
}

async function draftFor({ transaction, user }: Context, id: number, section: Section): Promise<FormDraft | undefined> {
  const draft = await formDraftOf(transaction, user.userId);
  return draft?.characterId === id && draft.section === section ? draft : undefined;
}

function inputOf({ name, input }: SheetField, value: string, words: Words): Field {
  const [label, hint] = [words.text(`sheet-field-${name}`), words.text(`sheet-field-${name}.hint`)];
  if (value.length > LONGEST_INPUT) throw new Refused(words.markup('sheet-too-long-for-form', { label }));
  if (input.type !== 'menu') return { name, label, hint, value, ...input };
  const options = input.options.map((option) => ({ ...option, selected: option.value === value }));
  return { name, label, hint, type: 'menu', options, required: true };
}

function editsIn(given: Given, fields: SheetField[], stamps: string[], sheet: Sheet): Edit[] {
  return fields.flatMap((field, at) => {
    const [typed, current] = [given.text(field.name) ?? '', field.show(sheet)];
    // A field is absent if its user became a GM after opening the form.
    const isUntouched = !(field.name in given.values) || stampOf(typed) === stamps[at] || typed === current;
    return isUntouched ? [] : [{ field, typed, isOvertaken: stampOf(current) !== stamps[at] }];
  });
}

/** The sheet with every edit, or else all that stands in their way. */
function applied(context: Context, subject: Subject, section: Section, edits: Edit[]): Sheet | Markup[] {
  const { words } = context;
  let { sheet } = subject.character;
  const mistakes: Markup[] = [];
  try {
    requireOpen(context, subject, section);
    for (const { field, typed, isOvertaken } of edits) {
      const label = words.text(`sheet-field-${field.name}`);
      const value = quoted(shownValue(field, sheet).replaceAll('\n', ', '), LONGEST_QUOTATION) || '—';
      if (isOvertaken) mistakes.push(words.markup('sheet-overtaken', { label, value }));
      const read = field.read(typed, sheet);
      if (read.ok) sheet = { ...sheet, ...read.value };
      for (const problem of read.ok ? [] : read.problems) {
        mistakes.push(words.markup('sheet-entry', { label, text: problemText(problem, words).message }));
      }
    }
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    mistakes.push(...error.note.lines);
  }
  return mistakes.length > 0 ? mistakes : withinLimits(sheet);
}

function shownValue({ input, show }: SheetField, sheet: Sheet): string {
  const options = input.type === 'menu' ? input.options : [];
  return options.find(({ value }) => value === show(sheet))?.label ?? show(sheet);
}

/** The user has now been told of every other change, so the draft's stamps are those of the sheet as it stands. */
function handBack(
  context: Context,
  { character }: Subject,
  section: Section,
  edits: Edit[],
  mistakes: Markup[],
): Reply {
  const { words, user, transaction } = context;
  const fields = edits.map(({ field, typed }) => [field.name, { typed, stamp: stampOf(field.show(character.sheet)) }]);
  saveFormDraft(transaction, user.userId, { characterId: character.id, section, fields: Object.fromEntries(fields) });
  const buttons: Button[] = [
    { id: OPEN_FORM.id(character.id, section, 'again'), label: words.text('sheet-button-reopen'), style: 'primary' },
    { id: EDIT.id(character.id), label: words.text('button-back') },
  ];
  const lines = [words.markup('sheet-not-saved'), ...mistakes.slice(0, MOST_MISTAKES).map((line) => md`- ${line}`)];
  return { to: 'panel', message: { lines, rows: [buttons] } };
}
