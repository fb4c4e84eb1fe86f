import { describe, expect, test } from 'vitest';
import { capsuleContent } from '../../../src/content/capsule.ts';
import { SPECTATOR, seated } from '../../../src/engine/game.ts';
import { pick } from '../../../src/engine/random.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { levelsOf } from '../../../src/games/capsule/content.ts';
import { capsule } from '../../../src/games/capsule/game.ts';
import { allSquares, SIDES } from '../../../src/games/capsule/squares.ts';
import { newMatch, position, withId } from './position.ts';

const { maps, monsters } = capsuleContent();

/** Every fifth state of a random match on each map, with its first three and its last. */
const STATES = maps.flatMap((map, index) => {
  const random = new Stream(map.id);
  const states = [newMatch({ map, attacks: index % 2 ? 'paid' : 'once' }).state];
  for (let [state] = states; !state.result; states.push(state)) {
    const actor = seated(capsule.waitingOn(state)[0].seat);
    state = capsule.apply(state, actor, pick(random, capsule.legalActions(state, actor)), random).state;
  }
  return states.filter((state, step) => step < 3 || step % 5 === 0 || state.result);
});

describe('legal actions', () => {
  test('they are exactly the orders that are not refused', () => {
    const random = new Stream('orders');
    const squares = allSquares({ width: 8, height: 8 });
    const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();
    for (const state of STATES.filter(({ active }) => active)) {
      const actor = seated(state.active);
      const orders = state.pieces.flatMap(({ at: from }) => [
        { type: 'summon', at: from },
        ...squares.flatMap((to) => [
          { type: 'move', from, to },
          { type: 'attack', from, target: to },
          { type: 'ability', from, target: to },
        ]),
      ]);
      const before = JSON.stringify(state);
      const allowed = [...orders, { type: 'end' }].filter((order) => capsule.apply(state, actor, order, random).ok);
      expect(sorted(capsule.legalActions(state, actor))).toEqual(sorted(allowed));
      expect(JSON.stringify(state)).toBe(before);
    }
  });
});

test('a state comes back unchanged through JSON and its schema', () => {
  for (const state of STATES)
    expect(capsule.schemas.state.parse(JSON.parse(JSON.stringify(state)))).toStrictEqual(state);
});

describe('a guess', () => {
  test('it gives the same view and the same actions, with legal teams', () => {
    const random = new Stream('guesses');
    for (const state of STATES) {
      for (const viewer of [...SIDES.map(seated), SPECTATOR]) {
        const guessed = capsule.guess(capsule.view(state, viewer), random);
        expect(capsule.view(guessed, viewer)).toEqual(capsule.view(state, viewer));
        if (viewer.kind === 'seat')
          expect(capsule.legalActions(guessed, viewer)).toEqual(capsule.legalActions(state, viewer));
        for (const side of state.active ? SIDES : []) {
          const team = [...guessed.pieces, ...guessed.fallen].filter(({ seat, monster }) => seat === side && monster);
          expect(new Set(team.map(({ monster }) => monster)).size).toBe(4);
          expect(levelsOf(team.map(({ monster }) => withId(monsters, monster)))).toBeLessThanOrEqual(18);
        }
      }
    }
  });

  test('it fills a capsule with any monster that the levels seen leave room for', () => {
    const north = { b7: 'sky-wyvern', c7: 'cinder-dragon', d7: 'dew-frog', e7: { is: 'ember-imp', capsule: 'closed' } };
    const view = position({ north }).view('south');
    const random = new Stream('guesses');
    const held = Array.from(
      { length: 30 },
      () => capsule.guess(view, random).pieces.find(({ at }) => at === 'e7').monster,
    );
    expect(new Set(held)).toEqual(new Set(['ember-imp', 'spark-sprite']));
  });
});

describe('the score', () => {
  const south = ({ state }) => capsule.score(state, 'south');

  test('the two sides share 1, and only a result gives all of it to one', () => {
    for (const state of STATES) {
      const scores = SIDES.map((side) => capsule.score(state, side));
      expect(scores[0] + scores[1]).toBeCloseTo(1);
      if (state.result?.winners.length) expect(capsule.score(state, state.result.winners[0])).toBe(1);
      else expect(Math.min(...scores)).toBeGreaterThan(0);
    }
  });

  test('an even position and a draw are worth a half', () => {
    expect(south(position({ ap: 50 }))).toBe(0.5);
    expect(south(position({ turn: 40 }).play('end'))).toBe(0.5);
  });

  test.each(['summon b2', 'move c3 c4', 'attack c3 c6'])('"%s" is worth its AP', (step) => {
    const start = position({ south: { b2: { is: 'sky-wyvern', capsule: 'closed' }, c3: {} }, north: { c6: {} } });
    expect(south(start.play(step))).toBeGreaterThan(south(start));
  });
});
