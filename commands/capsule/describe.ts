/** Pieces, monsters and patterns in words. */
import type { Ability, Monster } from '../../src/games/capsule/content.ts';
import type { PieceRef } from '../../src/games/capsule/events.ts';
import { monsterOf, SYMBOL } from '../../src/games/capsule/pieces.ts';
import { type Pattern, reachOf } from '../../src/games/capsule/squares.ts';
import { atkOf, defOf } from '../../src/games/capsule/stats.ts';
import type { KnownPiece } from '../../src/games/capsule/view.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { SIDE_MARKS } from '../match/side-marks.ts';
import type { CapsuleStage } from './orders.ts';

export function pieceName({ view, words }: CapsuleStage, piece: PieceRef): string {
  if (piece.kind === 'monster') return words.name(monsterOf(view, piece).names);
  return words.text(piece.kind === 'symbol' ? 'capsule-symbol' : 'capsule-closed-capsule');
}

export function markedPiece(stage: CapsuleStage, piece: PieceRef): Markup {
  return md`${SIDE_MARKS[piece.seat]} **${pieceName(stage, piece)}**`;
}

/** Such as "c2 Ember Imp". */
export function pieceLabel(stage: CapsuleStage, piece: PieceRef): string {
  return `${piece.at} ${pieceName(stage, piece)}`;
}

export function patternText(pattern: Pattern, words: Words): string {
  const shape = pattern.startsWith('+') ? 'straight' : pattern.startsWith('x') ? 'diagonal' : 'any';
  return words.text(`capsule-pattern-${shape}`, { reach: reachOf(pattern) });
}

export function abilityText({ effect, amount }: Ability, words: Words): string {
  return words.text(`capsule-effect-${effect}.does`, { amount });
}

export function kindText({ level, type, attribute }: Monster, words: Words): string {
  const kind = [`capsule-type-${type}`, `capsule-attribute-${attribute}`].map((id) => words.text(id));
  return dotted([words.text('capsule-level', { level }), ...kind]);
}

/** Short enough for a menu's description. */
export function summaryText(monster: Monster, words: Words): string {
  const { move, attack, ability } = monster;
  return dotted([
    figuresText(monster, words),
    words.text('capsule-patterns-short', { move: move.pattern, attack: attack.pattern }),
    ability && words.text(`capsule-effect-${ability.effect}`),
  ]);
}

/** With the bonuses that the piece has now. */
export function currentFigures({ view, words }: CapsuleStage, piece: KnownPiece): string {
  const atk = piece.kind === 'monster' ? atkOf(view, piece) : undefined;
  return figuresText({ hp: piece.hp, atk, def: defOf(view, piece) }, words);
}

/** How a piece moves, attacks and uses its ability, a line for each. */
export function powersOf({ view, words }: CapsuleStage, piece: KnownPiece): Markup[] {
  return powerLines(piece.kind === 'symbol' ? SYMBOL : monsterOf(view, piece), words);
}

export function powerLines(
  { move, attack, ability }: Pick<Monster, 'move'> & Partial<Monster>,
  words: Words,
): Markup[] {
  const reach = (text: string, { pattern, cost }: Monster['move']): Markup =>
    words.markup(text, { pattern: patternText(pattern, words), cost });
  return [
    reach('capsule-card-move', move),
    ...(attack ? [reach('capsule-card-attack', attack)] : []),
    ...(ability ? [abilityLine(ability, words)] : []),
  ];
}

function abilityLine(ability: Ability, words: Words): Markup {
  const { effect, range, cost } = ability;
  return words.markup('capsule-card-ability', {
    name: words.text(`capsule-effect-${effect}`),
    does: abilityText(ability, words),
    range: range === 'self' ? words.text('capsule-range-self') : patternText(range, words),
    cost,
  });
}

function figuresText(figures: { hp: number; atk: number | undefined; def: number }, words: Words): string {
  return dotted(
    (['hp', 'atk', 'def'] as const).map((name) => {
      const amount = figures[name];
      return amount !== undefined && words.text(`capsule-${name}`, { amount });
    }),
  );
}
