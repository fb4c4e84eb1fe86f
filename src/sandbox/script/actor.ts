import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { lengthOf } from '../limits/fields.ts';
import { MAX_FILE_BYTES } from '../limits/message.ts';
import { CannotDo } from '../people/cannot-do.ts';
import type { Chat } from '../people/chat.ts';
import type { Options } from '../people/command-line.ts';
import type { Entries } from '../people/modals.ts';
import type { OptionValue } from '../people/option-values.ts';
import type { Person } from '../people/person.ts';
import type { SeenMessage } from '../people/seen.ts';
import type { Channel } from '../world/data.ts';
import type { Upload } from '../world/files.ts';
import { findButton, findMenu, type Messages } from './find-control.ts';
import type { Act, Pair } from './parse.ts';
import type { Value } from './scanner.ts';

const USER_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.'’-]{0,31}$/u;

export function personNamed(chat: Chat, name: string): Person {
  if (/^(everyone|here)$/i.test(name)) throw new CannotDo(`nobody can be called "${name}"`);
  if (!USER_NAME.test(name))
    throw new CannotDo(`a user's name is 1 to 32 letters, digits, "_", "-" or ".", not "${name}"`);
  return chat.person(name);
}

export function channelNamed(chat: Chat, name: string): Channel {
  if (!name.trim() || lengthOf(name) > 100) throw new CannotDo("a channel's name is 1 to 100 characters long");
  return chat.channel(name);
}

/** Does what a script says of one person in one channel. */
export class Actor {
  constructor(
    private readonly chat: Chat,
    private readonly person: Person,
    private readonly channel: Channel,
    /** Where `<file>` is looked for. */
    private readonly folder: string,
  ) {}

  async do(act: Act): Promise<unknown> {
    const { person, channel } = this;
    switch (act.verb) {
      case 'run':
      case 'suggest':
        return person[act.verb](channel, act.command, this.#options(act.options));
      case 'press': {
        const { message, control } = findButton(this.#messages(act.on), act.label);
        return person.press(message, control.customId ?? control.label);
      }
      case 'pick': {
        const wanted = act.options.map((value) => this.#label(value));
        const { message, control } = findMenu(this.#messages(act.on), wanted, act.menu);
        return person.pick(message, control.customId, wanted);
      }
      case 'fill':
        return person.fill(this.#entries(act.fields));
      case 'type':
        return person.type(
          channel,
          act.text,
          act.files.map((path) => this.#upload(path)),
        );
      case 'menu':
        if (typeof act.on === 'number') return person.menu(act.name, this.#message(act.on));
        return person.menu(act.name, { person: personNamed(this.chat, act.on.user), channel });
    }
  }

  #messages(number: number | undefined): Messages {
    return () => (number === undefined ? this.person.newestFirst(this.channel) : [this.#message(number)]);
  }

  #message(number: number): SeenMessage {
    const message = this.person.message(number);
    if (!message) throw new CannotDo(`${this.person.name} sees no message ${number}`);
    return message;
  }

  #options(pairs: Pair[]): Options {
    const repeated = pairs.find(([name], index) => pairs.findIndex(([other]) => other === name) < index);
    if (repeated) throw new CannotDo(`the option "${repeated[0]}" is given twice`);
    return Object.fromEntries(pairs.map(([name, value]) => [name, this.#optionValue(value)]));
  }

  #optionValue({ kind, text }: Value): OptionValue {
    if (kind === 'user') return { userId: personNamed(this.chat, text).id };
    if (kind === 'channel') return { channelId: channelNamed(this.chat, text).id };
    return kind === 'file' ? this.#upload(text) : text;
  }

  /** A field that is named more than once gets all of its values. */
  #entries(pairs: Pair[]): Entries {
    const entries = new Map<string, (string | Upload)[]>();
    for (const [name, value] of pairs) {
      entries.set(name, [
        ...(entries.get(name) ?? []),
        value.kind === 'file' ? this.#upload(value.text) : this.#label(value),
      ]);
    }
    return Object.fromEntries(entries);
  }

  /** A value as a menu would label it. */
  #label({ kind, text }: Value): string {
    if (kind === 'user') return `@${personNamed(this.chat, text).name}`;
    if (kind === 'channel') return `#${channelNamed(this.chat, text).name}`;
    return kind === 'file' ? `<${text}>` : text;
  }

  #upload(path: string): Upload {
    const file = resolve(this.folder, path);
    try {
      const stats = statSync(file);
      if (!stats.isFile()) throw new Error('it is not a file');
      if (stats.size > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES / 2 ** 20} MiB`);
      return { name: basename(file), bytes: readFileSync(file) };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new CannotDo(`cannot upload ${file}: ${code === 'ENOENT' ? 'there is no such file' : message}`);
    }
  }
}
