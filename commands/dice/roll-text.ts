import { shorten } from '../../renderers/kit/text.ts';
import { notationOf } from '../../src/dice/expression.ts';
import type { Die, Roll, RolledGroup } from '../../src/dice/stored-roll.ts';
import { literal, Markup } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';

const BEFORE_COMMENT = ' · ';

/** How a line is written: for Discord, or for a terminal. */
interface Style {
  words: Words;
  escaped(text: string): string;
  struck(text: string): string;
  bold(text: string): string;
}

/**
 * One line of at most `room` characters, such as `4d6kh3 (6, 5, ~~1~~, 3) + Bear (2) = **16** · to lift`. Dice give
 * way first, then the comment and the expression. The total is always whole, so the room must be 21 or more.
 */
export function rollText(roll: Roll, words: Words, room: number): Markup {
  const style: Style = {
    words,
    escaped: (text) => literal(text).source,
    struck: (text) => `~~${text}~~`,
    bold: (text) => `**${text}**`,
  };
  return new Markup(lineOf(roll, style, room));
}

/** The whole roll in English, for a terminal. Dice that do not count are between tildes. */
export function plainRollText(roll: Roll): string {
  return lineOf(roll, { words: wordsIn('en'), escaped: String, struck: (text) => `~${text}~`, bold: String }, Infinity);
}

function lineOf(roll: Roll, style: Style, room: number): string {
  const total = style.bold(String(roll.total));
  const free = room - ` = ${total}`.length;
  const commentRoom = free - Math.min(detailOf(roll, style, 0).length, free / 2) - BEFORE_COMMENT.length;
  const comment = clipped(roll.comment ?? '', style, commentRoom);
  const ending = comment && BEFORE_COMMENT + comment;
  const detail = fittedDetail(roll, style, free - ending.length);
  return `${detail && `${detail} = `}${total}${ending}`;
}

function fittedDetail(roll: Roll, style: Style, room: number): string {
  const whole = detailOf(roll, style, Infinity);
  if (whole.length <= room) return whole;
  let [fitting, tooMany] = [-1, room];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (detailOf(roll, style, middle).length <= room) fitting = middle;
    else tooMany = middle;
  }
  return fitting < 0 ? clipped(notationOf(roll.parts), style, room) : detailOf(roll, style, fitting);
}

function clipped(text: string, style: Style, room: number): string {
  const fits = (candidate: string): boolean => style.escaped(candidate).length <= room;
  const short = shorten(text, fits);
  return fits(short) ? style.escaped(short) : '';
}

/** The expression, with no more than so many dice of each group. */
function detailOf({ parts }: Roll, style: Style, mostDice: number): string {
  const texts = parts.map((part, index) => {
    if (part.kind === 'dice') return `${style.escaped(part.notation)} (${diceOf(part, style, mostDice)})`;
    if (part.kind === 'name') return `${style.escaped(part.name)} (${part.value})`;
    // Our own signs are markdown only at the start of a line.
    return part.kind === 'symbol' && index > 0 ? part.text : style.escaped(notationOf([part]));
  });
  return texts.join('');
}

function diceOf({ dice, value, countsSuccesses }: RolledGroup, style: Style, most: number): string {
  const shown = dice.slice(0, most).map((die) => dieText(die, style));
  const isWhole = shown.length === dice.length;
  const list = (isWhole ? shown : [...shown, '…']).join(', ');
  if (countsSuccesses) return `${list} → ${style.words.text('dice-successes', { count: value })}`;
  return isWhole ? list : `${list} → ${value}`;
}

function dieText({ value, clampedFrom, exploded, success, dropped, rerolled }: Die, style: Style): string {
  const before = clampedFrom === undefined || clampedFrom === value ? '' : `${clampedFrom}→`;
  const text = `${before}${value}${exploded ? '!' : ''}${success ? '✓' : ''}`;
  if (rerolled) return `${style.struck(text)}↻`;
  return dropped ? style.struck(text) : text;
}
