/** The squares that an order can be aimed at, each with what would come of it. Menus and autocomplete share these. */
import { fateOfMove } from '../../src/games/capsule/forecast.ts';
import { monsterOf, pieceAt } from '../../src/games/capsule/pieces.ts';
import { attackCover } from '../../src/games/capsule/reach.ts';
import type { Square } from '../../src/games/capsule/squares.ts';
import { expectedDamage, terrainBonus } from '../../src/games/capsule/stats.ts';
import { CHARGE_HP, terrainAt } from '../../src/games/capsule/terrain.ts';
import type { KnownPiece, MonsterPiece } from '../../src/games/capsule/view.ts';
import { dotted } from '../../src/text/markup.ts';
import type { Choice } from '../kit/message.ts';
import { abilityText, pieceLabel } from './describe.ts';
import { type AimedVerb, type CapsuleDesk, targetsOf } from './orders.ts';

export function targetChoices(desk: CapsuleDesk, verb: AimedVerb, piece: KnownPiece): Choice[] {
  const { view, words } = desk;
  const isFatal = (square: Square): boolean => verb === 'move' && fateOfMove(view, piece, square).destroyed;
  return targetsOf(desk, verb, piece.at)
    .sort((a, b) => Number(isFatal(a)) - Number(isFatal(b)) || a.localeCompare(b, 'en', { numeric: true }))
    .map((square) => {
      if (verb === 'move' || piece.kind === 'symbol') {
        return { value: square, label: square, description: moveOutlook(desk, piece, square) };
      }
      const target = pieceAt(view, square);
      const { ability } = monsterOf(view, piece);
      return {
        value: square,
        label: target ? pieceLabel(desk, target) : `${square} ${terrainName(desk, square)}`,
        description: verb === 'ability' && ability ? abilityText(ability, words) : attackOutlook(desk, piece, square),
      };
    });
}

function moveOutlook(desk: CapsuleDesk, piece: KnownPiece, to: Square): string {
  const { view, words } = desk;
  const fate = fateOfMove(view, piece, to);
  if (fate.destroyed)
    return words.text('capsule-outlook-fatal', { cause: words.text(`capsule-terrain-${fate.cause}`) });

  const bonus = piece.kind === 'monster' ? terrainBonus(monsterOf(view, piece), terrainAt(view.map, to)) : 0;
  const prey = piece.kind === 'monster' ? preyFrom(desk, piece, to) : [];
  return dotted([
    prey.length > 0 && words.text('capsule-outlook-in-range', { squares: prey.join(', ') }),
    terrainName(desk, to),
    bonus > 0 && `+${words.text('capsule-atk', { amount: bonus })}`,
    fate.hpLost > 0 && `−${words.text('capsule-hp', { amount: fate.hpLost })}`,
    fate.endsOn !== to && words.text('capsule-outlook-carried', { square: fate.endsOn }),
  ]);
}

/** The enemies that a monster would have in range from another square. */
function preyFrom({ view }: CapsuleDesk, piece: MonsterPiece, square: Square): Square[] {
  const moved = { ...piece, at: square };
  const board = { ...view, pieces: view.pieces.map((each) => (each.at === piece.at ? moved : each)) };
  return attackCover(board, moved).filter((covered) => pieceAt(board, covered));
}

function attackOutlook({ view, words }: CapsuleDesk, piece: MonsterPiece, square: Square): string {
  const target = pieceAt(view, square);
  const damage = expectedDamage(view, piece, square);
  if (damage === null || target?.kind === 'capsule') return words.text('capsule-outlook-unknown');
  if (target) return words.text('capsule-outlook-damage', { damage, hp: Math.max(0, target.hp - damage) });
  return words.text(`capsule-outlook-${terrainAt(view.map, square)}`, { damage, amount: CHARGE_HP });
}

function terrainName({ view, words }: CapsuleDesk, square: Square): string {
  return words.text(`capsule-terrain-${terrainAt(view.map, square)}`);
}
