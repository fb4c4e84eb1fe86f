/** Finding cards, and making the records that stand for them. */
import { type Item, type Permanent, type Piece, type Place, SIDES, type Side, type Target } from './parts.ts';
import type { State } from './state.ts';
import { type Text, textOf } from './texts.ts';
import { faceOf } from './view.ts';
import type { DeckName } from './vocabulary/terms.ts';

/** The front faces of the match that was last asked about. Nothing is asked for more often than a card's text. */
let fronts = { of: {} as State['cards'], texts: new Map<string, Text>() };

export function textAt(state: Pick<State, 'cards'>, piece: Piece): Text {
  if (piece.flipped) return textOf(faceOf(state, piece));
  if (fronts.of !== state.cards) fronts = { of: state.cards, texts: new Map() };
  let text = fronts.texts.get(piece.card);
  if (!text) {
    text = textOf(faceOf(state, piece));
    fronts.texts.set(piece.card, text);
  }
  return text;
}

export function isPermanent(piece: Piece): piece is Permanent {
  return 'rested' in piece;
}

export function permanent(state: State, id: Target | null): Permanent | undefined {
  for (const each of state.field) if (each.id === id) return each;
  return undefined;
}

export function unit(state: State, id: Target | null): Permanent | undefined {
  const found = permanent(state, id);
  return found && textAt(state, found).isUnit ? found : undefined;
}

/** Either face. */
export function rulerOf(state: State, seat: Side): Permanent {
  return state.field.find((each) => each.owner === seat && (each.flipped || each.zone === 'ruler')) as Permanent;
}

export function isRuler(piece: Piece): boolean {
  return piece.flipped || piece.zone === 'ruler';
}

/** In any zone where cards have ids. */
export function find(state: State, id: Target | null): Piece | undefined {
  if (typeof id !== 'number') return undefined;
  const has = (each: Piece): boolean => each.id === id;
  let found: Piece | undefined = permanent(state, id);
  for (const side of SIDES) {
    found ??= state[side].hand.find(has) ?? state[side].graveyard.find(has) ?? state[side].removed.find(has);
  }
  return (
    found ?? state.chase.find((item) => item.id === id && item.what === 'card')?.source ?? state.aside?.pieces.find(has)
  );
}

/** As `find`, among what this seat can see. */
export function findSeen(state: State, seat: Side, id: number): Piece | undefined {
  const found = find(state, id);
  return found?.zone === 'aside' || (found?.zone === 'hand' && found.owner !== seat) ? undefined : found;
}

export function piecesOf(state: State, ids: readonly Target[]): Piece[] {
  return ids.flatMap((id) => find(state, id) ?? []);
}

export function newPiece(id: number, card: string, owner: Side, zone: Place): Piece {
  return { id, card, owner, seat: owner, zone, flipped: false };
}

/** Without what only the field knows. */
export function plain({ id, card, owner, seat, zone, flipped }: Piece): Piece {
  return { id, card, owner, seat, zone, flipped };
}

/** The top first. */
export function topOf(state: State, owner: Side, deck: DeckName, count: number): Piece[] {
  return state[owner][deck].slice(0, Math.max(0, count)).map((card) => newPiece(0, card, owner, deck));
}

export function newPermanent(id: number, card: string, owner: Side, turn: number): Permanent {
  return {
    id,
    card,
    owner,
    seat: owner,
    zone: 'field',
    flipped: false,
    rested: false,
    damage: 0,
    since: turn,
    stamp: id,
    counters: [],
    host: null,
    frozen: false,
    lentBy: null,
    x: 0,
    awakened: false,
  };
}

/** It gets its id when it goes on the chase. */
export function newItem(source: Piece, what: Item['what']): Item {
  return {
    id: 0,
    seat: source.seat,
    source: plain(source),
    what,
    x: 0,
    awakened: false,
    remnant: false,
    modes: [],
    targets: [],
    at: 0,
    it: [],
    that: null,
    other: null,
    player: null,
    much: 0,
    done: false,
  };
}

export function countersOn(card: Permanent | undefined, counter: string): number {
  return card?.counters.find((each) => each.counter === counter)?.count ?? 0;
}

/** The first copy of each card. */
export function distinct(pieces: readonly Piece[]): Piece[] {
  return pieces.filter((piece, index) => pieces.findIndex(({ card }) => card === piece.card) === index);
}
