/** Tidying what people type, and reading their numbers. */

// The two joiners are not among these, because emoji and some scripts need them.
const INVISIBLE = /[^\P{Cc}\s]|[\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
const BLANK = /^(?:[-–—−]*|n\/a|null|none|nan|aucune?|ningun[oa]|нет|н\/д)$/i;
const WHOLE = /^[-+]?\d+(?:[.,]0{1,2}|[.,]0{4,})?$/;
const SPACED_THOUSANDS = /^[-+]?\d{1,3}(?: \d{3})+$/;

/** The one way in which a typed name is tidied. */
export function cleanName(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** The same for a longer text, which keeps its lines. */
export function cleanParagraphs(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(INVISIBLE, '').trim().normalize('NFC');
}

/** Whether this is empty, or one of the ways in which people write "nothing". */
export function isBlank(text: string): boolean {
  return BLANK.test(cleanName(text));
}

/** Reads `2`, `+2`, `2.0`, `2,0`, `２` and `1 000`. `1,000` and `1.000` could be one or a thousand, and are not read. */
export function wholeNumberIn(text: string): number | undefined {
  const figure = cleanName(text).normalize('NFKC').replace(/^'/, '').replace(/^[−–]/, '-');
  if (!WHOLE.test(figure) && !SPACED_THOUSANDS.test(figure)) return undefined;
  return Number.parseInt(figure.replaceAll(' ', ''), 10) || 0;
}
