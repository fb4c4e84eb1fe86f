/** A state that fits a view. The opponent's unseen cards come from the public pool, never from their deck. */
import { pick, type Random, shuffled } from '../../engine/random.ts';
import { DECISION_KINDS, type Decision, type Piece, SIDES, type Side } from './parts.ts';
import { newPiece } from './pieces.ts';
import { chosenCards } from './run.ts';
import type { Player, State } from './state.ts';
import { cardOf, type View } from './view.ts';
import { courseOf, standingOf } from './viewing.ts';
import type { Card } from './vocabulary/card.ts';
import type { DeckName } from './vocabulary/terms.ts';

const names = { en: '?', fr: '?', es: '?', ru: '?' };
/** What stands in when the pool has nothing suitable. */
const UNKNOWN: Record<DeckName, Card> = {
  deck: { id: 'unknown', names, type: 'resonator', cost: 2, atk: 500, def: 500 },
  stones: { id: 'unknown', names, type: 'stone' },
};
const unknownKey = (deck: DeckName): string => `?${deck}`;

export function guess(view: View, random: Random): State {
  const { mine } = view;
  let spareId = view.nextId + SPARE_IDS;
  const [south, north] = SIDES.map((seat) => {
    const { handSize, deckSize, stonesSize } = view.players[seat];
    const lifted = (deck: DeckName): number =>
      view.aside?.owner === seat && view.aside.deck === deck ? view.aside.count - view.aside.pieces.length : 0;
    const hidden = (deck: DeckName, size: number): string[] =>
      mine?.seat === seat ? shuffled(random, mine.unseen[deck]) : drawn(view, seat, deck, size + lifted(deck), random);
    const shown = chosenCards(mine?.decision?.options ?? []).filter(
      (piece) => piece.zone === 'hand' && piece.owner === seat,
    );
    const hand: Piece[] =
      mine?.seat === seat
        ? mine.hand
        : [
            ...shown,
            ...drawn(view, seat, 'deck', handSize - shown.length, random).map((card) =>
              newPiece(spareId++, card, seat, 'hand'),
            ),
          ];
    return {
      ...standingOf(view.players[seat]),
      hand,
      deck: hidden('deck', deckSize),
      stones: hidden('stones', stonesSize),
    };
  }) as [Player, Player];

  const state: State = {
    ...courseOf(view),
    cards: groundsOf(view).cards,
    south,
    north,
    field: view.field.map(({ now: _now, sick: _sick, ...card }) => card),
    aside: null,
    decision: decisionIn(view),
    announcing: mine?.announcing ?? view.aiming,
    intent: mine?.intent ?? null,
  };
  if (view.aside) {
    const { owner, deck, count, pieces } = view.aside;
    const lifted = state[owner][deck]
      .splice(0, count - pieces.length)
      .map((card) => newPiece(spareId++, card, owner, 'aside'));
    state.aside = { owner, deck, seenBy: view.resolving?.seat ?? owner, pieces: [...pieces, ...lifted] };
  }
  return state;
}

/** Guessed cards take ids this far ahead, which a look ahead never reaches. */
const SPARE_IDS = 1_000_000;

/** Another player's decision is known only by its kind, so it is given nothing to choose from. */
function decisionIn({ mine, waiting }: View): Decision | null {
  if (mine?.decision) {
    const { item: _item, effect: _effect, ...decision } = mine.decision;
    return decision;
  }
  const kind = DECISION_KINDS.find((each) => each === waiting?.for);
  return waiting && kind ? { seat: waiting.seat, kind, options: [], min: 0, max: 0, picked: [] } : null;
}

function drawn(view: View, seat: Side, deck: DeckName, count: number, random: Random): string[] {
  const keys = groundsOf(view).likely[seat][deck];
  return Array.from({ length: count }, () => pick(random, keys));
}

/** What all the guesses from one view have in common. */
interface Grounds {
  cards: State['cards'];
  likely: Record<Side, Record<DeckName, string[]>>;
}

const grounds = new WeakMap<View, Grounds>();

function groundsOf(view: View): Grounds {
  let known = grounds.get(view);
  if (!known) {
    const decksOf = (seat: Side): Grounds['likely'][Side] => ({
      deck: likelyIn(view, seat, 'deck'),
      stones: likelyIn(view, seat, 'stones'),
    });
    known = {
      cards: { ...view.cards, [unknownKey('deck')]: UNKNOWN.deck, [unknownKey('stones')]: UNKNOWN.stones },
      likely: { south: decksOf('south'), north: decksOf('north') },
    };
    grounds.set(view, known);
  }
  return known;
}

/** The cards of the pool whose attributes the player's own have shown. */
function likelyIn(view: View, seat: Side, deck: DeckName): string[] {
  const attributes = new Set(view.field.filter(({ owner }) => owner === seat).flatMap(({ now }) => now.attributes));
  const ofKind = view.pool.filter(
    (key) => (cardOf(view, key).type === 'stone') === (deck === 'stones') && !cardOf(view, key).manual,
  );
  const likely = ofKind.filter((key) => cardOf(view, key).attributes?.every((each) => attributes.has(each)));
  return [likely, ofKind].find(({ length }) => length > 0) ?? [unknownKey(deck)];
}
