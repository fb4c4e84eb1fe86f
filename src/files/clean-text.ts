/** Tidying what people type, and reading their numbers. */

// A terminal's colour codes are among these. The two joiners are not, because emoji and some scripts need them.
const INVISIBLE = /[^\P{Cc}\s](?:\[[\d;]{1,20}m)?|[\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
const BLANK = /^(?:[-–—−]*|n\/a|null|none|aucune?|ningun[oa]|нет|н\/д)$/i;
const WHOLE = /^[-+]?\d+(?:[.,]0{1,2}|[.,]0{4,})?$/;
const SCIENTIFIC = /^[-+]?\d(?:[.,]\d+)?e[-+]\d\d$/i;
const SPACED_THOUSANDS = /^[-+]?\d{1,3}(?: \d{3})+$/;

/** The one way in which a typed name is tidied. */
export function cleanName(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** The same for a longer text, which keeps its lines. */
export function cleanParagraphs(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .trim()
    .normalize('NFC');
}

export function sentenceCase(name: string): string {
  return name.toLowerCase().replace(/^./u, (first) => first.toUpperCase());
}

/** Whether this is empty, or one of the ways in which people write "nothing". */
export function isBlank(text: string): boolean {
  const tidy = cleanName(text);
  // Nan is a name.
  return BLANK.test(tidy) || tidy === 'NaN';
}

/** Reads `2`, `+2`, `2.0`, `2,0`, `2E+00`, `２` and `1 000`. `1,000` and `1.000` could be one or a thousand, and are not read. */
export function wholeNumberIn(text: string): number | undefined {
  const figure = cleanName(text).normalize('NFKC').replace(/^'/, '').replace(/^[−–]/, '-');
  if (SCIENTIFIC.test(figure)) return [Number(figure.replace(',', '.')) || 0].find(Number.isInteger);
  if (!WHOLE.test(figure) && !SPACED_THOUSANDS.test(figure)) return undefined;
  return Number.parseInt(figure.replaceAll(' ', ''), 10) || 0;
}
