/** Seeded random matches over decks that are dealt from a list of cards, those that were never played first. */
import { seated } from '../../../src/engine/game.ts';
import { pick, shuffled } from '../../../src/engine/random.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { will } from '../../../src/games/will/game.ts';
import type { Card } from '../../../src/games/will/vocabulary/card.ts';
import { card } from '../rules/position.ts';

const MOST_STEPS = 20_000;

/** Any deck can pay for its cards with these. */
const WELL = card('well', 'stone', {
  abilities: [
    {
      kind: 'activated',
      cost: { rest: true },
      effects: Array(3).fill({ do: 'produce', will: ['light', 'fire', 'water', 'wind', 'darkness', 'moon', 'time'] }),
    },
  ],
});

export function playRandomly(cards: Card[], matches: number) {
  const random = new Stream('real-cards');
  const unplayed = new Set(cards.map(({ id }) => id));
  const some = (types: string[], count: number) => {
    const all = shuffled(
      random,
      cards.filter(({ type }) => types.includes(type)),
    );
    const fresh = all.filter(({ id }) => unplayed.has(id)).slice(0, Math.ceil(count * 0.6));
    return Array.from({ length: count }, (_, index) => fresh[index] ?? all[index % all.length]);
  };
  const deck = () => ({
    ruler: some(['ruler'], 1)[0],
    main: some(['resonator', 'chant', 'addition', 'regalia'], 40),
    stones: [...some(['stone'], 6), ...Array(8).fill(WELL)],
  });

  let steps = 0;
  let longest = 0;
  for (let match = 0; match < matches; match++) {
    const decks = { south: deck(), north: deck() };
    const responses = match % 2 ? 'fast' : 'discreet';
    let { state } = will.setup({ decks, pool: [], firstDraw: 'draw', responses }, random);
    for (let step = 1; !will.result(state); step++) {
      if (step > MOST_STEPS) throw new Error(`Match ${match} has not ended after ${MOST_STEPS} steps`);
      const actor = seated(will.waitingOn(state)[0].seat);
      const action = eagerly(will.legalActions(state, actor), random);
      const applied = will.apply(state, actor, action, random);
      if (!applied.ok) throw new Error(`Match ${match} refused ${JSON.stringify(action)}: ${applied.reason}`);
      state = applied.state;
      for (const { event } of applied.events) if (event.type === 'played') unplayed.delete(event.source.card);
      for (const piece of state.field) unplayed.delete(piece.card);
      if (step % 50 === 0) will.schemas.state.parse(JSON.parse(JSON.stringify(state)));
      steps++;
      longest = Math.max(longest, step);
    }
  }
  return { steps, longest, unplayed: [...unplayed] };
}

/** Ending the turn as often as anything else would leave most cards in hand. */
function eagerly(actions, random) {
  const plays = actions.filter(({ type }) => type === 'call' || type === 'play');
  return pick(random, plays.length > 0 ? pick(random, [plays, plays, actions]) : actions);
}
