import { z } from 'zod';

/** One sort of record: where it is kept, and what it must look like. */
export interface RecordKind<Value> {
  /** The first part of its keys. */
  name: string;
  /** Saved with every record. Raise it when older records would no longer fit the schema. */
  format: number;
  schema: z.ZodType<Value>;
}

/** A record that cannot be read. Whatever needed it stops, so it is never overwritten. */
export class DamagedRecord extends Error {
  constructor(key: string, problem: string) {
    super(`The record ${key} cannot be read: ${problem}`);
  }
}

/** For work that spans several tables, which one damaged record must not stop. */
export async function unlessDamaged<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof DamagedRecord) return undefined;
    throw error;
  }
}

const envelopeSchema = z.object({ format: z.int(), data: z.unknown() });

export function keyOf(kind: RecordKind<unknown>, id: string): string {
  return `${kind.name}/${id}`;
}

export function splitKey(key: string): { kind: string; id: string } {
  const slash = key.indexOf('/');
  return { kind: key.slice(0, slash), id: key.slice(slash + 1) };
}

export function encodeRecord<Value>({ format }: RecordKind<Value>, data: Value): string {
  return JSON.stringify({ format, data });
}

export function decodeRecord<Value>(kind: RecordKind<Value>, key: string, stored: string): Value {
  const { format, data } = checkStored(envelopeSchema, key, parseJson(key, stored));
  if (format !== kind.format) {
    throw new DamagedRecord(key, `it has format ${format}, and this release reads format ${kind.format}`);
  }
  return checkStored(kind.schema, key, data);
}

/** Names where stored data is wrong but never quotes it, since it may be secret. */
export function checkStored<Value>(schema: z.ZodType<Value>, key: string, data: unknown): Value {
  const checked = schema.safeParse(data);
  if (checked.success) return checked.data;
  throw new DamagedRecord(key, `it is not valid at "${checked.error.issues[0]?.path.join('.')}"`);
}

function parseJson(key: string, stored: string): unknown {
  try {
    return JSON.parse(stored);
  } catch {
    throw new DamagedRecord(key, 'it is not JSON');
  }
}
