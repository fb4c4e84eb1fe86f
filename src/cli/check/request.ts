import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../input-error.ts';
import type { Neighbour } from '../../packs/claims.ts';
import { PACK_LIMITS } from '../../packs/limits.ts';
import type { Shelf } from '../../packs/section.ts';
import { shelfOf } from '../../packs/shelf.ts';
import type { Words } from '../../text/words.ts';

export interface Checking {
  file: { name: string; bytes: Uint8Array };
  words: Words;
  /** They stand for the campaign's. */
  packs: Neighbour[];
  game: string | undefined;
}

export function shelfFor({ packs }: Checking): Shelf {
  return shelfOf(...packs.map(({ content }) => content));
}

/** One byte past the highest limit is enough to refuse a file of any size. */
export async function fileAt(path: string): Promise<Checking['file']> {
  try {
    return { name: basename(path), bytes: await buffer(createReadStream(path, { end: PACK_LIMITS.foreignBytes })) };
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${error instanceof Error ? error.message : error}`);
  }
}
