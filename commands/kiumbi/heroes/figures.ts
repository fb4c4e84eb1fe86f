/** The form in which a GM changes a hero's five figures (K1). */
import { wholeNumberIn } from '../../../src/files/clean-text.ts';
import { FIGURE_RANGES, type Figures } from '../../../src/games/kiumbi/hero.ts';
import { joined } from '../../../src/text/markup.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Given } from '../../kit/given.ts';
import { type Form, Refused } from '../../kit/message.ts';

const FIELDS: Record<keyof Figures, string> = {
  life: 'life',
  minMana: 'min-mana',
  maxMana: 'max-mana',
  control: 'control',
  hand: 'hand',
};
const FIGURES = Object.keys(FIELDS) as (keyof Figures)[];

export function figuresForm(id: string, figures: Figures, words: Words): Form {
  return {
    id,
    title: words.text('kiumbi-button-figures'),
    fields: FIGURES.map((figure) => ({
      type: 'line',
      name: FIELDS[figure],
      label: words.text(`kiumbi-field-${FIELDS[figure]}`),
      hint: words.text('kiumbi-field-range', FIGURE_RANGES[figure]),
      value: String(figures[figure]),
      required: true,
      longest: 6,
    })),
  };
}

export function figuresFrom(given: Given, words: Words): Figures {
  const typed = (figure: keyof Figures): string => given.text(FIELDS[figure]) ?? '';
  const figures = Object.fromEntries(FIGURES.map((each) => [each, wholeNumberIn(typed(each)) ?? -1])) as Figures;
  const problems = FIGURES.flatMap((figure) => {
    const { least, most } = FIGURE_RANGES[figure];
    const values = { figure: words.text(`kiumbi-field-${FIELDS[figure]}`), typed: typed(figure), least, most };
    return figures[figure] >= least && figures[figure] <= most ? [] : words.markup('kiumbi-bad-figure', values);
  });
  if (problems.length > 0) throw new Refused(joined(problems, '\n'));
  if (figures.minMana > figures.maxMana) throw new Refused(words.markup('kiumbi-bad-mana', figures));
  return figures;
}
