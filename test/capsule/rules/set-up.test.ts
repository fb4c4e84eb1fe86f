import { describe, expect, test } from 'vitest';
import { capsuleContent } from '../../../src/content/capsule.ts';
import { eventsFor, SPECTATOR, seated } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { levelsOf } from '../../../src/games/capsule/content.ts';
import { capsule } from '../../../src/games/capsule/game.ts';
import { addableMonsters, defaultDeployment, suggestDeployment } from '../../../src/games/capsule/team.ts';
import { summoningArea } from '../../../src/games/capsule/terrain.ts';
import { named, newMatch, withId } from './position.ts';

const { monsters, maps } = capsuleContent();
/** Levels 1, 4, 5 and 8. */
const TEAM = ['ember-imp', 'gale-harpy', 'storm-wolf', 'sky-wyvern'];
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const levels = (ids) => levelsOf(ids.map((id) => withId(monsters, id)));

function deploy(team = TEAM, [symbol, ...squares] = ['d1', 'a1', 'b2', 'g2', 'h1', 'e1']) {
  return { type: 'deploy' as const, symbol, capsules: team.map((monster, index) => ({ monster, at: squares[index] })) };
}

describe('a team', () => {
  test('C1 C3: a side starts with four closed capsules and a Symbol, where it put them', () => {
    const { pieces } = newMatch().play(deploy()).state;
    expect(pieces).toMatchObject([
      { at: 'a1', monster: 'ember-imp', capsule: 'closed', hp: withId(monsters, 'ember-imp').hp },
      { at: 'd1', kind: 'symbol' },
      { at: 'h1', monster: 'sky-wyvern', capsule: 'closed' },
      { at: 'b2', monster: 'gale-harpy', capsule: 'closed' },
      { at: 'g2', monster: 'storm-wolf', capsule: 'closed' },
    ]);
  });

  test('C2: 18 levels are allowed, and 19 are not', () => {
    expect(newMatch().refusal(deploy())).toBeUndefined();
    expect(newMatch().refusal(deploy(TEAM.with(0, 'puffcap')))).toEqual({
      reason: 'too-many-levels',
      levels: 19,
      most: 18,
    });
  });

  test.each([
    [TEAM.slice(1), { reason: 'team-size', count: 3, size: 4 }],
    [[...TEAM, 'dew-frog'], { reason: 'team-size', count: 5, size: 4 }],
    [TEAM.with(1, 'ember-imp'), { reason: 'duplicate-monster', monster: 'ember-imp' }],
    [TEAM.with(1, 'constructor'), { reason: 'unknown-monster', monster: 'constructor' }],
  ])('C2: %j is not four different monsters', (team, refusal) => {
    expect(newMatch().refusal(deploy(team))).toEqual(refusal);
  });

  test('only monsters that leave a way to finish within 18 levels can be added', () => {
    const addable = (...chosen) => addableMonsters(monsters, chosen).map(({ id }) => id);
    expect(addable()).toHaveLength(24);
    expect(addable('sky-wyvern', 'cinder-dragon')).toEqual(['ember-imp', 'dew-frog', 'spark-sprite']);
    expect(addable('sky-wyvern', 'cinder-dragon', 'dew-frog')).toEqual(['ember-imp', 'spark-sprite']);
    expect(addable('sky-wyvern', 'cinder-dragon', 'puffcap')).toEqual([]);
    expect(addable(...TEAM)).toEqual([]);
  });
});

describe('placement', () => {
  test.each([
    [['d3', 'a1', 'b1', 'c1', 'd1'], { reason: 'outside-summoning-area', square: 'd3', first: 'a1', last: 'h2' }],
    [['d1', 'a1', 'b1', 'c1', 'a8'], { reason: 'outside-summoning-area', square: 'a8', first: 'a1', last: 'h2' }],
    [['d1', 'a1', 'b1', 'c1', 'i1'], { reason: 'off-board', square: 'i1', last: 'h8' }],
    [['d1', 'a1', 'b1', 'c1', 'd1'], { reason: 'square-shared', square: 'd1' }],
  ])('C3: %j is refused to south', (squares, refusal) => {
    expect(newMatch().refusal(deploy(TEAM, squares))).toEqual(refusal);
  });

  test('C3: the summoning areas are the two rows nearest each side', () => {
    const map = { rows: Array(6).fill('.....') };
    expect(summoningArea(map, 'south').join(' ')).toBe('a1 b1 c1 d1 e1 a2 b2 c2 d2 e2');
    expect(summoningArea(map, 'north').join(' ')).toBe('a5 b5 c5 d5 e5 a6 b6 c6 d6 e6');
  });

  test('the default placement uses the same squares for any team', () => {
    for (const team of [TEAM, ['puffcap', 'dew-frog', 'tomb-king', 'snapvine']]) {
      expect({ type: 'deploy', ...defaultDeployment(maps[0], 'north', team) }).toEqual(
        deploy(team, ['e8', 'c7', 'd7', 'e7', 'f7']),
      );
    }
  });

  test.each([5, 12])('the default and the suggested placement fit a map %i squares a side', (size) => {
    const map = { id: 'odd', names: named('Odd'), rows: Array(size).fill('.'.repeat(size)) };
    const defaults = capsule.seats.map((side) => ({ type: 'deploy', ...defaultDeployment(map, side, TEAM) }));
    expect(newMatch({ map }).play(...defaults).state.pieces).toHaveLength(10);
    expect(newMatch({ map }).play('deploy-suggested', 'deploy-suggested').state.pieces).toHaveLength(10);
  });
});

describe('the secret set-up', () => {
  test('C3: both sides are awaited, and either may go first', () => {
    const match = newMatch();
    const harmless = { type: 'deploy-suggested' };
    expect(capsule.waitingOn(match.state)).toEqual([
      { seat: 'south', harmless },
      { seat: 'north', harmless },
    ]);
    expect(capsule.legalActions(match.state, seated('north'))).toEqual([harmless]);
    expect(match.refusal('deploy-suggested', seated('north'))).toBeUndefined();
  });

  test('C3: others learn only that a side is ready', () => {
    const match = newMatch().play(deploy());
    expect(match.view('south').pieces).toHaveLength(5);
    for (const viewer of [seated('north'), SPECTATOR, { kind: 'gm' as const }]) {
      const view = capsule.view(match.state, viewer);
      expect(view).toMatchObject({ phase: 'setup', ready: { south: true, north: false }, pieces: [] });
      expect(eventsFor(viewer, match.told)).toEqual([{ type: 'ready', seat: 'south' }]);
    }
    expect(eventsFor(seated('south'), match.told)[0]).toEqual({ ...deploy(), type: 'deployed', seat: 'south' });
  });

  test('a side deploys once, and then waits', () => {
    const match = newMatch().play(deploy());
    expect(match.refusal('deploy-suggested', seated('south'))).toEqual({ reason: 'already-deployed' });
    expect(match.refusal('summon a1', seated('south'))).toEqual({ reason: 'still-setting-up' });
    expect(capsule.legalActions(match.state, seated('south'))).toEqual([]);
  });

  test('C3: a coin picks the starter once both are ready', () => {
    const starters = seeds(100).map((seed) => {
      const match = newMatch({ seed }).play('deploy-suggested', 'deploy-suggested');
      const seat = match.state.active;
      expect(match.events().slice(-2)).toEqual([
        { type: 'coin-tossed', starter: seat },
        { type: 'turn-started', turn: 1, seat, ap: 100 },
      ]);
      return seat;
    });
    expect(Math.abs(starters.filter((side) => side === 'south').length - 50)).toBeLessThan(15);
  });

  test('C3: suggested teams have 17 or 18 levels, and between them use every monster', () => {
    const teams = seeds(200).map((seed) =>
      suggestDeployment(newMatch().state, 'south', new Stream(seed)).capsules.map(({ monster }) => monster),
    );
    expect(new Set(teams.map(levels))).toEqual(new Set([17, 18]));
    expect(new Set(teams.flat()).size).toBe(24);
  });

  test('C3: the suggested squares are the same whatever the team turns out to be', () => {
    const squares = (roster) =>
      newMatch({ monsters: roster })
        .play('deploy-suggested')
        .state.pieces.map(({ at }) => at);
    expect(squares(monsters.slice(0, 6))).toEqual(squares(monsters));
  });

  test('a team is suggested even from a roster that allows only one', () => {
    const giants = Array.from({ length: 60 }, (_, index) => ({
      ...withId(monsters, 'sky-wyvern'),
      id: `giant-${index}`,
    }));
    const small = ['gale-harpy', 'snapvine', 'storm-wolf', 'maze-bull'];
    const match = newMatch({ monsters: [...giants, ...small.map((id) => withId(monsters, id))] });
    const team = match.play('deploy-suggested').state.pieces.flatMap((piece) => piece.monster ?? []);
    expect(team.sort()).toEqual(small.sort());
  });

  test('a deployment can be undone unless it drew a suggestion or tossed the coin', () => {
    const first = newMatch().play(deploy());
    expect(first.freeToUndo).toBe(true);
    expect(first.play(deploy(TEAM, ['d8', 'a8', 'b7', 'g7', 'h8'])).freeToUndo).toBe(false);
    expect(newMatch().play('deploy-suggested').freeToUndo).toBe(false);
  });
});
