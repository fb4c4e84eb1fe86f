/** Holds docs/will-cards.md to the vocabulary, and runs its examples. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CARDS } from '../../../src/files/will/section.ts';
import { shapeOf } from '../../../src/packs/shape.ts';
import { packIn } from '../../packs/support.ts';
import { accepted } from '../decks/support.ts';
import { FILLER } from '../rules/position.ts';
import { GIANT, ours, played } from './support.ts';

const page = readFileSync('docs/will-cards.md', 'utf8');
const blocks = [...page.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, text]) => text);
const blockFrom = (start: string) => blocks.find((text) => text.startsWith(start));

test('the list is a legal deck', async () => {
  expect((await accepted(blockFrom('Deck:'))).title).toBe('Storm Front');
});

test('the card does what its comments say', async () => {
  const [witch] = (await packIn(blockFrom('cards:'), { sections: [CARDS] })).items.cards;
  const match = played(witch, { south: { field: [ours('pearl-diver')] }, north: { field: [GIANT] } }, GIANT);
  expect(match.figures(GIANT)).toBe('2800/3000');
  match.nextTurn().nextTurn().activate(witch, 1).settle().choose(FILLER);
  expect(match.zone('south', 'graveyard')).toEqual([FILLER.id]);
});

test('every key, effect, trigger and keyword is on the page', () => {
  const words = new Set<string>();
  JSON.stringify(shapeOf(CARDS.schema), (key, part) => {
    if (key === 'properties') for (const name of Object.keys(part)) words.add(name);
    if (key === 'enum' || key === 'const') for (const choice of [part].flat()) words.add(String(choice));
    return part;
  });
  const written = new Set(page.match(/[\w-]+/g));
  const OF_EVERY_PACK = ['id', 'names', 'en', 'fr', 'es', 'ru'];
  expect(words.size).toBeGreaterThan(150);
  expect([...words].filter((word) => !written.has(word) && !OF_EVERY_PACK.includes(word))).toEqual([]);
});
