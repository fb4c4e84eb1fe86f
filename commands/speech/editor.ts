import type { Words } from '../../src/text/words.ts';
import type { Field, Reply } from '../kit/message.ts';
import { cut } from './split.ts';

const FIELD_SIZE = 4000;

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
