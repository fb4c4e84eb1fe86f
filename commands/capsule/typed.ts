/** Reads the squares and pieces that players type. */
import { fold, isNamed, LANGUAGES, type Names, nameContains } from '../../src/engine/names.ts';
import { monsterOf } from '../../src/games/capsule/pieces.ts';
import type { Square } from '../../src/games/capsule/squares.ts';
import type { KnownPiece } from '../../src/games/capsule/view.ts';
import { wordsIn } from '../../src/text/words.ts';
import type { CapsuleStage } from './orders.ts';

/** A Russian keyboard has letters that look like the columns', or are used for them in chess. */
const COLUMN_TWINS: Record<string, string> = {
  а: 'a',
  б: 'b',
  в: 'b',
  с: 'c',
  ц: 'c',
  д: 'd',
  е: 'e',
  ф: 'f',
  г: 'g',
  н: 'h',
  х: 'h',
};

/** The square that a text begins with, on the board or not. A phone may send a suggestion's whole label. */
export function typedSquare(text: string): Square | undefined {
  const [, letter = '', row] = /^(\p{L}) ?(\d{1,2})(?![\p{L}\d])/u.exec(fold(text)) ?? [];
  return row && `${COLUMN_TWINS[letter] ?? letter}${Number(row)}`;
}

/** The pieces whose name, in any language, is or holds the text. Exact names hide the rest. */
export function piecesNamed(stage: CapsuleStage, pieces: readonly KnownPiece[], text: string): KnownPiece[] {
  const exact = pieces.filter((piece) => isNamed(namesOf(stage, piece), text));
  return exact.length > 0 ? exact : pieces.filter((piece) => nameContains(namesOf(stage, piece), text));
}

function namesOf({ view }: CapsuleStage, piece: KnownPiece): Names {
  if (piece.kind === 'monster') return monsterOf(view, piece).names;
  return Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language).text('capsule-symbol')])) as Names;
}
