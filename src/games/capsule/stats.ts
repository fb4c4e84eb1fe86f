/** ATK, DEF and damage. These take a view as well as a state. */
import { nameContains } from '../../engine/names.ts';
import type { Monster } from './content.ts';
import { figuresOf, monsterOf, pieceAt } from './pieces.ts';
import type { Square } from './squares.ts';
import { DOLL_DEF, type Terrain, terrainAt } from './terrain.ts';
import type { Board, KnownPiece, MonsterPiece } from './view.ts';

const swims = ({ type }: Monster): boolean => type === 'aqua' || type === 'sea-serpent' || type === 'fish';
const isEarthly = ({ attribute }: Monster): boolean => attribute === 'earth';
const thirstsForBlood = ({ type, names }: Monster): boolean =>
  type === 'zombie' || nameContains(names, 'vampir') || nameContains(names, 'вампир');

/** C14, C15, C18, C19, C22 and C25. */
const BONUSES: Partial<Record<Terrain, { atk: number; suits: (monster: Monster) => boolean }>> = {
  water: { atk: 200, suits: ({ type }) => type === 'aqua' },
  grass: { atk: 200, suits: ({ type }) => type === 'plant' },
  'dry-earth': { atk: 200, suits: isEarthly },
  sand: { atk: 100, suits: isEarthly },
  blood: { atk: 200, suits: thirstsForBlood },
  'clear-water': { atk: 100, suits: swims },
  'dark-water': { atk: 200, suits: swims },
  metal: { atk: 200, suits: ({ type }) => type === 'machine' },
};

/** The ATK that a monster gains by standing on this terrain. */
export function terrainBonus(monster: Monster, terrain: Terrain): number {
  const bonus = BONUSES[terrain];
  return bonus?.suits(monster) ? bonus.atk : 0;
}

/** With its square's bonus and any boost. */
export function atkOf(board: Board, piece: MonsterPiece): number {
  const monster = monsterOf(board, piece);
  return monster.atk + terrainBonus(monster, terrainAt(board.map, piece.at)) + piece.boost;
}

/** With any shield. */
export function defOf(board: Board, piece: KnownPiece): number {
  return figuresOf(board, piece).def + piece.shield;
}

/** C12. */
export function damageAgainst(board: Board, attacker: MonsterPiece, def: number): number {
  return Math.max(0, atkOf(board, attacker) - def);
}

/** What an attack on a square would do to its piece, or through its doll. Null against an unknown capsule. */
export function expectedDamage(board: Board, attacker: MonsterPiece, target: Square): number | null {
  const defender = pieceAt(board, target);
  if (defender?.kind === 'capsule') return null;
  if (defender) return damageAgainst(board, attacker, defOf(board, defender));
  return terrainAt(board.map, target) === 'doll' ? damageAgainst(board, attacker, DOLL_DEF) : 0;
}
