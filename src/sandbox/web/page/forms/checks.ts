// The server judges every entry. These checks come first, so as to say what is wrong by the field, in the user's language.
import type { Field, Screen, Values } from '../../protocol.ts';
import { formatSize } from '../formats.ts';
import type { Page } from '../page.ts';

export type Entries = Values<File>[string];

export function problemWith(page: Page, field: Field, entries: Entries = []): string | undefined {
  const { t } = page;
  const [first] = entries;
  if (field.kind === 'checkbox') return undefined;
  if (!first) return field.required ? t('needed') : undefined;
  const { min, max } = field;
  if (field.kind === 'text') return problemWithText(page, field, String(first));
  if (entries.length < min || entries.length > max)
    return t(min === max ? 'pick-exactly' : 'pick-between', { min, max });
  if (field.kind === 'files')
    return problemWithFiles(
      page,
      entries.filter((entry) => entry instanceof File),
    );
  const stray = entries.find((entry) => !field.options.some(({ value }) => value === entry));
  return stray && t('not-an-option', { typed: String(stray) });
}

function problemWithText(
  { t }: Page,
  { min, max, number }: Field & { kind: 'text' },
  text: string,
): string | undefined {
  const count = [...text].length;
  if (count < min) return t('too-short', { min });
  if (count > max) return t('too-long', { max, count });
  if (!number) return undefined;
  const [value, { whole, least, most }] = [Number(text), number];
  if (whole ? !Number.isInteger(value) : !Number.isFinite(value)) return t(whole ? 'not-whole' : 'not-a-number');
  if (least !== undefined && value < least) return t('too-small', { least });
  return most !== undefined && value > most ? t('too-big', { most }) : undefined;
}

export function problemWithFiles({ t, screen }: Page, files: File[]): string | undefined {
  const { limits } = screen;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const fits = files.length <= limits.files && total < limits.requestBytes;
  return fits && files.every(({ size }) => size <= limits.fileBytes)
    ? undefined
    : t('over-limit', uploadLimits(screen));
}

export function uploadLimits({ limits, me }: Screen): { files: number; each: string; total: string } {
  const [each, total] = [formatSize(me.language, limits.fileBytes), formatSize(me.language, limits.requestBytes)];
  return { files: limits.files, each, total };
}
