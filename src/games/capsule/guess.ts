/** From a view back to a state that could lie behind it. */
import type { Random } from '../../engine/random.ts';
import { levelsOf, type Monster, TEAM_LEVELS } from './content.ts';
import { bySquare, newCapsule } from './pieces.ts';
import { deployedPieces } from './set-up.ts';
import { SIDES, type Side } from './squares.ts';
import type { State } from './state.ts';
import { drawMonsters, suggestDeployment } from './team.ts';
import type { KnownPiece, View } from './view.ts';

export function guess(view: View, random: Random): State {
  return {
    map: view.map,
    monsters: view.monsters,
    attacks: view.attacks,
    turnLimit: view.turnLimit,
    turn: view.turn,
    active: view.active,
    ap: view.ap,
    damageDealt: view.damageDealt,
    buttonOn: view.buttonOn,
    pieces: SIDES.flatMap((side) => guessPieces(view, side, random)).sort(bySquare),
    fallen: view.fallen,
    trail: view.trail,
    result: view.result,
  };
}

function guessPieces(view: View, side: Side, random: Random): KnownPiece[] {
  const seen = view.pieces.filter(({ seat }) => seat === side);
  if (view.phase === 'setup' && view.ready[side] && seen.length === 0) {
    return deployedPieces(view, side, suggestDeployment(view, side, random));
  }
  const known = seen.filter((piece) => piece.kind !== 'capsule');
  const unknown = seen.filter((piece) => piece.kind === 'capsule');
  if (unknown.length === 0) return known;

  // Whatever the capsules hold makes a legal team with the monsters that have been seen, alive or fallen.
  const met = [
    ...known.filter((piece) => piece.kind === 'monster'),
    ...view.fallen.filter(({ seat }) => seat === side),
  ];
  const isMet = ({ id }: Monster): boolean => met.some(({ monster }) => monster === id);
  const pool = view.monsters.filter((monster) => !isMet(monster));
  const drawn = drawMonsters(pool, unknown.length, TEAM_LEVELS - levelsOf(view.monsters.filter(isMet)), random);
  return [...known, ...unknown.map(({ at }, index) => newCapsule(side, at, drawn[index] as Monster))];
}
