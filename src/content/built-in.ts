import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { packagePath } from '../package-root.ts';

/** Reads one of the package's own YAML files under `content/`. */
export function readBuiltIn<Content>(path: string, schema: z.ZodType<Content>): Content {
  const read = schema.safeParse(parse(readFileSync(packagePath('content', path), 'utf8')));
  if (!read.success) throw new Error(`content/${path} is not valid:\n${z.prettifyError(read.error)}`);
  return read.data;
}
