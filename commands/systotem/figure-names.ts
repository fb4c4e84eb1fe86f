/** Finds the figure that a GM has named, in any language. */
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import { nearNamed } from '../../src/engine/near-names.ts';
import type { FightFigure } from '../../src/games/systotem/combat/actions.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { figureName } from './figure-text.ts';

const WITH_OTHER_NAMES: FightFigure['kind'][] = ['life', 'spirit', 'armour', 'initiative'];

export function figureLabel(figure: FightFigure, words: Words): string {
  return figure.kind === 'damage' ? words.text('gm-figure-damage') : figureName(figure, words);
}

export function allNamesOf(figure: FightFigure): string[] {
  return [...ownNamesOf(figure), ...otherNamesOf(figure)];
}

/** A sheet's own counter called "HP" comes before life. */
export function figureNamed(figures: readonly FightFigure[], typed: string): FightFigure | undefined {
  const by = (namesOf: typeof allNamesOf): FightFigure | undefined =>
    figures.find((figure) => namesOf(figure).some((name) => fold(name) === fold(typed)));
  return by(ownNamesOf) ?? by(otherNamesOf);
}

export function figureNear(figures: readonly FightFigure[], typed: string): FightFigure | undefined {
  return nearNamed(figures, allNamesOf, typed)[0];
}

function ownNamesOf(figure: FightFigure): string[] {
  const isPlain = !('name' in figure || 'characteristic' in figure);
  return [...LANGUAGES.map((language) => figureLabel(figure, wordsIn(language))), ...(isPlain ? [figure.kind] : [])];
}

function otherNamesOf({ kind }: FightFigure): string[] {
  if (!WITH_OTHER_NAMES.includes(kind)) return [];
  return LANGUAGES.flatMap((language) => wordsIn(language).text(`systotem-other-names-${kind}`).split(', '));
}
