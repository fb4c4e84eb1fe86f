import { describe, expect, it } from 'vitest';
import { Stream } from '../../../src/engine/stream.ts';
import { deckProblems } from '../../../src/games/will/decks.ts';
import { will } from '../../../src/games/will/game.ts';
import { opponentOf } from '../../../src/games/will/parts.ts';
import { card, DONE, FILLER, Match, position, RULER, stones, trick, unit } from './position.ts';

const mainOf = (size, seat = 'any') =>
  Array.from({ length: size }, (_, index) => card(`${seat}-${index}`, 'resonator', { cost: 9, def: 100 }));
const [SOUTH, NORTH] = [mainOf(40, 'south'), mainOf(40, 'north')];

function started({ seed = 'start', ruler = RULER, firstDraw = 'draw' } = {}) {
  const deck = (main) => ({ ruler, main, stones: stones(10) });
  const setup = { decks: { south: deck(SOUTH), north: deck(NORTH) }, pool: [], firstDraw, responses: 'fast' };
  return new Match(will.setup(setup, new Stream(seed)).state);
}

describe('decks', () => {
  const legal = { ruler: RULER, main: SOUTH, stones: stones(10) };
  const special = card('special', 'stone', { special: true });

  it.each([
    ['the smallest deck', {}, []],
    ['the largest deck', { main: mainOf(60), stones: stones(20) }, []],
    ['no Ruler', { ruler: undefined }, ['no-ruler']],
    ['39 cards and 9 stones', { main: mainOf(39), stones: stones(9) }, ['main-size', 'stones-size']],
    ['61 cards and 21 stones', { main: mainOf(61), stones: stones(21) }, ['main-size', 'stones-size']],
    ['four of a name', { main: [...SOUTH, ...Array(4).fill(FILLER)] }, []],
    [
      'a reprint as the fifth',
      { main: [...SOUTH, ...Array(4).fill(FILLER), { ...FILLER, id: 'again' }] },
      ['too-many-copies'],
    ],
    ['five of a Special stone', { stones: [...stones(5), ...Array(5).fill(special)] }, ['too-many-copies']],
    [
      'cards in the wrong deck',
      { main: [...SOUTH, special], stones: [...stones(10), FILLER] },
      ['misplaced', 'misplaced'],
    ],
  ])('W2 judges %s', (_, change, problems) => {
    expect(deckProblems({ ...legal, ...change }).map(({ problem }) => problem)).toEqual(problems);
  });
});

describe('the start', () => {
  it('W1 gives each player 4000 life', () => {
    expect([started().life('south'), started().life('north')]).toEqual([4000, 4000]);
  });

  it('W3 shuffles the decks, shows the Rulers in their areas, and a hand to its holder alone', () => {
    const match = started();
    expect(match.zone('south', 'deck')).not.toEqual(started({ seed: 'other' }).zone('south', 'deck'));
    expect(match.view().field).toMatchObject([
      { zone: 'ruler', seat: 'south' },
      { zone: 'ruler', seat: 'north' },
    ]);
    expect(match.view('south').mine.hand).toEqual(match.state.south.hand);
    expect(JSON.stringify(match.view('south'))).not.toContain('north-');
    expect(JSON.stringify(match.view())).not.toMatch(/(south|north)-/);
  });

  it('W5 leaves who starts to chance, and deals five each', () => {
    const matches = [...'abcdefgh'].map((seed) => started({ seed }));
    expect(new Set(matches.map(({ state }) => state.starter)).size).toBe(2);
    expect(matches[0].view().players).toMatchObject({ south: { handSize: 5 }, north: { handSize: 5 } });
  });

  it('W5 gives one mulligan each, starter first: cards go under the deck as ordered, and as many are drawn', () => {
    const match = started();
    const { starter } = match.state;
    const [first, second, ...kept] = match.state[starter].hand;
    const top = match.zone(starter, 'deck').slice(0, 2);
    expect(match.waiting).toBe(`${starter} mulligan`);
    match.choose(second, first, DONE);
    expect(match.zone(starter, 'deck').slice(-2)).toEqual([second.card, first.card]);
    expect(match.zone(starter, 'hand')).toEqual([...kept.map((each) => each.card), ...top]);
    expect(match.waiting).toBe(`${opponentOf(starter)} mulligan`);
    expect(match.choose(DONE).waiting).toBe(`${starter} main`);
  });

  it.each([
    ['draw', 6],
    ['skip', 5],
  ])('W8 with firstDraw %s the starter holds %i, and the other player draws', (firstDraw, size) => {
    const match = started({ firstDraw }).choose(DONE, DONE);
    expect(match.zone(match.awaited, 'hand')).toHaveLength(size);
    expect(match.nextTurn().zone(match.awaited, 'hand')).toHaveLength(6);
  });

  it('W8 has both players skip their first Recovery', () => {
    const sleeper = { card: unit(100, 100), rested: true };
    const match = position({ south: { field: [sleeper] }, north: { field: [sleeper] }, turn: 1 });
    expect(match.nextTurn().the(sleeper.card, 'north').rested).toBe(true);
    expect(match.nextTurn().the(sleeper.card, 'south').rested).toBe(false);
  });

  it('W52 gives Energize to the player who goes second', () => {
    const { state } = started({ ruler: { ...RULER, energize: ['fire'] } });
    expect([state[state.starter].energize, state[opponentOf(state.starter)].energize]).toEqual([[], ['fire']]);
  });

  it('gives a Ruler its counters, and triggers what waits for the game to begin', () => {
    const abilities = [{ kind: 'triggered', when: 'game-begins', effects: [{ do: 'gain-life', amount: 100 }] }];
    const ruler = card('elder', 'ruler', { abilities, entersWith: { counter: 'year', count: 3 } });
    const match = started({ ruler }).choose(DONE, DONE).nextTurn();
    expect([match.life('south'), match.life('north')]).toEqual([4100, 4100]);
    expect(match.the(ruler).counters).toEqual([{ counter: 'year', count: 3 }]);
  });
});

describe('zones', () => {
  const [squire, knight] = [unit(100, 100), unit(500, 500)];

  it('W3 keeps a graveyard in the order of arrival', () => {
    const slay = trick('slay', { do: 'destroy', card: { target: { type: ['resonator'] } } });
    const match = position({ south: { hand: [slay], field: [knight], graveyard: [squire] } }).play(slay, knight);
    expect(match.view().players.south.graveyard.map((each) => each.card)).toEqual([squire.id, knight.id, 'slay']);
  });

  it('W4 shows everyone the chase, the removed cards and the size of each zone', () => {
    const gift = trick('gift', { do: 'draw' });
    const match = position({ south: { hand: [gift, squire], removed: [knight] }, north: { hand: [gift] } }).play(gift);
    expect(match.view()).toMatchObject({
      chase: [{ source: { card: 'gift' } }],
      players: { south: { removed: [{ card: knight.id }], handSize: 1, deckSize: 10, stonesSize: 3 } },
    });
  });

  it('W4 makes a card that changes zones a new object, which enters recovered', () => {
    const blink = trick(
      'blink',
      { do: 'modify', card: { target: { type: ['resonator'] } }, atk: 300 },
      { do: 'move', card: 'it', to: 'removed' },
      { do: 'move', card: 'it', to: 'field' },
    );
    const match = position({ south: { hand: [blink], field: [{ card: knight, rested: true, damage: 200 }] } });
    const { id } = match.the(knight);
    match.play(blink, knight);
    expect(match.the(knight)).toMatchObject({ rested: false, damage: 0, sick: true, now: { atk: 500 } });
    expect(match.the(knight).id).not.toBe(id);
  });

  it('W4 keeps a Ruler the same object, counters and all, as it enters the field', () => {
    const mark = trick('mark', { do: 'add-counters', card: 'ruler', counter: 'oath' });
    const match = position({ south: { will: 2, hand: [mark] } }).play(mark);
    const { id, counters } = match.the(RULER);
    expect(counters).toHaveLength(1);
    expect(match.judge().the(RULER)).toMatchObject({ id, counters, zone: 'field' });
  });
});
