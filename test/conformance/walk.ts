/** Seeded random matches, kept step by step. */
import { occupantOf } from '../../src/engine/game.ts';
import { pick } from '../../src/engine/random.ts';
import { Stream } from '../../src/engine/stream.ts';

const MOST_ACTIONS = 5000;

/**
 * Every state is frozen, so rules that change what they are given throw. `meddle` may offer an actor and a free-form
 * action in place of a listed one, which is dropped if it is refused.
 */
export function randomMatch(game, setup, seed: string, meddle = (_state, _random) => undefined) {
  const chance = new Stream(seed);
  const choices = new Stream(`${seed}/choices`);
  const steps = [];
  let state = frozen(game.setup(setup, chance).state);
  while (!game.result(state) && steps.length < MOST_ACTIONS) {
    const meddling = meddle(state, choices);
    const actor = meddling?.actor ?? occupantOf(pick(choices, game.waitingOn(state)).seat);
    const action = meddling?.action ?? pick(choices, game.legalActions(state, actor));
    const { position } = chance;
    const applied = game.apply(state, actor, action, chance);
    if (!applied.ok && meddling) continue;
    if (!applied.ok) throw new Error(`${seed}: ${JSON.stringify(action)} is listed, but refused: ${applied.reason}`);
    steps.push({ state, actor, action, applied, position, drew: chance.position > position });
    state = frozen(applied.state);
  }
  return { seed, setup, steps, final: state };
}

export function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

export function viaJson(value) {
  return JSON.parse(JSON.stringify(value));
}
