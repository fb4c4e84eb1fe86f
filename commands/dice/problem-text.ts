import { LIMITS } from '../../src/dice/limits.ts';
import type { Problem } from '../../src/dice/problem.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { type Values, type Words, wordsIn } from '../../src/text/words.ts';

/** How many characters are quoted before the place, of it, and after it. Together they fit a phone's line or two. */
const QUOTED = { before: 18, place: 16, after: 8, name: 40 };
const UNSEEN = /[\s\p{Cc}\p{Bidi_Control}]/gu;
const WIDE = /\p{Emoji_Presentation}|[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/u;

const segmenter = new Intl.Segmenter();

/** Hands point at the place, since a caret on the line below goes astray when a phone wraps the text. */
export function problemText(problem: Problem, words: Words): Markup {
  const advice = words.markup(`dice-problem-${problem.kind}`, valuesOf(problem));
  const { before, place, after } = excerptOf(problem);
  return place ? md`> ${before}👉**${place}**👈${after}\n${advice}` : advice;
}

/** In English, for a terminal. */
export function plainProblemText(problem: Problem): string {
  const advice = wordsIn('en').text(`dice-problem-${problem.kind}`, valuesOf(problem)).replaceAll('`', '"');
  const { before, place, after } = excerptOf(problem);
  if (!place) return advice;
  return [
    `At character ${[...problem.text.slice(0, problem.start)].length + 1}:`,
    `  ${before}${place}${after}`,
    `  ${' '.repeat(columnsOf(before))}${'^'.repeat(columnsOf(place))}`,
    advice,
  ].join('\n');
}

function valuesOf({ name = '' }: Problem): Values {
  return { ...LIMITS, name: beginning(name, QUOTED.name) };
}

function excerptOf({ text, start, end }: Problem): { before: string; place: string; after: string } {
  const line = text.replace(UNSEEN, ' ');
  const marked = line.slice(start, end);
  const place = marked.trim();
  const placeStart = start + marked.indexOf(place);
  const before = [...line.slice(0, placeStart).trimStart()];
  return {
    before: before.length > QUOTED.before ? `…${before.slice(-QUOTED.before).join('')}` : before.join(''),
    place: beginning(place, QUOTED.place),
    after: beginning(line.slice(placeStart + place.length).trimEnd(), QUOTED.after),
  };
}

function beginning(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}

function columnsOf(text: string): number {
  return [...segmenter.segment(text)].reduce((columns, { segment }) => columns + (WIDE.test(segment) ? 2 : 1), 0);
}
