import type { Markup } from '../../src/text/markup.ts';
import type { Context } from './context.ts';
import type { Upload } from './given.ts';
import { Refused } from './message.ts';

/** A file that is too large is never downloaded. */
export async function requireBytes(
  { words }: Context,
  upload: Upload,
  mostBytes: number,
  tooLarge: Markup = words.markup('sheet-too-large', { most: mostBytes / 2 ** 20 }),
): Promise<Uint8Array> {
  if (upload.size > mostBytes) throw new Refused(tooLarge);
  const bytes = await upload.bytes();
  if (!bytes) throw new Refused(words.markup('sheet-no-download'));
  return bytes;
}
