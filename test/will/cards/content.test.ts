import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { willContent } from '../../../src/content/will.ts';
import { fold, LANGUAGES } from '../../../src/engine/names.ts';
import { deckProblems } from '../../../src/games/will/decks.ts';
import { isManual } from '../../../src/games/will/vocabulary/card.ts';
import { ATTRIBUTES, CARD_TYPES, KEYWORDS } from '../../../src/games/will/vocabulary/terms.ts';

const { cards, decks } = willContent();
const faces = cards.flatMap((card) => (card.jRuler ? [card, card.jRuler] : [card]));

describe('the starter decks', () => {
  test('are one for each attribute, and hold every card of ours', () => {
    expect(decks.map(({ attribute }) => attribute)).toEqual(ATTRIBUTES);
    expect(new Set(decks.flatMap(({ ruler, main, stones }) => [ruler, ...main, ...stones]))).toEqual(new Set(cards));
  });

  test.each(decks)('W2: $id is legal, wholly refereed, of one attribute, and has a J-Ruler', (deck) => {
    const all = [deck.ruler, ...deck.main, ...deck.stones];
    expect(deckProblems(deck)).toEqual([]);
    expect(all.filter(isManual)).toEqual([]);
    expect(new Set(all.flatMap(({ attributes }) => attributes))).toEqual(new Set([deck.attribute]));
    expect(deck.ruler).toMatchObject({ judgment: {}, jRuler: { type: 'j-ruler' } });
  });

  test('use every card type and every keyword of the rulebook', () => {
    expect(new Set(faces.map(({ type }) => type))).toEqual(new Set(CARD_TYPES));
    expect(faces.flatMap(({ keywords }) => keywords ?? [])).toEqual(expect.arrayContaining([...KEYWORDS]));
    for (const field of ['awakening', 'energize', 'barrierFrom', 'addTo', 'special']) {
      expect(cards.filter((card) => field in card).length, field).toBeGreaterThan(0);
    }
    const abilities = faces.flatMap((face) => face.abilities ?? []);
    expect(new Set(abilities.map(({ kind }) => kind))).toEqual(new Set(['activated', 'triggered', 'continuous']));
    expect(abilities).toContainEqual(expect.objectContaining({ when: 'enters' }));
  });

  test.each(decks)('W15: most chants of $id have Quickcast', ({ main }) => {
    const chants = main.filter(({ type }) => type === 'chant');
    expect(chants.filter(({ keywords }) => keywords?.includes('quickcast')).length).toBeGreaterThan(chants.length / 2);
  });

  test.each(LANGUAGES)('give each face a short name of its own in %s', (language) => {
    const names = faces.map((face) => fold(face.names[language]));
    expect(new Set(names).size).toBe(faces.length);
    expect(names.filter((name) => name.length > 24)).toEqual([]);
  });

  test('give each face and token an icon of its own, which exists', () => {
    const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
    const used = [...JSON.stringify(cards).matchAll(/"icon":"([^"]+)"/g)].map(([, icon]) => icon);
    expect(faces.filter(({ icon }) => !icon)).toEqual([]);
    expect(new Set(used).size).toBe(used.length);
    expect(used.filter((icon) => !Object.hasOwn(icons, icon))).toEqual([]);
  });
});
