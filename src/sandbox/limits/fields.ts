import { z } from 'zod';
import { Violation } from './errors.ts';

/** Discord counts characters, where JavaScript counts UTF-16 units. */
export function lengthOf(text: string): number {
  return [...text].length;
}

export function totalLength(texts: readonly (string | undefined)[]): number {
  return lengthOf(texts.join(''));
}

export function text(min: number, max: number): z.ZodString {
  return z.string().refine((value) => lengthOf(value.trim()) >= min && lengthOf(value) <= max, {
    error: ({ input }) => `must be ${min} to ${max} characters long, not ${lengthOf(String(input).trim())}`,
  });
}

export function whole(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

export const snowflake = z.string().regex(/^\d{1,20}$/, 'must be a snowflake');
export const bitfield = z.union([z.string().regex(/^\d+$/), z.int().min(0)]).transform(String);

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** Reads a request's body, in which a null counts as a field left out, or refuses it as Discord would. */
export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const parsed = schema.safeParse(withoutNulls(body));
  if (!parsed.success) throw new Violation('invalidBody', parsed.error.issues);
  return parsed.data;
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(kept.map(([key, field]) => [key, withoutNulls(field)]));
}
