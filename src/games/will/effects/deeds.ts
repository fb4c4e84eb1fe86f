/** The small things that rules, costs, effects and manual steps all do. */
import { bounded, MOST_TOKENS, MOST_WILL, remembered } from '../limits.ts';
import type { Lasting, Permanent, Piece, Side } from '../parts.ts';
import { isPermanent, isRuler, newPermanent, newPiece, permanent } from '../pieces.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf } from '../reading/scope.ts';
import type { Run } from '../run.ts';
import { TOKEN_MARK } from '../view.ts';
import type { Token } from '../vocabulary/effects.ts';
import type { WillKind } from '../vocabulary/terms.ts';
import { addStartingCounters } from './counters.ts';
import { moveCards } from './moves.ts';
import { fire, isWatched } from './triggers.ts';

/** As many as there are (W20). It tells nobody, and triggers nothing. */
export function deal(run: Run, seat: Side, count: number): Piece[] {
  const { deck, hand } = run.state[seat];
  const dealt = deck.slice(0, count).map((card) => newPiece(run.newId(), card, seat, 'hand'));
  run.changePlayer(seat, { deck: deck.slice(count), hand: [...hand, ...dealt] });
  run.blind = true;
  if (dealt.length > 0) run.whisper(seat, { type: 'saw', seat, how: 'drew', cards: run.allNamed(dealt) });
  return dealt;
}

export function draw(run: Run, seat: Side, wanted: number): void {
  const count = Math.min(wanted, run.state[seat].deck.length);
  if (count <= 0) return;
  run.tell({ type: 'drew', seat, count });
  for (const _ of deal(run, seat, count)) fire(run, 'draws', { player: seat });
}

export function changeLife(run: Run, seat: Side, change: number): void {
  if (change === 0) return;
  const life = bounded(run.state[seat].life + change);
  run.changePlayer(seat, { life });
  run.tell({ type: 'life', seat, change, life });
  if (change > 0) fire(run, 'gains-life', { player: seat, much: change });
}

export function produce(run: Run, seat: Side, will: WillKind[]): void {
  if (will.length === 0) return;
  run.changePlayer(seat, { will: [...run.state[seat].will, ...will].slice(0, MOST_WILL) });
  run.tell({ type: 'produced', seat, will });
}

/** Gives those that were the other way. */
export function setRested(run: Run, ids: readonly number[], rested: boolean): Permanent[] {
  const { state } = run;
  const turned: Permanent[] = [];
  const field = state.field.map((card) => {
    if (card.rested === rested || !ids.includes(card.id)) return card;
    const now = { ...card, rested };
    turned.push(now);
    return now;
  });
  if (turned.length === 0) return turned;
  state.field = field;
  const occasion = rested ? 'rests' : 'recovers';
  if (isWatched(state, occasion)) for (const card of turned) fire(run, occasion, { card, player: card.seat });
  return turned;
}

/** As `setRested`, and it is told. */
export function turnCards(run: Run, pieces: readonly Piece[], rested: boolean): void {
  const turned = setRested(
    run,
    pieces.map(({ id }) => id),
    rested,
  );
  if (turned.length > 0) run.tell({ type: rested ? 'rested' : 'recovered', cards: run.allNamed(turned) });
}

export function modify(run: Run, lasting: Omit<Lasting, 'stamp'>): void {
  const { state } = run;
  const { change, until } = lasting;
  const on = lasting.on.filter((each) => typeof each === 'string' || permanent(state, each));
  if (on.length === 0) return;
  state.lasting = remembered(state.lasting, { stamp: run.newId(), ...lasting, on });
  run.tell({ type: 'modified', on: run.parties(on), change, until });
}

/** W28, W46, W51. Gives the ids that the destroyed cards now have. */
export function destroy(run: Run, pieces: readonly Piece[]): number[] {
  const sight = sightOf(run.state);
  const doomed = pieces.filter(
    (piece) => piece.zone === 'field' && !figuresOf(sight, piece).keywords.includes('eternal'),
  );
  const ids = moveCards(run, doomed, { to: 'graveyard', cause: 'destroyed' });
  for (const card of doomed.filter(isRuler)) {
    if (!figuresOf(sight, card).keywords.includes('imperishable')) run.changePlayer(card.owner, { lostJudgment: true });
    fire(run, 'destroyed', { card, player: card.seat });
    flipRuler(run, card, false);
    ids.push(card.id);
  }
  return ids;
}

/** It stays the same object, and rested or not as it was (W4). */
export function flipRuler(run: Run, ruler: Piece, flipped: boolean): void {
  const { state } = run;
  if (!flipped) fire(run, 'leaves', { card: ruler, player: ruler.seat });
  const zone = flipped ? 'field' : 'ruler';
  const since = flipped ? state.turn : 0;
  run.changeCard(ruler.id, { flipped, zone, since, seat: ruler.owner, lentBy: null, damage: 0, stamp: run.newId() });
  leaveBattle(run, ruler.id);
  const card = permanent(state, ruler.id) as Permanent;
  run.tell({ type: flipped ? 'judgment' : 'reverted', card: run.named(card) });
  if (!flipped) return;
  addStartingCounters(run, card);
  fire(run, 'enters', { card: permanent(state, card.id), player: card.seat });
}

function leaveBattle({ state }: Run, id: number): void {
  const { battle } = state;
  if (battle && [battle.attacker, battle.target, battle.blocker].includes(id)) {
    state.battle = { ...battle, out: [...battle.out, id] };
  }
}

export function giveControl(run: Run, piece: Piece, seat: Side, lentBy: Side | null): void {
  if (!isPermanent(piece) || piece.zone !== 'field' || piece.seat === seat) return;
  run.changeCard(piece.id, { seat, since: run.state.turn, lentBy });
  leaveBattle(run, piece.id);
  run.tell({ type: 'control', card: run.named({ ...piece, seat }) });
}

export function attach(run: Run, card: Piece, host: Piece): void {
  run.changeCard(card.id, { host: host.id });
  run.tell({ type: 'attached', card: run.named(card), host: run.named(host) });
}

/** Alike tokens share one card, which the match keeps from then on. */
export function makeTokens(run: Run, seat: Side, token: Token, wanted: number): number[] {
  const { state } = run;
  const held = state.field.filter((card) => card.owner === seat && card.card.startsWith(TOKEN_MARK)).length;
  const count = Math.min(wanted, MOST_TOKENS - held);
  if (count <= 0) return [];
  const key = tokenKey(token);
  if (!state.cards[key]) state.cards = { ...state.cards, [key]: { id: 'token', type: 'resonator', ...token } };
  const made = Array.from({ length: count }, () => newPermanent(run.newId(), key, seat, state.turn));
  state.field = [...state.field, ...made];
  run.tell({ type: 'tokens', cards: run.allNamed(made) });
  for (const card of made) fire(run, 'enters', { card, player: seat });
  return made.map(({ id }) => id);
}

/** Short, and made from the token alone, so that it tells nothing of the other cards in the match. */
function tokenKey({ names, icon, atk, def, attributes, races, keywords }: Token): string {
  const text = JSON.stringify([names.en, names.fr, names.es, names.ru, icon, attributes, races, keywords]);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return `${TOKEN_MARK}${atk}-${def}-${hash.toString(36)}`;
}

/** W16. Gives the id that what was cancelled now has, if it was. */
export function cancel(run: Run, id: number): number[] {
  const { state } = run;
  const item = state.chase.find((each) => each.id === id);
  if (!item || item.id === state.resolving?.id) return [];
  const { seat, source, what } = item;
  if (what === 'card' && figuresOf(sightOf(state), source).keywords.includes('cannot-be-cancelled')) return [];
  run.tell({ type: 'cancelled', seat, source: run.named(source), what });
  if (what === 'card') return moveCards(run, [source], { to: 'graveyard', cause: null });
  state.chase = state.chase.filter((each) => each !== item);
  return [id];
}
