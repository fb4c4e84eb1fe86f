/** What a pack may add to Capsule Monsters. */
import { mapCard } from '../../renderers/capsule/map-card.ts';
import { monsterCard } from '../../renderers/capsule/monster-card.ts';
import { capsuleContent } from '../../src/content/capsule.ts';
import { type CapsuleMap, type Monster, mapSchema, monsterSchema } from '../../src/games/capsule/content.ts';
import type { Section } from '../../src/packs/section.ts';
import { plainText } from '../../src/text/markup.ts';
import { kindText, powerLines } from './describe.ts';

const example = 'capsule/example-pack.yaml';

export const monsterSection: Section<Monster> = {
  key: 'monsters',
  schema: monsterSchema,
  builtIn: () => capsuleContent().monsters,
  example,
  // Every match keeps a copy of them all.
  most: 100,
  preview: (monster, words) =>
    monsterCard(monster, { kind: kindText(monster, words), powers: powerLines(monster, words).map(plainText) }, words),
};

export const mapSection: Section<CapsuleMap> = {
  key: 'maps',
  schema: mapSchema,
  builtIn: () => capsuleContent().maps,
  example,
  most: 100,
  preview: mapCard,
};
