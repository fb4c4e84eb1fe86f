/** Printed text as lines, and a line as the tokens that the grammar reads. */

/** A name in quotes, a keyword or figures in brackets, a symbol in braces, a word, or any other character. */
const TOKEN = /"[^"]*"|\[[^[\]]*\]|\{[^{}]*\}|non-|[\p{L}\p{N}]+(?:['/-][\p{L}\p{N}]+)*'?|\S/giu;
const PARENTHESES = /(\[Barrier\] ?)?\(([^()]*)\)/gi;
const WORDS_OF_A_REMINDER = 5;

/** One ability each. The options of a choice, which are printed below it after dashes, stay with it. */
export function linesOf(printed = ''): string[] {
  return printed
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .replaceAll('\n- ', ' - ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /^\p{L}/u.test(line) || tokensOf(line).length > 0);
}

/** Without reminders, the labels that old cards put on their abilities, or the last full stop. */
export function tokensOf(line: string): string[] {
  const plain = line
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[–—−]/g, '-')
    .replace(/>>>|=>|⇨/g, '⇒')
    .replace(/^\[(?:Activate|Continuous)\] ?:?/i, '')
    .replace(PARENTHESES, (whole, barrier, inside) => (isReminder(inside, barrier) ? (barrier ?? '') : whole));
  const tokens = plain.match(TOKEN) ?? [];
  return tokens.slice(0, tokens.findLastIndex((token) => token !== '.') + 1);
}

/** A few words in parentheses are a keyword's qualifier, and Barrier's may run as long as a sentence. */
function isReminder(text: string, barrier: string | undefined): boolean {
  if (barrier) return text.includes('cannot be targeted by spells or abilities');
  return text.trim().split(' ').length >= WORDS_OF_A_REMINDER;
}
