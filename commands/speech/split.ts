/** Cuts a long text where a reader would pause. */

/** The best first: a paragraph, a line, a sentence, a word. */
const BREAKS = [/\n\s*\n/g, /\n/g, /(?<=[.!?…。][*_~|"'”»)]*) +/g, / +/g];
const MARKS = /\\.|```|\|\||~~|\*\*|__|\*/g;
const graphemes = new Intl.Segmenter();

/** A head of at most `room` characters, and the rest. */
export function cut(text: string, room: number): [head: string, rest: string] {
  if (text.length <= room) return [text, ''];
  const window = text.slice(0, room + 1);
  const lastOf = (pattern: RegExp): number => [...window.matchAll(pattern)].at(-1)?.index ?? 0;
  const at =
    BREAKS.map(lastOf).find((index) => index >= room / 2) ||
    graphemes.segment(text).containing(room)?.index ||
    Math.max(1, room);
  return [text.slice(0, at).trimEnd(), text.slice(at).trimStart()];
}

/** Parts that each take at most `limit`, as `sizeOf` measures them. A spoiler or a quote that is cut goes on in the next. */
export function split(text: string, limit: number, sizeOf: (part: string) => number): string[] {
  const parts: string[] = [];
  for (let rest = text, room = limit; rest; ) {
    const [part, next] = mended(rest, ...cut(rest, room));
    const size = sizeOf(part);
    if (size > limit) room = Math.floor((Math.min(room, rest.length) * limit) / size);
    else {
      parts.push(part);
      [rest, room] = [next, limit];
    }
  }
  return parts;
}

function mended(whole: string, head: string, rest: string): [string, string] {
  if (!rest) return [head, rest];
  const open = openMarks(head)
    .filter((mark) => rest.includes(mark))
    .map((mark) => (mark === '```' ? `\n${mark}\n` : mark));
  const isInLine = !whole.slice(head.length, -rest.length).includes('\n');
  const quote = /^>>> /m.test(head) ? '>>> ' : isInLine && /(^|\n)> [^\n]*$/.test(head) ? '> ' : '';
  return [head + open.toReversed().join(''), quote + open.join('') + rest];
}

/** The outermost first. */
function openMarks(text: string): string[] {
  const open = new Set<string>();
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    const isText = mark.startsWith('\\') || (open.has('```') && mark !== '```');
    // A star before a space is a bullet or a sum.
    if (!isText && !open.delete(mark) && !(mark === '*' && /\s/.test(text[index + 1] ?? ' '))) open.add(mark);
  }
  return [...open];
}
