/** JSON Schema for editors: the sections' own schemas, with the short cuts that the reader allows. */
import { z } from 'zod';
import { REMARKS } from './headings.ts';
import { PACK_LIMITS } from './limits.ts';
import type { Section } from './section.ts';
import { isTranslated, type Shape, shapeAt } from './shape.ts';

/** By file name: one for each game, and `pack.schema.json` for a pack that mixes them. */
export function editorSchemas(games: readonly { id: string; sections: readonly Section[] }[]): Record<string, object> {
  const fileOf = (id: string): string => `${id}.schema.json`;
  const mixed = editorSchema('A Longtable pack', []);
  for (const { id, sections } of games) {
    for (const { key } of sections) mixed.properties[key] = { $ref: `${fileOf(id)}#/properties/${key}` };
  }
  const each = games.map(({ id, sections }) => [fileOf(id), editorSchema(`A Longtable pack for ${id}`, sections)]);
  return { [fileOf('pack')]: mixed, ...Object.fromEntries(each) };
}

function editorSchema(title: string, sections: readonly Section[]): { properties: Record<string, Shape> } {
  const pack = z.strictObject({
    name: z.string().max(PACK_LIMITS.name).optional(),
    ...Object.fromEntries(sections.map(({ key, schema }) => [key, z.array(schema).optional()])),
    ...Object.fromEntries(REMARKS.map((key) => [key, z.unknown().optional()])),
  });
  const strict = z.toJSONSchema(pack.meta({ title }), { io: 'input', unrepresentable: 'any', target: 'draft-7' });
  // A reviver meets each part after all that it holds.
  return JSON.parse(JSON.stringify(strict), (_, part) => (part?.type === 'object' ? relaxed(part) : part));
}

function relaxed(shape: Shape): object {
  const { required = [], properties, ...rest } = shape;
  if (isTranslated(shape)) return { anyOf: [shapeAt(shape, 'en'), { ...rest, properties, minProperties: 1 }] };
  if (!properties?.names || !required.includes('names')) return shape;
  return {
    ...rest,
    properties: { name: properties.names, ...properties },
    required: required.filter((key) => key !== 'names' && key !== 'id'),
    oneOf: [{ required: ['name'] }, { required: ['names'] }],
  };
}
