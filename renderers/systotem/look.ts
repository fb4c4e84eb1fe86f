/** What the sheet and the tracker draw alike. */
import type { Words } from '../../src/text/words.ts';
import type { Chip } from '../kit/chips.ts';
import { PALETTE } from '../kit/palette.ts';

export const SPIRIT_COLOUR = '#7fe3ff';
/** A red that is light enough for small text. */
export const WARNING_COLOUR = '#ff8f9a';
/** Of a pip that is used up, or not reached. */
export const SPENT_COLOUR = '#59638f';
export const MUTATION_COLOURS = { ground: '#3d2a63', colour: PALETTE.magic };
export const CONDITION_COLOURS = { ground: '#5a2438', colour: '#ffd3d8' };

export function moreChip(words: Words, count: number): Chip {
  return { label: words.text('systotem-picture-more', { count }), ground: 'transparent', colour: PALETTE.muted };
}

/** With a true minus sign. */
export function figureText(value: number): string {
  return String(value).replace('-', '−');
}
