/** The effects that act on a player, their hand or their decks. Each gives false while it waits for an answer. */

import { MOST_WILL } from '../limits.ts';
import type { Item, Piece, Side } from '../parts.ts';
import { newPiece, topOf } from '../pieces.ts';
import { countOf, fits } from '../reading/filters.ts';
import { scopeOf } from '../reading/layers.ts';
import { cardOptions, chosenCards, type Run } from '../run.ts';
import type { Effect } from '../vocabulary/effects.ts';
import type { Filter } from '../vocabulary/subjects.ts';
import { type Answer, choose } from './choosing.ts';
import { changeLife, draw, makeTokens, produce } from './deeds.ts';
import { moveCards, type Placing, shuffle } from './moves.ts';
import { placingOf } from './on-cards.ts';

type Of<Kind extends Effect['do']> = Extract<Effect, { do: Kind }>;

export function actFor(run: Run, item: Item, effect: Effect, seat: Side, answer: Answer): boolean {
  const { state } = run;
  const scope = scopeOf(state, item);
  switch (effect.do) {
    case 'discard':
      return discard(run, item, effect, seat, answer);
    case 'search':
      return search(run, item, effect, answer);
    case 'look':
      lift(run, item, effect, seat);
      break;
    case 'draw':
      draw(run, seat, countOf(scope, effect.count));
      break;
    case 'gain-life':
    case 'lose-life':
      changeLife(run, seat, countOf(scope, effect.amount) * (effect.do === 'gain-life' ? 1 : -1));
      break;
    case 'token':
      took(item, makeTokens(run, seat, effect.token, countOf(scope, effect.count)));
      break;
    case 'shuffle':
      shuffle(run, seat, effect.deck ?? 'deck');
      break;
    case 'reveal-hand':
      reveal(run, seat, state[seat].hand);
      break;
    case 'produce': {
      if (!answer && effect.will.length > 1) {
        run.ask(
          seat,
          'will',
          effect.will.map((will) => ({ is: 'will', will })),
          1,
        );
        return false;
      }
      const kind = answer?.[0]?.is === 'will' ? answer[0].will : effect.will[0];
      produce(run, seat, Array(Math.min(MOST_WILL, countOf(scope, effect.count))).fill(kind));
      break;
    }
    case 'manual':
      if (answer) run.tell({ type: 'manual', seat, step: 'done' });
      else run.ask(seat, 'manual', [], 0);
      return answer !== undefined;
  }
  return true;
}

function took(item: Item, ids: number[]): void {
  item.it = ids;
  item.done = ids.length > 0;
}

export function reveal(run: Run, seat: Side, pieces: readonly Piece[]): void {
  run.blind = true;
  if (pieces.length > 0) run.tell({ type: 'revealed', seat, cards: run.allNamed(pieces) });
}

function fitting(run: Run, item: Item, pieces: readonly Piece[], filter: Filter | undefined): Piece[] {
  const scope = scopeOf(run.state, item);
  return pieces.filter((piece) => !filter || fits(scope, piece, filter));
}

function discard(run: Run, item: Item, effect: Of<'discard'>, owner: Side, answer: Answer): boolean {
  const { hand } = run.state[owner];
  const among = fitting(run, item, hand, effect.filter);
  const count = effect.count === 'all' ? hand.length : countOf(scopeOf(run.state, item), effect.count);
  run.blind = true;
  if (effect.youChoose && !answer) reveal(run, owner, hand);
  const seat = effect.youChoose ? item.seat : owner;
  const chosen = effect.random
    ? run.shuffled(among).slice(0, count)
    : choose(run, { seat, kind: 'cards', among, count }, answer);
  if (chosen) took(item, moveCards(run, chosen, { to: 'graveyard', cause: 'discarded' }));
  return chosen !== undefined;
}

function search(run: Run, item: Item, effect: Of<'search'>, answer: Answer): boolean {
  const { state } = run;
  const { seat } = item;
  const { deck = 'deck', filter } = effect;
  const count = countOf(scopeOf(state, item), effect.count);
  // Sorted, so that the options say nothing of the deck's order, and with no more copies than can be taken.
  const sorted = state[seat][deck].toSorted().filter((card, index, cards) => cards[index - count] !== card);
  const among = fitting(
    run,
    item,
    sorted.map((card) => newPiece(0, card, seat, deck)),
    filter,
  );
  const upTo = effect.upTo ?? filter !== undefined;
  const found = choose(run, { seat, kind: 'search', among, count, upTo, isTelling: sorted.length > 0 }, answer);
  if (!found) return false;
  run.tell({ type: 'searched', seat, deck });
  if (effect.reveal) reveal(run, seat, found);
  took(
    item,
    fetch(run, found, placingOf(item, effect), () => shuffle(run, seat, deck)),
  );
  return true;
}

/** Cards that go to the top or the bottom of the deck do so after it is shuffled. */
export function fetch(run: Run, found: Piece[], placing: Placing, shuffleDeck: () => void): number[] {
  const staysInDeck = placing.to === 'top' || placing.to === 'bottom';
  if (staysInDeck) shuffleDeck();
  const ids = moveCards(run, found, placing);
  if (!staysInDeck) shuffleDeck();
  return ids;
}

function lift(run: Run, item: Item, effect: Of<'look'>, owner: Side): void {
  const { state } = run;
  const { deck = 'deck' } = effect;
  const top = topOf(state, owner, deck, countOf(scopeOf(state, item), effect.count));
  const pieces = top.map(({ card }) => newPiece(run.newId(), card, owner, 'aside'));
  run.changePlayer(owner, { [deck]: state[owner][deck].slice(top.length) });
  state.aside = { owner, deck, seenBy: item.seat, pieces };
  show(run, item.seat, state.aside, effect.reveal === true);
}

/** Shows cards from the top of a deck to one player, or to both. */
export function show(
  run: Run,
  seat: Side,
  { owner, deck, pieces }: Omit<NonNullable<Run['state']['aside']>, 'seenBy'>,
  toBoth: boolean,
): void {
  run.blind = true;
  if (pieces.length === 0) return;
  run.tell({ type: 'looked', seat, of: owner, deck, count: pieces.length });
  if (toBoth) reveal(run, owner, pieces);
  else run.whisper(seat, { type: 'saw', seat, how: 'looked', cards: run.allNamed(pieces) });
}

export function takeFromAside(run: Run, item: Item, { take, reveal: isOpen }: Of<'look'>, answer: Answer): boolean {
  const { aside } = run.state;
  if (!take || !aside) return true;
  const among = fitting(run, item, aside.pieces, take.filter);
  const count = countOf(scopeOf(run.state, item), take.count);
  const isTelling = !isOpen && take.filter !== undefined && aside.pieces.length > 0;
  const taken = choose(run, { seat: item.seat, kind: 'take', among, count, upTo: take.upTo, isTelling }, answer);
  if (!taken) return false;
  if (take.reveal || (isOpen && take.to === 'hand')) reveal(run, aside.owner, taken);
  took(item, moveCards(run, taken, placingOf(item, take)));
  return true;
}

export function putAsideAway(run: Run, item: Item, { others }: Of<'look'>, answer: Answer): boolean {
  const { state } = run;
  const pieces = state.aside?.pieces ?? [];
  if (!answer && pieces.length > 1 && (others === 'top' || others === 'bottom')) {
    run.ask(item.seat, 'order', cardOptions(pieces), 0, pieces.length - 1);
    return false;
  }
  const first = chosenCards(answer ?? []);
  const ordered = [...first, ...pieces.filter(({ id }) => !first.some((each) => each.id === id))];
  if (others === 'bottom-random') moveCards(run, run.shuffled(pieces), { to: 'bottom' });
  else moveCards(run, ordered, placingOf(item, { to: others }));
  // What could not go there, such as a chant to the field, goes back.
  moveCards(run, state.aside?.pieces ?? [], { to: 'top' });
  state.aside = null;
  return true;
}
