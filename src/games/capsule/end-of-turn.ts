/** What the ground does when a turn ends, in the order of C31. */
import { destroy, displace, hurt } from './consequences.ts';
import type { Monster } from './content.ts';
import type { Draft } from './draft.ts';
import { bySquare, monsterOf, pieceAt } from './pieces.ts';
import { isFree } from './reach.ts';
import { columnOf, RIGHT, step } from './squares.ts';
import { BURN_DAMAGE, DESERT_DAMAGE, desertStrikes, sizeOf, squaresOf, type Terrain, terrainAt } from './terrain.ts';
import type { KnownPiece } from './view.ts';

/** The draft's actor is the side whose turn is ending. */
export function resolveTerrain(draft: Draft): void {
  slideOnIce(draft);
  teleport(draft);
  for (const piece of standingOn(draft, 'whirlpool')) destroy(draft, piece, 'whirlpool');
  burn(draft, 'magma', ({ attribute }) => attribute === 'fire');
  if (draft.state.buttonOn) burn(draft, 'voltage', ({ type }) => type === 'machine' || type === 'thunder');
  strikeFromDesert(draft);
}

function standingOn({ state }: Draft, terrain: Terrain): KnownPiece[] {
  return state.pieces.filter(({ at }) => terrainAt(state.map, at) === terrain).sort(bySquare);
}

/** C29. */
function slideOnIce(draft: Draft): void {
  const rightmostFirst = standingOn(draft, 'ice').sort((one, other) => columnOf(other.at) - columnOf(one.at));
  for (const piece of rightmostFirst) {
    const next = step(sizeOf(draft.state.map), piece.at, RIGHT);
    if (next !== undefined && isFree(draft.state, next)) displace(draft, piece, next, 'slide');
  }
}

/** C20. */
function teleport(draft: Draft): void {
  for (const piece of standingOn(draft, 'circle')) {
    const other = squaresOf(draft.state.map, 'circle').find((circle) => circle !== piece.at);
    if (other !== undefined) displace(draft, piece, other, 'teleport');
  }
}

/** C17 and C24: monsters only, and only those of the side whose turn is ending. */
function burn(draft: Draft, terrain: 'magma' | 'voltage', isImmune: (monster: Monster) => boolean): void {
  for (const piece of standingOn(draft, terrain)) {
    if (piece.kind !== 'monster' || piece.seat !== draft.actor) continue;
    if (!isImmune(monsterOf(draft.state, piece))) hurt(draft, piece, BURN_DAMAGE, terrain);
  }
}

/** C28. */
function strikeFromDesert(draft: Draft): void {
  for (const square of desertStrikes(draft.state.map)) {
    const piece = pieceAt(draft.state, square);
    if (piece) hurt(draft, piece, DESERT_DAMAGE, 'desert-monster');
  }
}
