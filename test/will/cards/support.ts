import { willContent } from '../../../src/content/will.ts';
import { priceOf, writtenCost } from '../../../src/games/will/vocabulary/terms.ts';
import { position, trick, unit } from '../rules/position.ts';

export const ours = (id: string) => willContent().cards.find((card) => card.id === id);

export const WEAK = unit(100, 100);
export const WALL = unit(100, 3000);
export const GIANT = unit(3000, 3000);
export const FLIER = unit(100, 3000, 'flying');
/** Destroys every resonator of the player who plays it. */
export const PURGE = trick('purge', { do: 'destroy', card: { all: { type: ['resonator'], controller: 'you' } } });
export const SLAY = trick('slay', { do: 'destroy', card: { target: { type: ['resonator', 'j-ruler'] } } });

/** Stones that pay a cost exactly, with `extra` more. */
export function willFor(cost, extra = 0) {
  const { symbols, free } = priceOf(cost);
  return writtenCost({ symbols, free: free + extra });
}

/** South holds the card, and just the will for it unless more is given. */
export function holding(card, { south = {}, ...rest } = {}) {
  return position({ south: { will: willFor(card.cost), ...south, hand: [card, ...(south.hand ?? [])] }, ...rest });
}

/** Gives each choice when it is asked for. The game makes some by itself, where there is one option. */
export function answering(match, ...choices) {
  for (const choice of choices) {
    if (!match.state.decision) match.settle();
    if (match.state.decision) match.choose(choice);
  }
  return match.settle();
}

export const played = (card, sides?, ...choices) => answering(holding(card, sides).play(card), ...choices);

/** The card has been played, and it is south's next Main phase. */
export const established = (card, sides?, ...choices) =>
  played(card, sides, ...choices)
    .nextTurn()
    .nextTurn();

export function judged(ruler, { south = {}, ...rest } = {}, ...choices) {
  const match = position({ south: { ruler, will: willFor(ruler.judgment.cost.will), ...south }, ...rest });
  return answering(match.judge(), ...choices);
}

export function called(stone, { south = {}, ...rest } = {}, ...choices) {
  return answering(position({ south: { stones: [stone], ...south }, ...rest }).call(), ...choices);
}

/** A face's figures, as `Match.figures` writes them, after a change. */
export const plus = ({ atk, def }, moreAtk = 0, moreDef = 0) => `${atk + moreAtk}/${def + moreDef}`;
export const lives = (match) => [match.life('south'), match.life('north')];
export const willOf = (match) => match.view().players.south.available;
export const can = (match, action) => match.refusal(action) === undefined;
