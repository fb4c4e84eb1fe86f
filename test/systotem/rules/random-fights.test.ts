import { describe, expect, it } from 'vitest';
import { eventsFor, occupantOf, SPECTATOR, seated } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { isFreeForm } from '../../../src/games/systotem/combat/actions.ts';
import { combat } from '../../../src/games/systotem/combat/game.ts';
import { viaJson } from '../../conformance/walk.ts';
import { changeSecrets, meddling, randomFight, randomSetup, strayActions } from './random-fights.ts';

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Whatever is said of an NPC in these, at any depth. */
function fieldsAboutNpcs(value, found = new Set()) {
  if (typeof value !== 'object' || value === null) return found;
  const add = (part) => JSON.stringify(part ?? {}, (field, inner) => found.add(field) && inner);
  if (value.who?.npc) for (const part of ['roll', 'shape', 'change', 'before', 'after']) add(value[part]);
  // The harm that an NPC does is its target's business.
  if (value.who?.npc) for (const field of Object.keys(value).filter((key) => key !== 'harm')) found.add(field);
  if (value.target?.npc) add([value.defence, value.soak, value.harm && { harm: true }]);
  for (const part of Object.values(value)) fieldsAboutNpcs(part, found);
  return found;
}

describe.each([
  ['pool', 'declared'],
  ['pool', 'turns'],
  ['flat', 'declared'],
  ['flat', 'turns'],
])('random fights under %s and %s', (dice, order) => {
  const fights = [undefined, undefined, meddling, meddling].map((meddle, number) => {
    const seed = `${dice}-${order}-${number}`;
    return randomFight(randomSetup(dice, order, new Stream(`${seed}/setup`)), seed, meddle);
  });
  const steps = fights.flatMap((fight) => fight.steps);
  const sample = steps.filter((_, index) => index % Math.ceil(steps.length / 60) === 0);
  const players = (state) => [
    SPECTATOR,
    ...state.fighters.filter(({ sheet }) => !sheet.npc).map(({ seat }) => seated(seat)),
  ];

  it('end, and always await someone until then', () => {
    for (const { final } of fights)
      expect([combat.result(final)?.reason, combat.waitingOn(final)]).toEqual(['ended', []]);
    expect(steps.filter(({ state }) => combat.waitingOn(state).length === 0)).toEqual([]);
  });

  it('replay to the same states and events, stored as JSON at every step', () => {
    for (const { seed, steps: log } of fights) {
      for (const { state, actor, action, applied, position } of log.slice(0, 60)) {
        const [stored, asked] = [
          combat.schemas.state.parse(viaJson(state)),
          combat.schemas.action.parse(viaJson(action)),
        ];
        expect(viaJson(combat.apply(stored, actor, asked, new Stream(seed, position)))).toEqual(viaJson(applied));
      }
    }
  });

  it('apply an ordinary move if and only if it is listed, and every harmless one', () => {
    const random = new Stream('listed');
    for (const { state } of sample) {
      for (const actor of state.fighters.map(({ seat }) => seated(seat))) {
        const listed = combat.legalActions(state, actor);
        for (const action of [...listed.filter((_, index) => index % 5 === 0), ...strayActions(state, random)]) {
          const applies = combat.apply(state, actor, action, random).ok;
          expect([isFreeForm(action), applies]).toEqual([false, listed.some((each) => same(each, action))]);
        }
      }
      for (const { seat, harmless } of combat.waitingOn(state).filter((each) => each.seat !== 'gm')) {
        expect(combat.legalActions(state, occupantOf(seat))).toContainEqual(harmless);
      }
    }
  });

  it("show a player the same view, moves and refusals whatever an NPC's secrets are", () => {
    const random = new Stream('secrets');
    for (const { state } of sample) {
      for (const viewer of players(state)) {
        const strays = viewer.kind === 'seat' ? strayActions(state, random) : [];
        const seen = (each) => {
          const refusals = strays
            .map((stray) => combat.apply(each, viewer, stray, random))
            .map((outcome) => outcome.ok || outcome);
          return JSON.stringify([
            combat.view(each, viewer),
            combat.legalActions(each, viewer),
            combat.waitingOn(each),
            refusals,
          ]);
        };
        expect(seen(changeSecrets(state, viewer, random))).toBe(seen(state));
      }
    }
  });

  it("tell an NPC's figures to the GM alone", () => {
    const SECRET = [
      'detail',
      'harm',
      'figures',
      'lifeLost',
      'change',
      'modifier',
      'plannedSkill',
      'against',
      'deed',
      'stance',
      'sheet',
    ];
    const told = (viewersOf) => {
      const events = steps.flatMap(({ state, applied }) =>
        viewersOf(state).map((viewer) => eventsFor(viewer, applied.events)),
      );
      const fields = fieldsAboutNpcs(events);
      return SECRET.filter((field) => fields.has(field));
    };
    expect(told(players)).toEqual([]);
    expect(told(() => [{ kind: 'gm' }])).toEqual(expect.arrayContaining(SECRET.slice(0, 4)));
  });

  it('call an action free to undo only if it rolled nothing and hung on no secret', () => {
    const random = new Stream('undo');
    const free = steps.filter(({ applied }) => applied.freeToUndo);
    expect(free.length).toBeGreaterThan(0);
    for (const { state, actor, action, applied, drew } of free) {
      const twin = combat.apply(changeSecrets(state, actor, random), actor, action, random);
      expect([drew, combat.view(twin.state, actor)]).toEqual([false, combat.view(applied.state, actor)]);
    }
  });
});
