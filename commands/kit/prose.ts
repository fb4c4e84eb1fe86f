/** What a user wrote in an option or a field named `text`. The router hands it back whenever a request fails. */
import { literal } from '../../src/text/markup.ts';
import type { Given } from './given.ts';
import type { Message } from './message.ts';

/** Once escaped, a longer text might be cut short in a message. */
const LONGEST_SHOWN = 3000;

/** A form carries a long text on in further fields. */
export function proseIn({ values }: Given): string {
  return [values.text, values.more, values.last]
    .flatMap((part) => (typeof part === 'string' && part.trim()) || [])
    .join('\n\n');
}

/** Adds a text to a private message, whole: a long one as a file. */
export function withProse(message: Message, text: string): Message {
  if (!text) return message;
  const shown = literal(text);
  if (shown.source.length <= LONGEST_SHOWN) return { ...message, lines: [...message.lines, shown] };
  return { ...message, file: { fileName: 'post.txt', bytes: Buffer.from(text) } };
}
