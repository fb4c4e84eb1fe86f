import { canDraw } from './fonts.ts';
import { shorten } from './text.ts';

/** Discord's own limit, which NFKC can otherwise exceed many times over. */
const LONGEST_NAME = 32;

const KEYCAP = '\u20e3';
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}/gu;
/** Controls, direction marks, joiners, variation selectors and blank fillers. */
const UNSEEN = /\p{C}|\p{Default_Ignorable_Code_Point}/gu;
/** More accents than any language stacks would spill over the lines above and below. */
const STACKED_ACCENTS = /(\p{M}{2})\p{M}+/gu;

/** Someone's name as a picture shows it, or the fallback if the fonts cannot draw it or nothing is left of it. */
export function drawableName(name: string, fallback: string): string {
  return canDraw(plain(name)) ? spokenName(name, fallback) : fallback;
}

/** The same for alt text, which may be in any script. */
export function spokenName(name: string, fallback: string): string {
  const text = plain(name);
  return /[^\p{M} ]/u.test(text) ? shorten(text, (candidate) => candidate.length <= LONGEST_NAME) : fallback;
}

function plain(name: string): string {
  return name
    .replace(EMOJI, '')
    .replaceAll(KEYCAP, '')
    .normalize('NFKC')
    .replace(/\p{White_Space}/gu, ' ')
    .replace(UNSEEN, '')
    .replace(STACKED_ACCENTS, '$1')
    .replace(/ +/g, ' ')
    .trim();
}
