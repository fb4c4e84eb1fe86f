/** The form in which a post is written, and the way that its text goes back to its writer. */
import { literal } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Given } from '../kit/given.ts';
import { type Field, type Message, Refused, type Reply } from '../kit/message.ts';
import { cut } from './split.ts';

const FIELD_SIZE = 4000;
/** Once escaped, a longer text might be cut short in a message. */
const LONGEST_SHOWN = 3000;

/** A command's text can be longer than a field, and then goes on in a second. */
export function editor(words: Words, { id, title, text = '' }: { id: string; title: string; text?: string }): Reply {
  const [head, rest] = cut(text, FIELD_SIZE);
  const field = (name: string, value: string): Field => {
    return { name, type: 'paragraph', label: words.text(`speech-field-${name}`), value, longest: FIELD_SIZE };
  };
  const fields = [{ ...field('text', head), required: true, hint: words.text('speech-field-text.hint') }];
  const [more, last] = cut(rest, FIELD_SIZE);
  const further = Object.entries({ more, last }).filter(([, value]) => value);
  return { to: 'form', form: { id, title, fields: [...fields, ...further.map((each) => field(...each))] } };
}

/** What was written in the editor, or in a command's `text`. */
export function writtenIn(given: Given): string {
  return [given.text('text'), given.text('more'), given.text('last')].filter(Boolean).join('\n\n');
}

/** Adds a text to a private message, whole: a long one as a file. */
export function withText(message: Message, text: string): Message {
  const shown = literal(text);
  if (shown.source.length <= LONGEST_SHOWN) return { ...message, lines: [...message.lines, shown] };
  return { ...message, file: { fileName: 'post.txt', bytes: Buffer.from(text) } };
}

/** Does a request's work, and hands its text back if it is refused. */
export async function keepingText(given: Given, work: (text: string) => Promise<Reply>): Promise<Reply> {
  const text = writtenIn(given);
  try {
    return await work(text);
  } catch (error) {
    if (error instanceof Refused && text) Object.assign(error.note, withText(error.note, text));
    throw error;
  }
}
