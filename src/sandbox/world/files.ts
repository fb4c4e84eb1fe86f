import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';

/** A file on its way to Discord. */
export interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** The bytes of attachments, by id. A `Map` is one. */
export interface FileShelf {
  get(id: string): Uint8Array | undefined;
  set(id: string, bytes: Uint8Array): void;
  delete(id: string): void;
}

export function shelfInFolder(folder: string): FileShelf {
  mkdirSync(folder, { recursive: true });
  return {
    get: (id) => (existsSync(join(folder, id)) ? readFileSync(join(folder, id)) : undefined),
    set: (id, bytes) => writeFileSync(join(folder, id), bytes),
    delete: (id) => rmSync(join(folder, id), { force: true }),
  };
}

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export function contentTypeOf(filename: string): string {
  return CONTENT_TYPES[extname(filename).toLowerCase()] ?? 'application/octet-stream';
}
