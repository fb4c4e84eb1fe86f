import { describe, expect, test } from 'vitest';
import { doomedByEnding, fateOfMove } from '../../../src/games/capsule/forecast.ts';
import { position } from './position.ts';

describe('burning ground', () => {
  test.each([
    ['C17', 'magma', {}, 1500],
    ['C17', 'magma', { attribute: 'fire' }, 2000],
    ['C17', 'magma', 'symbol', 3000],
    ['C24', 'voltage', { attribute: 'fire' }, 1500],
    ['C24', 'voltage', { type: 'machine' }, 2000],
    ['C24', 'voltage', { type: 'thunder' }, 2000],
    ['C24', 'voltage', 'symbol', 3000],
  ])('%s: a turn on %s leaves %j with %i HP', (_, terrain, piece, hp) => {
    expect(
      position({ terrain: { c4: terrain }, south: { c4: piece } })
        .play('end')
        .hp('c4'),
    ).toBe(hp);
  });

  test.each(['magma', 'voltage'])(
    'C17 C24: %s ignores DEF, and waits for the turn of the monster’s own side',
    (terrain) => {
      const first = position({ terrain: { c4: terrain }, north: { c4: { def: 900 } } }).play('end');
      expect(first.hp('c4')).toBe(2000);
      expect(first.play('end').events('damaged')).toMatchObject([{ amount: 500, hp: 1500, cause: terrain }]);
    },
  );
});

describe('magic circles', () => {
  const terrain = { c3: 'circle', f6: 'circle' } as const;

  test('C20: a piece goes to the other circle at the end of every turn', () => {
    const first = position({ terrain, south: { c3: 'symbol' } }).play('end');
    expect(first.events('displaced')).toMatchObject([{ piece: { at: 'c3' }, to: 'f6', cause: 'teleport' }]);
    expect(first.at('f6').kind).toBe('symbol');
    expect(first.play('end').at('c3').kind).toBe('symbol');
  });

  test('C20: two pieces change places', () => {
    const after = position({ terrain, south: { c3: {} }, north: { f6: {} } }).play('end');
    expect([after.at('c3').seat, after.at('f6').seat]).toEqual(['north', 'south']);
  });
});

describe('a whirlpool', () => {
  test('C23: it takes the pieces of both sides when a turn ends, WIND monsters too', () => {
    const after = position({
      terrain: { c4: 'whirlpool', f5: 'whirlpool' },
      south: { c4: { attribute: 'wind' } },
      north: { f5: 'symbol' },
    }).play('end');
    expect(after.events('destroyed')).toMatchObject([{ cause: 'whirlpool' }, { cause: 'whirlpool' }]);
  });

  test('C23 C32: it can be crossed, or entered for one last attack', () => {
    const start = position({ terrain: { c4: 'whirlpool' }, south: { c3: {} }, north: { d4: {} } });
    expect(start.play('move c3 c5', 'end').hp('c5')).toBe(2000);
    expect(start.play('move c3 c4', 'attack c4 d4').hp('d4')).toBe(1000);
  });
});

describe('a desert monster', () => {
  test('C28: every turn it takes 400 from all within three squares diagonally, through pieces and DEF', () => {
    const first = position({
      terrain: { c3: 'desert-monster' },
      south: { d4: { def: 900 }, c4: {} },
      north: { f6: 'symbol', g7: {} },
    }).play('end');
    expect(['d4', 'f6', 'g7', 'c4'].map((square) => first.hp(square))).toEqual([1600, 2600, 2000, 2000]);
    expect(first.play('end').hp('d4')).toBe(1200);
  });

  test('C28: an obstacle gives shelter', () => {
    expect(
      position({ terrain: { c3: 'desert-monster', d4: 'stone' }, south: { e5: {} } })
        .play('end')
        .hp('e5'),
    ).toBe(2000);
  });

  test('C28: two of them both strike, but a piece dies once', () => {
    const between = (hp) =>
      position({ terrain: { c4: 'desert-monster', e4: 'desert-monster' }, south: { d5: { hp } } });
    expect(between(2000).play('end').hp('d5')).toBe(1200);
    expect(between(400).play('end').events('damaged', 'destroyed')).toHaveLength(2);
  });

  test('C4: its blow shows a closed capsule, and the other side cannot undo that', () => {
    const spec = { terrain: { c5: 'desert-monster' }, north: { e7: { capsule: 'closed' } } } as const;
    const after = position(spec).play('end');
    expect([after.at('e7').capsule, after.freeToUndo]).toEqual(['shown', false]);
    expect(position({ ...spec, active: 'north' }).play('end').freeToUndo).toBe(true);
  });
});

describe('ice', () => {
  test('C29: pieces of both sides slide one square to the right each turn, if they are on it', () => {
    const start = position({
      terrain: { c4: 'ice', d4: 'ice', c5: 'ice' },
      south: { c4: 'symbol', c3: {} },
      north: { c5: {} },
    });
    const slides = (after) => after.events('displaced').map(({ piece, to }) => `${piece.at}-${to}`);
    expect(slides(start.play('end'))).toEqual(['c4-d4', 'c5-d5']);
    expect(slides(start.play('end').play('end'))).toEqual(['d4-e4']);
  });

  test('C29: the edge, an obstacle or a piece holds a piece still', () => {
    const start = position({
      terrain: { h4: 'ice', c4: 'ice', d4: 'stone', c5: 'ice' },
      south: { h4: {}, c4: {}, c5: {} },
      north: { d5: {} },
    });
    expect(start.play('end').state.pieces).toEqual(start.state.pieces);
  });

  const pair = (right) =>
    position({ terrain: { c4: 'ice', d4: 'ice', e4: 'precipice' }, south: { c4: {}, d4: right } }).play('end');

  test('C29 E7: of two pieces beside a precipice the right one falls, and the left one takes its place', () => {
    expect(pair({}).state.fallen).toEqual([{ seat: 'south', monster: 'plain-d4' }]);
    expect(pair({}).at('d4').monster).toBe('plain-c4');
  });

  test('E7: a WIND monster hovers instead', () => {
    const after = pair({ attribute: 'wind' });
    expect([after.at('d4').monster, after.at('e4').monster]).toEqual(['plain-c4', 'plain-d4']);
  });

  test('a closed capsule slides unnamed, and the turn in which it hovered cannot be undone', () => {
    const north = { c5: { attribute: 'wind', capsule: 'closed' } } as const;
    const after = position({ terrain: { c5: 'ice', d5: 'precipice' }, north }).play('end');
    expect(after.events('displaced')[0].piece).toEqual({ kind: 'capsule', seat: 'north', at: 'c5' });
    expect(after.freeToUndo).toBe(false);
  });
});

test('C31: the order is ice, circles, whirlpools, burning ground, desert monsters, victory', () => {
  const after = position({
    terrain: {
      b6: 'ice',
      c6: 'circle',
      g4: 'circle',
      h5: 'desert-monster',
      d3: 'whirlpool',
      b3: 'magma',
      a3: 'voltage',
    },
    south: { b6: { hp: 400 }, d3: {}, b3: { hp: 500 }, a3: { hp: 500 } },
  }).play('end');
  expect(
    after.events('turn-ended', 'displaced', 'destroyed', 'finished').map((event) => event.cause ?? event.type),
  ).toEqual(['turn-ended', 'slide', 'teleport', 'whirlpool', 'magma', 'voltage', 'desert-monster', 'finished']);
});

describe('the warning before a deadly move', () => {
  const dies = (cause, when = 'end-of-turn') => ({ destroyed: true, when, cause });
  const lives = (hpLost, endsOn = 'c4') => ({ destroyed: false, hpLost, endsOn });

  test.each([
    [{}, {}, lives(0)],
    [{ c4: 'precipice' }, {}, dies('precipice', 'at-once')],
    [{ c4: 'precipice' }, { attribute: 'wind' }, lives(0)],
    [{ c4: 'whirlpool' }, 'symbol', dies('whirlpool')],
    [{ c4: 'ice', d4: 'precipice' }, {}, dies('precipice')],
    [{ c4: 'ice', d4: 'magma' }, {}, lives(500, 'd4')],
    [{ c4: 'magma' }, { hpLeft: 500 }, dies('magma')],
    [{ c4: 'magma' }, { hpLeft: 501 }, lives(500)],
    [{ c4: 'voltage' }, { hpLeft: 500 }, dies('voltage')],
    [{ c4: 'circle', g4: 'circle', h5: 'desert-monster' }, {}, lives(400, 'g4')],
    [{ c4: 'magma', b5: 'desert-monster' }, { hpLeft: 900 }, dies('desert-monster')],
  ])('C32: on %j, moving %j to c4 is foreseen as %j', (terrain, piece, fate) => {
    const start = position({ terrain, south: { c3: piece, h2: {} } });
    expect(fateOfMove(start.view('south'), start.at('c3'), 'c4')).toEqual(fate);
    const after = start.play('move c3 c4', 'end');
    expect(after.events('destroyed').map(({ cause }) => cause)).toEqual(fate.destroyed ? [fate.cause] : []);
  });

  test('C32: it knows that the button is off, and whose turn will be ending', () => {
    const spec = { terrain: { c4: 'voltage' }, south: { c3: {} }, active: 'north' } as const;
    const fate = (start) => fateOfMove(start.view('south'), start.at('c3'), 'c4');
    expect(fate(position(spec))).toEqual(lives(500));
    expect(fate(position({ ...spec, buttonOn: false }))).toEqual(lives(0));
  });

  test('it lists the own pieces that ending the turn would destroy, where they now stand', () => {
    const start = position({
      terrain: { c4: 'ice', d4: 'precipice', f4: 'magma', g4: 'magma', b5: 'whirlpool' },
      south: { c4: {}, f4: { hpLeft: 100 }, g4: {} },
      north: { b5: {} },
    });
    expect(doomedByEnding(start.view('south'))).toEqual([
      { piece: start.at('c4'), cause: 'precipice' },
      { piece: start.at('f4'), cause: 'magma' },
    ]);
  });
});
