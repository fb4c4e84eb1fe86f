/** What a text is read against: the state, the cards' figures, and whose text it is. */
import type { Departed, Item, Permanent, Piece, Side, Target } from '../parts.ts';
import { permanent, textAt } from '../pieces.ts';
import type { State } from '../state.ts';
import type { Figures } from '../view.ts';
import type { CardWord } from '../vocabulary/subjects.ts';

export interface Sight {
  state: State;
  /** The cards and players that some continuous effect or counter changes. */
  altered: ReadonlyMap<Target, Figures>;
}

/** A continuous ability has only a controller and a source. */
export type Speaker = Pick<Item, 'seat' | 'source'> & Partial<Item>;

export interface Scope extends Sight {
  item: Speaker;
}

const PLAYER: Figures = {
  atk: 0,
  def: 0,
  keywords: [],
  races: [],
  attributes: [],
  silenced: false,
  barriers: [],
  preventions: [],
};

export function figuresOf({ state, altered }: Sight, of: Piece | Side): Figures {
  if (typeof of === 'string') return altered.get(of) ?? PLAYER;
  return altered.get(of.id) ?? textAt(state, of).figures;
}

export function speaking({ state, altered }: Sight, item: Speaker): Scope {
  return { state, altered, item };
}

/** The scope of a card's own text, outside any chase item. */
export function spokenBy(sight: Sight, source: Piece): Scope {
  return speaking(sight, { seat: source.seat, source });
}

export function departed(state: State, id: Target | null): Departed | undefined {
  return state.departed.findLast(({ was, now }) => was.id === id || (now === id && !permanent(state, id)));
}

/** The card in the field, or as it last was there. */
export function lastKnown(state: State, id: Target | null): Permanent | undefined {
  return permanent(state, id) ?? departed(state, id)?.was;
}

/** As `figuresOf`, but a card that has just left the field is as it was there. */
export function lastFigures(sight: Sight, piece: Piece): Figures {
  const gone = departed(sight.state, piece.id);
  if (!gone) return figuresOf(sight, piece);
  return { ...textAt(sight.state, gone.was).figures, atk: gone.atk, def: gone.def, keywords: gone.keywords };
}

export function meaningOf({ state, item }: Scope, word: CardWord): readonly Target[] {
  if (word === 'self') return [item.source.id];
  if (word === 'it') return item.it ?? [];
  const id = word === 'host' ? lastKnown(state, item.source.id)?.host : word === 'that-card' ? item.that : item.other;
  return id ? [id] : [];
}
