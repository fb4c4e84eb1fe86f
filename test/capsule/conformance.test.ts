import { capsuleModule } from '../../commands/capsule/module.ts';
import { capsuleContent } from '../../src/content/capsule.ts';
import { pick, shuffled } from '../../src/engine/random.ts';
import { newCapsule } from '../../src/games/capsule/pieces.ts';
import { allSquares } from '../../src/games/capsule/squares.ts';
import { describeConformance } from '../conformance/suite.ts';

const SQUARES = [...allSquares({ width: 8, height: 8 }), 'i1', 'a9', '', 'nowhere'];

describeConformance({
  module: capsuleModule,
  options: capsuleContent().maps.flatMap(({ id }) => [{ map: id }, { map: id, attacks: 'paid', turns: 24 }]),

  strayActions(state, random) {
    const occupied = ['c2', ...state.pieces.map(({ at }) => at)];
    const square = () => pick(random, random.below(3) ? occupied : SQUARES);
    const orders = Array.from({ length: 8 }, () => [
      { type: 'summon', at: square() },
      { type: 'move', from: square(), to: pick(random, SQUARES) },
      { type: 'attack', from: square(), target: square() },
      { type: 'ability', from: square(), target: square() },
    ]);
    return [{ type: 'end' }, { type: 'deploy-suggested' }, ...orders.flat()];
  },

  /** Other monsters go into the closed capsules. During set-up, a side's squares are secret too. */
  changeSecrets(state, viewer, random) {
    if (state.result) return state;
    const used = [...state.pieces, ...state.fallen].map(({ monster }) => monster);
    const spare = shuffled(
      random,
      state.monsters.filter(({ id }) => !used.includes(id)),
    );
    const pieces = state.pieces.map((piece) => {
      if (piece.seat === viewer.seat) return piece;
      const at = state.active === null ? `${'hgfedcba'['abcdefgh'.indexOf(piece.at[0])]}${piece.at[1]}` : piece.at;
      return piece.capsule === 'closed' ? newCapsule(piece.seat, at, spare.pop()) : { ...piece, at };
    });
    return { ...state, pieces };
  },
});
