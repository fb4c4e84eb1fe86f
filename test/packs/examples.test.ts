import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { examplePack } from '../../commands/pack/example.ts';
import { PACK_GAMES, SECTIONS } from '../../commands/pack/sections.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { editorSchemas } from '../../src/packs/editor-schema.ts';
import { wordsIn } from '../../src/text/words.ts';
import { packIn, TROLL } from './support.ts';

const english = wordsIn('en');

describe('/pack example', () => {
  it.each(LANGUAGES)('for all games reads as it is, and shows every kind of content, in %s', async (language) => {
    const words = wordsIn(language);
    const { items } = await packIn(examplePack(undefined, words));
    expect(Object.keys(items)).toEqual(SECTIONS.map(({ key }) => key));
    for (const { key, schema, preview, describe } of SECTIONS) {
      expect(words.text(`pack-section-${key}`, { count: 2 })).toContain('2');
      for (const item of items[key]) {
        expect(schema.parse(JSON.parse(JSON.stringify(item)))).toEqual(item);
        expect(preview?.(item, words).alt ?? describe?.(item, words), key).toBeTruthy();
      }
    }
  });

  it.each(PACK_GAMES)('for $id holds its own headings, whose pictures are light', async ({ id, sections }) => {
    const { items } = await packIn(examplePack(id, english));
    expect(Object.keys(items)).toEqual(sections.map(({ key }) => key));
    for (const { key, preview } of sections.filter(({ preview }) => preview)) {
      expect((await preview(items[key][0], wordsIn('ru')).png()).length).toBeLessThan(200_000);
    }
  });
});

describe('our own content', () => {
  it.each(SECTIONS)('under $key would read the same from a pack', async (section) => {
    const ours = section.builtIn().slice(0, section.most);
    const sections = [{ ...section, builtIn: () => [], vet: undefined }];
    expect((await packIn(JSON.stringify({ [section.key]: ours }), { sections })).items[section.key]).toEqual(ours);
  });
});

describe('schemas/', () => {
  const saved = Object.fromEntries(
    readdirSync('schemas').map((name) => [name, JSON.parse(readFileSync(`schemas/${name}`, 'utf8'))]),
  );

  it('is up to date: if not, `npm run schemas`', () => {
    expect(saved).toEqual(editorSchemas(PACK_GAMES));
  });

  it('lets an editor accept the examples, and mark mistakes', () => {
    const ajv = new Ajv({ strict: false, schemas: saved, code: { optimize: false } });
    const errorsIn = (pack) => (ajv.validate('pack.schema.json', pack) ? [] : ajv.errors);
    expect(errorsIn(parse(examplePack(undefined, english)))).toEqual([]);
    expect(errorsIn(parse(readFileSync('examples/pack.yaml', 'utf8')))).toEqual([]);
    for (const change of [{ level: 9 }, { name: undefined }, { name: { de: 'Troll' } }, { speed: 1 }]) {
      expect(errorsIn({ monsters: [{ ...TROLL, ...change }] })).not.toEqual([]);
    }
  });
});
