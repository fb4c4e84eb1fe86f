import { shorten } from './text.ts';

export const LONGEST_ALT = 1024;

export function fitsAlt(text: string): boolean {
  return text.length <= LONGEST_ALT;
}

/** Alt text: the gist, cut if it must be, and then each further sentence for which there is room. */
export function altFrom(gist: string, further: readonly string[]): string {
  return further.reduce(
    (text, sentence) => (fitsAlt(`${text} ${sentence}`) ? `${text} ${sentence}` : text),
    shorten(gist, fitsAlt),
  );
}
