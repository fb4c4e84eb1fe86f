/** Cards changing zones (W4, W29, W48, W56). */
import type { MoveCause } from '../events.ts';
import { remembered } from '../limits.ts';
import { type Permanent, type Piece, type Place, SIDES, type Side } from '../parts.ts';
import { isPermanent, isRuler, newPermanent, newPiece, permanent, textAt } from '../pieces.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf } from '../reading/scope.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import { TOKEN_MARK } from '../view.ts';
import type { DeckName, Destination } from '../vocabulary/terms.ts';
import { addStartingCounters } from './counters.ts';
import { fire } from './triggers.ts';

export interface Placing {
  to: Destination;
  /** Null leaves the telling to the caller. */
  cause?: MoveCause | null;
  /** What a card that enters the field starts with, such as its controller. */
  entry?: Partial<Permanent>;
}

const HIDDEN: readonly (Place | Destination)[] = ['hand', 'aside', 'deck', 'stones', 'top', 'bottom', 'shuffle'];

/** Moves them all at once, the first ending highest in a deck. Gives the new ids of those that could go. */
export function moveCards(run: Run, pieces: readonly Piece[], placing: Placing): number[] {
  const { state } = run;
  const { to, cause = 'effect' } = placing;
  const isRemnant = ({ id }: Piece): boolean => state.chase.some((item) => item.id === id && item.remnant);
  if (to !== 'removed' && to !== 'field' && pieces.some(isRemnant)) {
    const others = pieces.filter((piece) => !isRemnant(piece));
    return [
      ...moveCards(run, pieces.filter(isRemnant), { ...placing, to: 'removed' }),
      ...moveCards(run, others, placing),
    ];
  }

  const moving = pieces.flatMap((piece) => (canGo(state, piece, to) ? (permanent(state, piece.id) ?? piece) : []));
  const ids = moving.map(() => run.newId());
  leaveField(run, moving, ids, placing);
  for (const piece of moving) takeOut(run, piece);
  const arrived = moving.map((piece, index) => arrival(state, piece, ids[index] as number, placing));
  for (const piece of to === 'top' ? arrived.toReversed() : arrived) putIn(run, piece, to);
  if (cause) tellMoves(run, moving, arrived, to, cause);

  for (const owner of to === 'shuffle' ? SIDES : []) {
    const decks = new Set(arrived.filter((piece) => piece.owner === owner).map((piece) => deckFor(state, piece)));
    for (const deck of decks) shuffle(run, owner, deck);
  }
  if (to === 'field') for (const card of arrived) addStartingCounters(run, card);
  for (const card of arrived) {
    if (to === 'field') fire(run, 'enters', { card: permanent(state, card.id), player: card.seat });
    else if (cause === 'discarded') fire(run, 'discards', { card, player: card.owner });
  }
  return ids;
}

function canGo(state: State, piece: Piece, to: Destination): boolean {
  if (isRuler(piece) || piece.zone === to) return false;
  return to !== 'field' || textAt(state, piece).face.type !== 'chant';
}

/** Abilities trigger on the cards as they are before any of them goes. */
function leaveField(run: Run, moving: Piece[], ids: number[], { to, cause }: Placing): void {
  const leaving = moving.filter(isPermanent);
  if (leaving.length === 0) return;
  const { state } = run;
  const sight = sightOf(state);
  const renamed = new Map(leaving.map((card) => [card.id, ids[moving.indexOf(card)] as number]));
  for (const card of leaving) {
    fire(run, 'leaves', { card, player: card.seat, renamed });
    if (to === 'graveyard') fire(run, 'dies', { card, player: card.seat, renamed });
    if (cause === 'destroyed') fire(run, 'destroyed', { card, player: card.seat, renamed });
  }
  const records = leaving.map((was) => {
    const { atk, def, keywords } = figuresOf(sight, was);
    return { was, now: renamed.get(was.id) as number, atk, def, keywords: [...keywords] };
  });
  state.departed = remembered(state.departed, ...records);
  state.field = state.field.filter(({ id }) => !renamed.has(id));
  state.lasting = state.lasting.filter(({ on }) =>
    on.some((each) => typeof each === 'string' || permanent(state, each)),
  );
}

function takeOut(run: Run, { id, card, owner, zone }: Piece): void {
  const { state } = run;
  const stays = (each: { id: number }): boolean => each.id !== id;
  if (zone === 'chase') state.chase = state.chase.filter(stays);
  else if (zone === 'aside') state.aside &&= { ...state.aside, pieces: state.aside.pieces.filter(stays) };
  else if (zone === 'deck' || zone === 'stones') {
    run.blind = true;
    run.changePlayer(owner, { [zone]: state[owner][zone].toSpliced(state[owner][zone].indexOf(card), 1) });
  } else if (zone !== 'field' && zone !== 'ruler')
    run.changePlayer(owner, { [zone]: state[owner][zone].filter(stays) });
}

function deckFor(state: State, piece: Piece): DeckName {
  return textAt(state, piece).face.type === 'stone' ? 'stones' : 'deck';
}

function arrival(state: State, piece: Piece, id: number, { to, entry }: Placing): Piece {
  const { card, owner } = piece;
  if (to !== 'field') {
    return newPiece(
      id,
      card,
      owner,
      to === 'hand' || to === 'graveyard' || to === 'removed' ? to : deckFor(state, piece),
    );
  }
  const rested = textAt(state, piece).figures.keywords.includes('enters-rested');
  return { ...newPermanent(id, card, owner, state.turn), rested, ...entry };
}

function putIn(run: Run, piece: Piece, to: Destination): void {
  const { state } = run;
  const { card, owner } = piece;
  if (isPermanent(piece)) state.field = [...state.field, piece];
  else if (card.startsWith(TOKEN_MARK)) return;
  else if (to === 'hand' || to === 'graveyard' || to === 'removed') {
    run.changePlayer(owner, { [to]: [...state[owner][to], piece] });
  } else {
    const deck = deckFor(state, piece);
    run.changePlayer(owner, { [deck]: to === 'top' ? [card, ...state[owner][deck]] : [...state[owner][deck], card] });
  }
}

/** One event for each owner and zone of origin. */
function tellMoves(run: Run, moving: Piece[], arrived: Piece[], to: Destination, cause: MoveCause): void {
  for (const first of moving) {
    const { owner: seat, zone: from } = first;
    const group = moving.filter((each) => each.owner === seat && each.zone === from);
    if (group[0] !== first) continue;
    const cards = run.allNamed(from === 'field' ? group : group.map((each) => arrived[moving.indexOf(each)] as Piece));
    const isSecret = HIDDEN.includes(from) && HIDDEN.includes(to);
    run.tell({ type: 'moved', seat, from, to, cause, count: cards.length, cards: isSecret ? [] : cards });
    if (isSecret && (from === 'hand' || to === 'hand')) run.whisper(seat, { type: 'saw', seat, how: 'moved', cards });
  }
}

export function shuffle(run: Run, seat: Side, deck: DeckName): void {
  run.changePlayer(seat, { [deck]: run.shuffled(run.state[seat][deck]) });
  run.tell({ type: 'shuffled', seat, deck });
}
