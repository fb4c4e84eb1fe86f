import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CARDS } from '../../../src/files/will/section.ts';
import { mistakesIn, packIn } from '../../packs/support.ts';
import { position } from '../rules/position.ts';
import { ours, played, plus, WALL } from './support.ts';

const reader = { sections: [CARDS] };
const cardsIn = async (content) => (await packIn(content, reader)).items.cards;
const one = (fields: string) => `cards:\n  - name: Fen Lantern\n${fields.replace(/^/gm, '    ')}\n`;
const chant = (effects: string) => one(`type: chant\neffects: ${effects}`);
const regalia = (ability: string) => one(`type: regalia\nabilities: [${ability}]`);

describe('the example pack', () => {
  it('plays as its comments say', async () => {
    const [keeper, squall, bottle] = await cardsIn(readFileSync('content/will/example.yaml'));
    const heron = ours('mist-heron');
    const kept = played(keeper, { south: { field: [heron] } });
    expect([kept.zone('south', 'hand').length, kept.figures(heron)]).toEqual([1, plus(heron, 200)]);
    expect(played(squall, { north: { field: [WALL] } }, WALL).the(WALL)).toMatchObject({ damage: 300, rested: true });
    expect(played(bottle).waiting).toBe('south manual');
  });
});

describe("a GM's card", () => {
  it('may be written loosely', async () => {
    const [card] = await cardsIn(
      one('Type: Resonator\nAttributes: Water\nCost: U1\nATK: "400"\nDEF: 500\nKeywords: First Strike, Flying'),
    );
    expect(card).toMatchObject({
      id: 'fen-lantern',
      attributes: ['water'],
      atk: 400,
      keywords: ['first-strike', 'flying'],
    });
  });

  it.each([
    [one('type: regalia\nid: a/b'), /line 4 .*“a\/b” cannot be an id/],
    [one('type: regalia\ncost: 1W'), /line 4 .*“1W” is not a cost/],
    [one('type: regalia\nkeywords: [flyng]'), /line 4 .*flyng.*flying/],
    [one('type: regalia\neffects: [{ do: draw }]'), /line 4 .*“effects” is only for a card with “type: chant”/],
    [one('type: j-ruler'), /line 3 .*not a card of its own/],
    [one('type: ruler\njudgment: { cost: { will: 1 } }'), /line 4 .*Add “jRuler”/],
    [one('type: ruler\njRuler: { name: Lit, type: j-ruler }'), /line 4 .*“def” is missing/],
    [one('type: resonator\natk: 100'), /line 2 .*“def” is missing/],
    [one('type: chant'), /line 2 .*“effects” is missing/],
    [one('type: resonator\ndef: 100\nraces: [human]'), /line 5 .*“human” is written “Human” elsewhere/],
    [
      one('type: regalia\nawakening: { cards: { how: discard } }\nextraCost: { cards: { how: rest } }'),
      /line 4 .*Only one of/,
    ],
    [chant('[{ do: drow }]'), /line 4 .*drow.*draw/],
    [chant('[{ do: add-counters, card: self, counter: Ember! }]'), /line 4 .*cannot name a counter/],
    [
      chant('[{ do: later, effects: [{ do: modes, modes: [[{ do: draw }], [{ do: shuffle }]] }] }]'),
      /line 4 .*one “do: modes”/,
    ],
    [chant('[{ do: draw }, { do: manual }]'), /line 4 .*wholly or not at all/],
    [chant('[{ do: draw, count: { per: x } }]'), /line 4 .*X is always 0/],
    [chant('[{ do: if, if: { test: awakened }, effects: [{ do: draw }] }]'), /line 4 .*never be awakened/],
    [regalia('{ kind: continuous, affects: host, atk: 100 }'), /line 4 .*no “addTo”/],
    ['cards: [{ name: Gate Pikeman, type: regalia }]', /line 1 .*taken by the game's own content/],
  ])('has its mistake named with its line: %#', async (text, mistake) => {
    expect(await mistakesIn(text, reader)).toEqual([expect.stringMatching(mistake)]);
  });
});

describe('a hostile pack', () => {
  const nested = (depth: number) => `${'[{ do: later, effects: '.repeat(depth)}[{ do: draw }]${' }]'.repeat(depth)}`;
  const twelve = (effect: string) => `[${Array(12).fill(effect).join(', ')}]`;
  const bomb = Array.from({ length: 9 }, (_, at) => `  - &a${at + 1} ${twelve(`*a${at}`)}`).join('\n');

  it.each([
    ['a card nested too deep', chant(nested(8)), /600 values at most, nested 16 deep/],
    ['a file nested too deep', chant(nested(200)), /deep/],
    [
      'a card too large',
      chant(twelve(`{ do: later, effects: ${twelve('{ do: draw, count: { per: it, times: 1 } }')} }`)),
      /600 values at most/,
    ],
    ['a list too long', chant(`[${Array(13).fill('{ do: draw }')}]`), /12/],
    ['a figure too high', one('type: resonator\ndef: 100000'), /too high: the most is 99,?900/],
    ['an alias bomb', `cards:\n  - &a0 [x]\n${bomb}`, /values|aliases/],
    ['an effect that holds itself', chant('&a [{ do: later, effects: *a }]'), /refers to nothing above it/],
    ['a file too large', one(`type: regalia\n#${'x'.repeat(2 ** 19)}`), /512 kB at most/],
  ])('is refused for %s', async (_, text, mistake) => {
    expect(await mistakesIn(text, reader)).toEqual([expect.stringMatching(mistake)]);
  });

  it('W20: draws the match with a trigger that never ends', async () => {
    const [card] = await cardsIn(
      one(
        'type: ruler\nabilities:\n  - { kind: triggered, when: calls, effects: [{ do: gain-life, amount: 1 }] }\n  - { kind: triggered, when: gains-life, effects: [{ do: gain-life, amount: 1 }] }',
      ),
    );
    expect(position({ south: { ruler: card } }).call().state.result).toEqual({ winners: [], reason: 'endless' });
  });
});
