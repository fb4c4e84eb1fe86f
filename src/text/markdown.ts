// The lines of Discord's markdown: quotes, headings, subtext, lists and paragraphs. The parser that reads what is
// inside them has no lists, and misses a heading or subtext that follows a quote.
import { parseInline } from './inline-markdown.ts';
import { element, type Prose, type Syntax, type Tag } from './prose.ts';

/** A line, which runs on through any code block that opens in it. */
const LINES = /(?<=^|\n)(?:```[\s\S]+?```|[^\n])*/g;
const QUOTE = /^ *>(?: |$)/;
const LONG_QUOTE = /^ *>>> /;
const TITLE = /^(#{1,3}|-#) +(\S.*)$/s;
const ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(\S.*)$/s;
const TITLE_TAGS: Record<string, Tag> = { '#': 'h3', '##': 'h4', '###': 'h5', '-#': 'small' };

export function parseMarkdown(markdown: string, syntax: Syntax = 'all'): Prose[] {
  return blocksOf(markdown.match(LINES) ?? [], syntax, false);
}

function blocksOf(lines: string[], syntax: Syntax, isQuoted: boolean): Prose[] {
  const opensQuote = (line: string): boolean => !isQuoted && (QUOTE.test(line) || LONG_QUOTE.test(line));
  const isPlain = (line: string): boolean => syntax === 'emphasis' || !(TITLE.test(line) || ITEM.test(line));
  const blocks: Prose[] = [];
  for (let line = lines.shift(); line !== undefined; line = lines.shift()) {
    const [, sign = '', title] = TITLE.exec(line) ?? [];
    if (opensQuote(line)) blocks.push(element('blockquote', blocksOf(takeQuote(line, lines), syntax, true)));
    else if (isPlain(line)) {
      const more = takeWhile(lines, (next) => !opensQuote(next) && isPlain(next));
      blocks.push(element('p', parseInline([line, ...more].join('\n'), syntax)));
    } else if (title) blocks.push(element(TITLE_TAGS[sign] ?? 'p', parseInline(title)));
    else blocks.push(...listsOf([line, ...takeWhile(lines, (next) => ITEM.test(next))]));
  }
  return blocks;
}

function takeQuote(first: string, lines: string[]): string[] {
  if (LONG_QUOTE.test(first)) return [first.replace(LONG_QUOTE, ''), ...lines.splice(0)];
  return [first, ...takeWhile(lines, (line) => QUOTE.test(line))].map((line) => line.replace(QUOTE, ''));
}

/** An item holds those after it that are indented further. Bullets and numbers make separate lists. */
function listsOf(lines: string[]): Prose[] {
  const lists: Extract<Prose, { children: Prose[] }>[] = [];
  for (let line = lines.shift(); line !== undefined; line = lines.shift()) {
    const [, indent = '', number, text = ''] = ITEM.exec(line) ?? [];
    const nested = takeWhile(lines, (next) => next.startsWith(`${indent} `));
    const item = element('li', [...parseInline(text), ...listsOf(nested)]);
    const last = lists.at(-1);
    if (last?.kind === (number ? 'numbered' : 'element')) last.children.push(item);
    else lists.push(number ? { kind: 'numbered', start: Number(number), children: [item] } : element('ul', [item]));
  }
  return lists;
}

function takeWhile(lines: string[], belongs: (line: string) => boolean): string[] {
  const end = lines.findIndex((line) => !belongs(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}
