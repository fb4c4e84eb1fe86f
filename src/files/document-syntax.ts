/** Telling YAML and JSON from a table, and forgiving the slips that have only one meaning. No line is ever moved. */
import type { Recognise } from './legacy-encodings.ts';

const NOISE = /^\s*(?:$|#|\/\/|%YAML|---\s*$)/;
const YAML_LINE = /^(?:\s*-(?:\s|$)|--- )|:(?:\s|$)/;
const JSON_START = /^\s*(?:\{|\[\s*(?:[[\]{"'“]|\/[/*]|$)|\/\*)/;
const SAMPLE_LINES = 200;

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'|(?<!:)\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

function firstLines(text: string): string[] {
  return text
    .split('\n', SAMPLE_LINES * 10)
    .filter((line) => !NOISE.test(line))
    .slice(0, SAMPLE_LINES);
}

export function isJson(text: string): boolean {
  return JSON_START.test(firstLines(text)[0] ?? '');
}

/** A table's title may look like YAML (`Campaign: Pelican`), but its headings do not. */
export function isDocument(text: string, recognise: Recognise): boolean {
  const lines = firstLines(text);
  const hasHeadings = (line: string): boolean =>
    !/^\s|^- |^[^,;\t|]*:\s/.test(line) && /[,;\t|]/.test(line) && line.split(/[,;\t|]/).some(recognise);
  return isJson(text) || (YAML_LINE.test(lines[0] ?? '') && !lines.some(hasHeadings));
}

/** Drops comments, straightens the quotes of a word processor, and makes a list of JSON Lines. */
export function relaxedJson(written: string): string {
  const spaced = withPlainIndentation(written);
  const text = (spaced.includes('"') ? spaced : spaced.replace(/[“”]/g, '"'))
    .replace(STRING_OR_COMMENT, (found) => (found.startsWith('/') ? found.replace(/[^\n]/g, '') : found))
    .trimEnd();
  const lines = text.split('\n');
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  const isJsonLines = filled.length > 1 && filled.every((line) => line.startsWith('{') && line.endsWith('}'));
  return isJsonLines ? `[${lines.map((line) => (line.trim() ? `${line},` : line)).join('\n')}]` : text;
}

export function relaxedYaml(written: string): string {
  const text = withPlainIndentation(written).replace(/^([^:\n]*:)\u00a0/gm, '$1 ');
  // Tabs can stand for indentation only where no line is indented with spaces.
  return /^ /m.test(text) ? text : text.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

/** Text that was copied from a web page is often indented with non-breaking spaces. */
function withPlainIndentation(text: string): string {
  return text.replace(/(?<=^|\n)[ \u00a0]+/g, (indent) => ' '.repeat(indent.length));
}
