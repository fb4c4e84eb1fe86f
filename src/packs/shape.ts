/** What a section expects, as JSON Schema. It guides the reader, and is what editors are given. */
import { z } from 'zod';
import { fold, LANGUAGES } from '../engine/names.ts';

export type Literal = string | number | boolean | null;

export interface Shape {
  $ref?: string;
  $defs?: Record<string, Shape>;
  anyOf?: Shape[];
  oneOf?: Shape[];
  allOf?: Shape[];
  type?: string | string[];
  const?: Literal;
  enum?: Literal[];
  minimum?: number;
  maximum?: number;
  items?: Shape;
  prefixItems?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
}

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', target: 'draft-2020-12' }) as Shape;
}

/** Each form that a value may take, with references followed. */
export function formsOf(shape: Shape, root: Shape): Shape[] {
  if (shape.$ref) return formsOf(root.$defs?.[shape.$ref.replace('#/$defs/', '')] ?? root, root);
  const forms = shape.anyOf ?? shape.oneOf;
  if (forms) return forms.flatMap((form) => formsOf(form, root));
  if (shape.allOf) return shape.allOf.map((part) => formsOf(part, root)).reduce(combined);
  return Array.isArray(shape.type) ? shape.type.map((type) => ({ ...shape, type })) : [shape];
}

function combined(these: Shape[], those: Shape[]): Shape[] {
  return these.flatMap((one) =>
    those.map((other) => ({
      ...one,
      ...other,
      properties: { ...one.properties, ...other.properties },
      required: [...(one.required ?? []), ...(other.required ?? [])],
    })),
  );
}

export function choicesOf(form: Shape): Literal[] {
  return form.enum ?? (form.const === undefined ? [] : [form.const]);
}

/** Undefined if it takes any key. */
export function keysOf({ properties, propertyNames }: Shape): string[] | undefined {
  return properties ? Object.keys(properties) : propertyNames?.enum?.map(String);
}

export function shapeAt({ properties, additionalProperties }: Shape, key: string): Shape {
  return properties?.[key] ?? (typeof additionalProperties === 'object' ? additionalProperties : {});
}

/** Whether it is one text in each language. */
export function isTranslated(form: Shape): boolean {
  return keysOf(form)?.join() === LANGUAGES.join();
}

/** The form in which keys and choices are compared, so that `Sea Serpent` is `sea-serpent`. */
export function squashed(text: Literal): string {
  return fold(String(text)).replace(/(?<=\p{L})[\s_-]+/gu, '');
}

export function keyCalled(keys: readonly string[], written: string): string | undefined {
  const wanted = squashed(written);
  return keys.find((key) => squashed(key) === wanted) ?? keys.find((key) => key === 'names' && wanted === 'name');
}
