/** What the conformance suite needs of the rules. */
import { seated } from '../../../src/engine/game.ts';
import { pick, shuffled } from '../../../src/engine/random.ts';
import { will } from '../../../src/games/will/game.ts';
import { SIDES, SKIP_POINTS, STOPS } from '../../../src/games/will/parts.ts';
import { distinct, textAt } from '../../../src/games/will/pieces.ts';
import { DESTINATIONS } from '../../../src/games/will/vocabulary/terms.ts';
import { namesOf } from './position.ts';

/** A second copy of a card in a hand or a graveyard, and a will ability, can be played although they are not listed. */
export function strayActions(state, random) {
  const piles = SIDES.flatMap((seat) => [...distinct(state[seat].hand), ...distinct(state[seat].graveyard)]);
  const piece = () => pick(random, random.below(3) || piles.length === 0 ? state.field : piles);
  const orders = Array.from({ length: 4 }, () => {
    const [source, ability] = [piece(), random.below(2)];
    const isWill = textAt(state, source).willAbilities.some(({ index }) => index === ability);
    return [
      { type: 'play', card: piles.length > 0 ? pick(random, piles).id : 0 },
      { type: 'activate', card: source.id, ability: isWill ? 9 : ability },
      { type: 'attack', attacker: piece().id, target: random.below(2) ? pick(random, SIDES) : piece().id },
      { type: 'block', blocker: piece().id },
      { type: 'choose', option: random.below(8) },
    ];
  });
  return [...['call', 'judgment', 'pass', 'end', 'done'].map((type) => ({ type })), ...orders.flat()];
}

/** Every deck is shuffled, and another's hand is dealt afresh, unless a choice that is under way may name its cards. */
export function changeSecrets(state, viewer, random) {
  const changed = { ...state };
  for (const seat of SIDES) {
    const player = state[seat];
    const isNamed =
      state.announcing?.item.seat === seat ||
      state.decision?.options.some(({ piece }) => piece?.owner === seat && ['hand', 'deck'].includes(piece.zone));
    const redealt = seat === viewer.seat || isNamed ? [] : player.hand;
    const cards = shuffled(random, [...redealt.map(({ card }) => card), ...player.deck]);
    const hand = player.hand.map((piece) => (redealt.includes(piece) ? { ...piece, card: cards.pop() } : piece));
    changed[seat] = { ...player, hand, deck: cards, stones: shuffled(random, player.stones) };
  }
  return changed;
}

/** A card that is shown and hidden again in one action is in no later view. Nor is what a look finds. */
export function disclosedBy(events) {
  return events.filter(
    ({ type, how }) => ['revealed', 'played', 'called'].includes(type) || (type === 'saw' && how === 'looked'),
  );
}

const FREE_FORM = ['choose-all', 'withdraw', 'default', 'battle', 'stops', 'skip', 'manual'];

export const freeForm = {
  /** Whether an action may apply without being listed. */
  includes: (action) => FREE_FORM.includes(action.type) || action.type === 'activate' || 'with' in action,

  meddle(state, random) {
    if (random.below(5) > 0) return undefined;
    const seat = random.below(4) ? will.waitingOn(state)[0].seat : pick(random, SIDES);
    const card = pick(random, random.below(3) ? state.field : [...state.field, ...state[seat].hand, ...state.chase]).id;
    const action = pick(random, [
      { type: 'choose-all', options: [random.below(3)] },
      { type: 'withdraw' },
      { type: 'default' },
      { type: 'battle' },
      { type: 'activate', card, ability: 0 },
      { type: 'stops', stops: STOPS.filter(() => random.below(5) === 0) },
      { type: 'skip', skip: { until: pick(random, SKIP_POINTS), noBlocks: random.below(2) === 0 } },
      ...Array.from({ length: 4 }, () => ({ type: 'manual', step: manualStep(state, seat, card, random) })),
    ]);
    return { actor: seated(seat), action };
  },
};

function manualStep(state, actor, card, random) {
  const [seat, to, deck] = [pick(random, SIDES), pick(random, DESTINATIONS), pick(random, ['deck', 'stones'])];
  const [count, amount, reveal] = [1 + random.below(2), (random.below(7) - 3) * 100, random.below(2) === 0];
  return pick(random, [
    { do: 'move', card, to },
    ...['destroy', 'rest', 'recover', 'cancel', 'control', 'flip', 'reveal', 'announce'].map((kind) => ({
      do: kind,
      card,
    })),
    { do: 'attach', card, host: pick(random, state.field).id },
    { do: pick(random, ['draw', 'discard-random']), seat, count },
    { do: 'top', seat, deck, count, to },
    { do: 'look', deck, count, reveal },
    { do: 'search', card: state[actor][deck].toSorted()[0] ?? 'none', to, reveal, shuffle: true },
    { do: 'shuffle', deck },
    { do: 'reveal' },
    { do: 'damage', to: reveal ? seat : card, amount },
    { do: 'life', seat, amount },
    { do: 'figures', card, atk: amount, def: 100, gain: ['flying'], until: pick(random, ['turn', 'always']) },
    { do: 'counters', card, counter: pick(random, ['+100/+100', 'ember']), count },
    { do: 'token', token: { names: namesOf('Wisp'), atk: 100, def: 100 }, count },
    { do: 'produce', will: 'fire', count },
    { do: 'pay', will: count },
  ]);
}
