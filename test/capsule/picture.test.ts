import { describe, expect, it } from 'vitest';
import { capsuleBoard } from '../../renderers/capsule/board.ts';
import { layoutOf } from '../../renderers/capsule/layout.ts';
import { type BoardOptions, sceneOf } from '../../renderers/capsule/scene.ts';
import { inset } from '../../renderers/kit/canvas.ts';
import { capsuleContent } from '../../src/content/capsule.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { allSquares, type Square } from '../../src/games/capsule/squares.ts';
import { LEGEND, sizeOf, TERRAINS } from '../../src/games/capsule/terrain.ts';
import { type Mark, RESULT_REASONS, type View } from '../../src/games/capsule/view.ts';
import { wordsIn } from '../../src/text/words.ts';
import { decode, shareChanged } from '../renderers/pixels.ts';
import { named, newMatch, position } from './rules/position.ts';

type Options = Partial<BoardOptions>;

const { maps, monsters } = capsuleContent();
const DEFAULTS = { words: wordsIn('en'), names: { south: 'Ann', north: 'Bob' } };
const LONG_NAMES = { south: 'Щ'.repeat(32), north: 'Wolfeschlegelsteinhausenberger Jr' };
const NO_TRAIL = { previous: [], current: [] };

const board = (view: View, options: Options = {}) => capsuleBoard(view, { ...DEFAULTS, ...options });
const gridOf = (view: View, options: Options = {}) => layoutOf(sceneOf(view, { ...DEFAULTS, ...options })).grid;
const looksSame = async (one, other) => (await one.png()).equals(await other.png());

/** Looks at the picture square by square, leaving out the edges where a neighbour's marks may stick in. */
async function squaresIn(view: View, options: Options = {}) {
  const picture = await decode(await board(view, options).png());
  const grid = gridOf(view, options);
  return (square: Square) => picture.grey(inset(grid.boxOf(square), 12));
}

async function changedSquares(before: View, after: View): Promise<Square[]> {
  const [one, other] = await Promise.all([squaresIn(before), squaresIn(after)]);
  return allSquares(sizeOf(after.map))
    .filter((at) => shareChanged(one(at), other(at)) > 0.02)
    .sort();
}

/** Ten pieces, the monsters with the longest names, each of them hurt, shielded, boosted and just moved. */
function crowded(map: View['map'], language: (typeof LANGUAGES)[number]): View {
  const view = newMatch({ map }).play({ type: 'deploy-suggested' }, { type: 'deploy-suggested' }).view();
  const longest = monsters.toSorted((one, other) => other.names[language].length - one.names[language].length);
  const figures = { hp: 1230, shield: 600, moved: false };
  const pieces = view.pieces.map((piece, index) =>
    piece.kind === 'symbol'
      ? { ...piece, ...figures }
      : {
          ...piece,
          ...figures,
          kind: 'monster',
          monster: longest[index].id,
          capsule: index % 2 ? 'open' : 'shown',
          boost: 500,
        },
  );
  const marks = view.pieces.flatMap(({ seat, at }, index): Mark[] => [
    { type: 'move', seat, from: `${'abcde'[index % 5]}3`, to: at },
    { type: 'attack', seat, from: at, to: view.pieces[9 - index].at },
    { type: 'damage', seat, at, amount: 1000 + index * 50 },
  ]);
  return { ...view, pieces, trail: { previous: marks.slice(0, 15), current: marks.slice(15) } } as View;
}

/** Every terrain, as far as there is room for them. */
function patchwork(width: number, height: number): View['map'] {
  const characters = Object.keys(LEGEND);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      row < 2 || row >= height - 2
        ? 'g~es'[(row + column) % 4]
        : characters[(row * width + column) % characters.length],
    ).join(''),
  );
  return { id: 'patchwork', names: named('Ж'.repeat(24)), rows };
}

describe('the picture’s limits', () => {
  const custom = [patchwork(5, 5), patchwork(12, 5), patchwork(5, 12), patchwork(12, 12)];
  const cases = [...maps, ...custom].map(
    (map) => [`${map.id} ${map.rows[0].length} × ${map.rows.length}`, map] as const,
  );

  it.each(cases)('hold on a full board of %s, in every language', async (_, map) => {
    for (const language of LANGUAGES) {
      const view = crowded(map, language);
      const focus = view.pieces.find(({ kind }) => kind === 'monster')?.at;
      const over = { ...view, phase: 'over', result: { winners: ['south'], reason: 'more-damage' } } as View;
      for (const [shown, extra] of [
        [view, { focus }],
        [over, {}],
      ] as const) {
        const options = { words: wordsIn(language), names: LONG_NAMES, ...extra };
        const picture = board(shown, options);
        const png = await picture.png();
        expect(png.length).toBeLessThanOrEqual(200_000);
        expect(png.readUInt32BE(20) / png.readUInt32BE(16)).toBeLessThanOrEqual(1.35);
        expect(picture.alt.length).toBeLessThanOrEqual(1024);
        expect(picture.alt).toMatch(/\.$/);
        expect(gridOf(shown, options).cell).toBeGreaterThanOrEqual(50);
      }
    }
  });
});

describe('the same view', () => {
  it('gives the same bytes, whatever was drawn in between or at the same time', async () => {
    const views = maps.map((map) => crowded(map, 'en'));
    const first = await board(views[0]).png();
    const together = await Promise.all([...views, views[0]].map((view) => board(view).png()));
    expect(together.map((png) => png.equals(first))).toEqual([true, ...views.slice(1).map(() => false), true]);
  });

  it('has a1 at the bottom left for both sides', async () => {
    const game = position({ south: { a1: 'symbol' } });
    for (const side of ['south', 'north'] as const) {
      const { box, cell } = gridOf(game.view(side));
      const picture = await decode(await board(game.view(side)).png());
      const corner = picture.grey({
        x: box.x + 12,
        y: box.y + box.height - cell + 12,
        width: cell - 24,
        height: cell - 24,
      });
      expect(shareChanged(corner, (await squaresIn(game.view()))('a1'))).toBe(0);
    }
  });
});

describe('terrain', () => {
  /** Thirty by thirty samples of a square, less their median. */
  const tile = async (spec) => {
    const grey = (await squaresIn(position(spec).view()))('d4');
    const side = Math.sqrt(grey.length);
    const samples = Array.from(
      { length: 900 },
      (_, at) => grey[Math.floor((Math.floor(at / 30) * side) / 30) * side + Math.floor(((at % 30) * side) / 30)],
    );
    const middle = samples.toSorted((one, other) => one - other)[450];
    return samples.map((value) => value - middle);
  };

  it('is told apart by texture alone, without colour or lightness', async () => {
    const tiles = await Promise.all(TERRAINS.map((terrain) => tile({ terrain: { d4: terrain } })));
    const alike = TERRAINS.flatMap((one, i) =>
      TERRAINS.filter((_, j) => j > i && shareChanged(tiles[i], tiles[j], 15) < 0.06).map((other) => `${one} ${other}`),
    );
    expect(alike).toEqual([]);
  });

  it('shows whether the button is on, and the high voltage live', async () => {
    const on = position({ terrain: { c4: 'button', f5: 'voltage' } }).view();
    expect(await changedSquares(on, { ...on, buttonOn: false })).toEqual(['c4', 'f5']);
  });

  it('marks the squares that a desert monster reaches, and not those behind a stone', async () => {
    const squares = await squaresIn(position({ terrain: { b4: 'desert-monster', d6: 'stone' } }).view());
    const marked = ['c5', 'c3', 'd2', 'e1', 'a3', 'e7', 'f4'].filter(
      (at) => shareChanged(squares(at), squares('f6'), 15) > 0.5,
    );
    expect(marked).toEqual(['c5', 'c3', 'd2', 'e1', 'a3']);
  });
});

describe('pieces', () => {
  it('of the two sides differ without colour', async () => {
    const squares = await squaresIn(position({ south: { c3: 'dew-frog' }, north: { e5: 'dew-frog' } }).view());
    expect(shareChanged(squares('c3'), squares('e5'))).toBeGreaterThan(0.4);
  });

  it.each([{ hp: 150 }, { shield: 500 }, { boost: 500 }, { capsule: 'shown' }, { moved: true, attacked: true }])(
    'show %o on their own square alone',
    async (change) => {
      const view = position({ south: { c3: {} } }).view();
      const pieces = view.pieces.map((piece) => (piece.at === 'c3' ? { ...piece, ...change } : piece));
      expect(await changedSquares(view, { ...view, pieces } as View)).toEqual(['c3']);
    },
  );

  it('in closed capsules are shown to their owner, and to nobody else', async () => {
    const [one, other] = ['dew-frog', 'ember-imp'].map((is) => position({ south: { c2: { is, capsule: 'closed' } } }));
    expect(await looksSame(board(one.view('south')), board(other.view('south')))).toBe(false);
    for (const viewer of ['north', undefined] as const) {
      const [first, second] = [one, other].map((game) => board(game.view(viewer), { focus: 'c2' }));
      expect(await looksSame(first, second)).toBe(true);
      expect([first.alt, first.fileName]).toEqual([second.alt, second.fileName]);
    }
  });
});

describe('the trail', () => {
  const marked = (view: View) => changedSquares({ ...view, trail: NO_TRAIL }, view);

  it('marks a move along its line, in its own turn and the next, and then no more', async () => {
    const moved = position({ south: { c3: {} } }).play('move c3 f3');
    expect(await marked(moved.view())).toEqual(['c3', 'd3', 'e3']);
    expect(await marked(moved.play('end').view())).toEqual(['c3', 'd3', 'e3']);
    expect(await marked(moved.play('end', 'end').view())).toEqual([]);
  });

  it('marks an attack, and the square where a piece fell', async () => {
    const game = position({ south: { c3: { atk: 5000 } }, north: { c6: {}, g7: {} } }).play('attack c3 c6');
    expect(await marked(game.view())).toEqual(['c4', 'c5', 'c6']);
  });

  it('keeps damage with the piece that took it', async () => {
    const view = position({ south: { c3: {} }, north: { c5: {} } })
      .play('attack c3 c5', 'end', 'move c5 f5')
      .view();
    const previous = view.trail.previous.filter(({ type }) => type !== 'damage');
    expect(await changedSquares({ ...view, trail: { ...view.trail, previous } }, view)).toEqual(['f5']);
  });
});

describe('a chosen piece', () => {
  const knight = {
    move: { pattern: '+ 1', cost: 10 },
    attack: { pattern: 'x 2', cost: 20 },
    ability: { effect: 'blast', amount: 300, cost: 10, range: '+ 3' },
  } as const;
  const spec = { terrain: { c4: 'whirlpool' }, south: { d4: knight }, north: { e5: {}, d7: {} } } as const;
  const choices = (view: View) => board(view, { focus: 'd4' }).alt.replace(/.*Chosen: d4\. ?/, '');

  it('lights the squares that it can reach, and marks each kind in its own way', async () => {
    const squares = await squaresIn(position(spec).view('south'), { focus: 'd4' });
    const empty = allSquares({ width: 8, height: 8 }).filter((at) => !/a1|a8|h8|d4|e5|d7|c4/.test(at));
    const isLit = (at: Square) => squares(at).toSorted((one, other) => other - one)[400] > 170;
    const hasDot = (at: Square) => squares(at).filter((value) => value > 245).length > 200;
    expect(empty.filter(isLit).sort()).toEqual(['b2', 'b6', 'c3', 'c5', 'd3', 'd5', 'e3', 'e4', 'f2']);
    expect(empty.filter(hasDot).sort()).toEqual(['d3', 'd5', 'e4']);
    expect(hasDot('c4')).toBe(false);
    expect(shareChanged(squares('e5'), squares('d7'))).toBeGreaterThan(0.15);
  });

  it('has its choices in the alt text', () => {
    expect(choices(position(spec).view('south'))).toBe('Move: d5, e4, d3. Fatal move: c4. Target: e5. Ability: d7.');
  });

  it('is not offered what it has done, or cannot pay for', () => {
    expect(
      choices(
        position({ ...spec, ap: 30 })
          .play('attack d4 e5', 'ability d4 d7')
          .view('south'),
      ),
    ).toBe('');
    expect(choices(position({ ...spec, ap: 10 }).view('south'))).toBe('Move: d5, e4, d3. Fatal move: c4. Ability: d7.');
  });

  it('shows what it could do once summoned', () => {
    const waiting = position({ ...spec, ap: 0, south: { d4: { ...knight, capsule: 'closed' } } });
    expect(choices(waiting.view('south'))).toBe(choices(position(spec).view('south')));
  });

  it('is ignored if the square is empty', async () => {
    const view = position(spec).view('south');
    expect(await looksSame(board(view, { focus: 'g2' }), board(view))).toBe(true);
  });
});

describe('set-up', () => {
  const draft = { symbol: 'd1', capsules: [{ monster: 'dew-frog', at: 'c2' }] };

  it('shows a partial draft to its seat', async () => {
    const view = newMatch().view('south');
    const [bare, drafted] = await Promise.all([squaresIn(view), squaresIn(view, { draft })]);
    expect(allSquares(sizeOf(view.map)).filter((at) => shareChanged(bare(at), drafted(at)) > 0.02)).toEqual([
      'd1',
      'c2',
    ]);
    expect(board(view, { draft }).alt).toContain('Dew Frog in its capsule c2');
  });

  it('shows a spectator no draft', async () => {
    const view = newMatch().view();
    expect(await looksSame(board(view, { draft }), board(view))).toBe(true);
  });

  it('says who is ready', async () => {
    const view = newMatch().play({ type: 'deploy-suggested' }).view();
    expect(board(view).alt).toBe('Capsule Monsters on Yard, during set-up. Ann (Ready). Bob (Setting up).');
    expect(await looksSame(board(view), board(newMatch().view()))).toBe(false);
  });
});

describe('alt text', () => {
  const view = position({ south: { c3: { hpLeft: 750 } } })
    .play('move c3 c4')
    .view();

  it('sums up the position', () => {
    expect(board(view).alt).toBe(
      'Capsule Monsters on Yard, turn 1 of 40. Ann to play. Ann (90 AP): Symbol a1, 3000 HP; Plain c4, 750 HP. ' +
        'Bob (50 AP): Symbol a8, 3000 HP; a closed capsule on h8. Latest: c3 to c4.',
    );
  });

  it('is in the picture’s language, with a seat’s title for a name that cannot be drawn', () => {
    expect(board(view, { words: wordsIn('ru'), names: { south: '李雷', north: 'Bob' } }).alt).toContain('Ходит Юг.');
  });

  it.each(LANGUAGES)('tells every result apart in %s', (language) => {
    const alts = RESULT_REASONS.map(
      (reason) => board({ ...view, phase: 'over', result: { winners: [], reason } }, { words: wordsIn(language) }).alt,
    );
    expect(new Set(alts).size).toBe(RESULT_REASONS.length);
  });
});
