/** The forms of the manual steps that take typed figures, and what is read from them. */
import { keywordName } from '../../../renderers/will/wording/terms.ts';
import { KEYWORDS, MOST_FIGURE, TRAITS } from '../../../src/games/will/vocabulary/terms.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Given } from '../../kit/given.ts';
import { type Field, Refused } from '../../kit/message.ts';
import { signedNumberIn } from '../../kit/numbers.ts';
import { quoted } from '../../kit/suggest.ts';

/** Its label is `will-manual-field.NAME`. */
export function line(
  words: Words,
  name: string,
  more: { value?: string; example?: string; required?: boolean },
): Field {
  return { type: 'line', name, label: words.text(`will-manual-field.${name}`), longest: 30, ...more };
}

export function keywordField(words: Words, name: string): Field {
  const options = [...KEYWORDS, ...TRAITS].map((value) => ({ value, label: keywordName(value, words) }));
  return { type: 'menu', name, label: words.text(`will-manual-field.${name}`), options };
}

export function untilField(words: Words): Field {
  const options = ['turn', 'always'].map((value) => ({
    value,
    label: words.text(`will-manual-until.${value}`),
    selected: value === 'turn',
  }));
  return { type: 'menu', name: 'until', label: words.text('will-manual-field.until'), options };
}

export function figureIn(
  words: Words,
  given: Given,
  name: string,
  { min = -MOST_FIGURE, max = MOST_FIGURE } = {},
): number {
  const typed = given.text(name) ?? '0';
  const value = signedNumberIn(typed)?.value;
  if (value !== undefined && value >= min && value <= max) return value;
  const field = words.text(`will-manual-field.${name}`);
  throw new Refused(words.markup('will-manual-bad-figure', { field, typed: quoted(typed), min, max }));
}

export function keywordsIn(given: Given, name: string): string[] | undefined {
  const keyword = given.text(name);
  return keyword ? [keyword] : undefined;
}
