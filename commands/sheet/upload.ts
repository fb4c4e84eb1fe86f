import type { Context } from '../kit/context.ts';
import type { Upload } from '../kit/given.ts';
import { Refused } from '../kit/message.ts';

/** A file that is too large is never downloaded. */
export async function requireBytes({ words }: Context, upload: Upload, mostBytes: number): Promise<Uint8Array> {
  if (upload.size > mostBytes) throw new Refused(words.markup('sheet-too-large', { most: mostBytes / 2 ** 20 }));
  const bytes = await upload.bytes();
  if (!bytes) throw new Refused(words.markup('sheet-no-download'));
  return bytes;
}
