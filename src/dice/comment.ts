/** What follows an expression is a comment, unless it looks as if it was meant to count. After `#`, anything goes. */
import { type ProblemKind, refuse } from './problem.ts';
import { oneLine, type Scanner } from './scanner.ts';

/** How a mistake starts. The first that matches is the one reported. */
const MISTAKES: [ProblemKind, RegExp][] = [
  ['unopened-bracket', /[)\]]/y],
  ['stray-comparison', /(?:[>=≤≥]|<(?![@#:/\p{L}]))[=>]? *\d*/uy],
  ['letter-x', /[xх](?= *[\d(]| *$)/y],
  [
    'stray-modifier',
    /!+|(?:k[hl]?|d[hl])(?![\p{L}'’.-])\d*|(?:p[hl]|r[or]?|m[ia]|i?e|t|cs)[<>=]*\d+|(?:min|max) *\d+/uy,
  ],
  ['missing-operator', /[( ]*(?:\p{N}[\p{L}\p{N}]*|[dкд] *[\d%]+|df\b)/uy],
  // Signs and then a number, as in `^ 2`; but not a quotation, a mention or an emoji.
  ['unexpected', /[^\p{L}\p{N}\p{Extended_Pictographic}<@"'«“]+\p{N}+|[%^&|\\{}]+ *$/uy],
];
const FRACTION = /(?<=\d)[.,]\d+(?![\dкдd])/y;
const SEPARATOR = /[,;:.](?= |$)|[,;:](?=\p{L})|—|\/\//uy;
/** Touching the expression, as in `1d20+5x`. A label may be touched. */
const ATTACHED = /(?<![ \]])(?![?,;:.])[\p{L}\p{N}!-~]/uy;
/** More of the sum, after words: `2d6 fire + 1d4 cold`, or `1d20 attack +5`. */
const MORE_TO_ADD = /(?:\+| -) *\d*[dкд][\d%]|\+ +\d|(?:\+| -)\d+ *$/;
/** Other bots roll twice on these. */
const ADVANTAGE = /(?:adv|disadv|dis)(?= |$)/y;

/** Refuses what comes next, if it is a known mistake. */
export function refuseMistakes(scanner: Scanner): void {
  const start = scanner.at;
  if (scanner.match(FRACTION)) refuse('fraction', scanner.since(start));
  for (const [kind, pattern] of MISTAKES) {
    if (scanner.match(pattern)) refuse(kind, scanner.since(start));
  }
}

/** Reads the rest of the text, from its first visible character. `selects` says whether the expression already keeps or drops dice. */
export function parseComment(scanner: Scanner, selects: boolean): string | undefined {
  if (scanner.next === '') return undefined;
  const isSeparated = scanner.match(SEPARATOR) !== undefined;
  scanner.skipSpaces();
  if (scanner.next === '') return undefined;
  if (!scanner.take('#')) {
    refuseMistakes(scanner);
    if (!isSeparated && scanner.sees(ATTACHED)) scanner.refuseNext('unexpected');
    if (!selects && scanner.sees(ADVANTAGE)) scanner.refuseNext('advantage');
    if (MORE_TO_ADD.test(scanner.plain.slice(scanner.at))) scanner.refuseNext('words-inside');
  }
  return oneLine(scanner.typed.slice(scanner.at)) || undefined;
}
