/**
 * A name or notes, as a file holds them. Reading tidies them and takes `-` for nothing, so text that this would
 * change is written as a JSON string. Quotes around any other text are part of it, as in `"Doc"`.
 */
import { isBlank } from '../clean-text.ts';

type Tidy = (text: string) => string;

export function writeFreeText(text: string, tidy: Tidy): string {
  if (!needsQuotes(text, tidy)) return text;
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]/g, (character) =>
    /\p{L}/u.test(character) && tidy(character) === character ? character : escaped(character),
  );
}

export function readFreeText(written: string, tidy: Tidy): string {
  const inner = insideQuotes(written.trim());
  if (inner !== undefined && needsQuotes(inner, tidy)) return inner;
  return isBlank(written) ? '' : tidy(written);
}

function needsQuotes(text: string, tidy: Tidy): boolean {
  return text !== '' && readFreeText(text, tidy) !== text;
}

function insideQuotes(text: string): string | undefined {
  if (!text.startsWith('"')) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
