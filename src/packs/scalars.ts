/** Reading one written value as a choice, a number, a yes or no, or text. */
import { iconNames } from '../../renderers/kit/icons.ts';
import { fold } from '../engine/names.ts';
import { nearNamed } from '../engine/near-names.ts';
import { cleanName, cleanParagraphs, wholeNumberIn } from '../files/clean-text.ts';
import type { Piece } from '../files/document.ts';
import { accepted, type Parsed, refusal } from '../files/problem.ts';
import { choicesOf, type Literal, type Shape, squashed } from './shape.ts';

const YES = ['true', 'yes', 'on', 'oui', 'vrai', 'si', 'да'];
const NO = ['false', 'no', 'off', 'non', 'faux', 'нет'];
const DECIMAL = /^[-+]?\d+[.,]\d{1,2}$/;
/** The most choices that a message lists. Past it, the nearest are offered. */
const MOST_CHOICES = 40;
const MOST_SUGGESTIONS = 3;

/** Undefined if the text is none of these forms. */
export function scalarIn(text: string, forms: readonly Shape[]): Literal | undefined {
  const wanted = squashed(cleanName(text));
  const truth = YES.includes(wanted) ? true : NO.includes(wanted) ? false : undefined;
  const number = wholeNumberIn(text);
  const chosen = forms.flatMap(choicesOf).find((one) => squashed(one) === wanted || one === truth || one === number);
  if (chosen !== undefined) return chosen;

  const takes = (type: string): boolean =>
    forms.some((form) => (form.type ?? type) === type && choicesOf(form).length === 0);
  if (number !== undefined && (takes('integer') || takes('number'))) return number;
  if (DECIMAL.test(text) && takes('number')) return Number(text.replace(',', '.'));
  if (truth !== undefined && takes('boolean')) return truth;
  return takes('string') ? cleanParagraphs(text).split('\n').map(cleanName).join('\n') : undefined;
}

/** Why a piece of text is none of these forms. */
export function whyNoScalar({ text: value, place }: Piece, forms: readonly Shape[]): Parsed<never> {
  const figure = forms.find((form) => ['integer', 'number'].includes(`${form.type}`) && choicesOf(form).length === 0);
  if (figure) {
    const [least, most] = [Math.max(figure.minimum ?? 0, -999_999), Math.min(figure.maximum ?? Infinity, 999_999)];
    return refusal('not-a-number', place, { value, least, most });
  }
  const all = forms.flatMap((form) =>
    form.type === 'boolean' && !('const' in form) ? [true, false] : choicesOf(form),
  );
  const choices = [...new Set(all.map(String))];
  if (choices.length === 0) return refusal('needs-keys', place, { value });
  const near = choices.length > MOST_CHOICES ? nearNamed(choices, (one) => [one], value) : [];
  return refusal('bad-choice', place, { value, choices: (near.length > 0 ? near : choices).slice(0, MOST_CHOICES) });
}

/** An icon of game-icons.net, by its name or the address of its page. */
export function iconIn({ text, place }: Piece): Parsed<string> {
  const name = fold(text)
    .replace(/^.*\/|\.(?:html|svg|png)$/g, '')
    .replace(/[ _]/g, '-');
  const icons = iconNames();
  if (icons.includes(name)) return accepted(name);
  const alike = icons.filter((icon) => icon.split('-').includes(name));
  const choices = [...new Set([...alike, ...nearNamed(icons, (icon) => [icon], name.slice(0, 60))])];
  return refusal('unknown-icon', place, {
    value: text,
    count: choices.length,
    choices: choices.slice(0, MOST_SUGGESTIONS),
  });
}
