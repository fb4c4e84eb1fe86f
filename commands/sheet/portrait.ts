/** A character's portrait. It is no figure, so it may change in a fight and while sheets are locked. */
import { PORTRAIT_LIMITS, portraitFrom } from '../../renderers/portrait.ts';
import { savePortrait } from '../../src/campaign/characters.ts';
import type { Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Upload } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { requireBytes } from '../kit/upload.ts';
import { PORTRAIT } from './controls.ts';
import { editPanel } from './panel.ts';
import { requireOwn, type Subject } from './rights.ts';

const MOST_BYTES = 20 * 2 ** 20;

export const PORTRAIT_OPTION: Option = { name: 'portrait', text: 'option-sheet-portrait', type: 'file' };

export async function requirePortrait(context: Context, upload: Upload): Promise<Buffer> {
  const portrait = await portraitFrom(await requireBytes(context, upload, MOST_BYTES));
  if (!portrait) throw new Refused(context.words.markup('sheet-not-a-picture', { most: PORTRAIT_LIMITS.megapixels }));
  return portrait;
}

/** Without an upload, it is removed. */
export async function changePortrait(context: Context, subject: Subject, upload: Upload | undefined): Promise<Reply> {
  savePortrait(context.transaction, subject.character.id, upload && (await requirePortrait(context, upload)));
  return editPanel(context, subject, { status: context.words.text('sheet-saved') });
}

export const pressPortrait = onPress(PORTRAIT, async (context, [id, remove], { given, isForm }) => {
  const { words } = context;
  const subject = await requireOwn(context, id);
  const upload = given.upload('portrait');
  if (remove || upload) return changePortrait(context, subject, upload);
  if (isForm) throw new Refused(words.markup('sheet-no-download'));
  const [label, hint] = [words.text('sheet-field-portrait'), words.text('sheet-field-portrait.hint')];
  const field = { name: 'portrait', type: 'file', label, hint, required: true } as const;
  const title = `${label} · ${subject.character.sheet.name}`;
  return { to: 'form', form: { id: PORTRAIT.id(id, undefined), title, fields: [field] } };
});
