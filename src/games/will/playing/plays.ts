/** The cards and abilities that a player could play now. Will abilities are left out: costs pay themselves. */
import type { Action } from '../actions.ts';
import type { Piece, Side } from '../parts.ts';
import { distinct, textAt } from '../pieces.ts';
import type { State } from '../state.ts';
import { activateObjection, isMainTiming, playObjection } from './permissions.ts';

/** It stops once it has `enough`. */
export function playsFor(state: State, seat: Side, hand: readonly Piece[], enough = Infinity): Action[] {
  const actions: Action[] = [];
  const anyCard = isMainTiming(state, seat);
  const inGraveyard = state[seat].graveyard.filter((piece) => {
    const { figures, activated } = textAt(state, piece);
    return figures.keywords.includes('remnant') || activated.some(({ ability }) => ability.from === 'graveyard');
  });
  for (const piece of [...distinct(hand), ...distinct(inGraveyard), ...state.field]) {
    if (piece.seat !== seat) continue;
    const { id: card, zone } = piece;
    const { figures, activated } = textAt(state, piece);
    const isInTime = (zone === 'hand' || zone === 'graveyard') && (anyCard || figures.keywords.includes('quickcast'));
    if (isInTime && !playObjection(state, piece)) actions.push({ type: 'play', card });
    for (const { index } of activated) {
      if (!activateObjection(state, piece, index)) actions.push({ type: 'activate', card, ability: index });
    }
    if (actions.length >= enough) break;
  }
  return actions;
}
