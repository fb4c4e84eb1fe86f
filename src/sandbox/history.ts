import type { Chat, Shown } from './people/chat.ts';
import type { Person } from './people/person.ts';
import type { SeenMessage } from './people/seen.ts';
import { rendered } from './people/text.ts';

/** Every piece of text in something that was shown, and who could see it. */
export interface Sighting {
  where: string;
  seenBy: 'all' | string[];
  texts: string[];
}

/** What each person can see, and all that they were ever shown. */
export class History {
  constructor(
    private readonly chat: Chat,
    readonly past: Sighting[],
  ) {
    chat.subscribe((shown) => {
      if (shown.event !== 'delete' && shown.event !== 'thinking') past.push(this.#sightingOf(shown));
    });
  }

  /** Where the person can see this text now: in a message, or in their open modal or suggestions. */
  whereSeen(person: Person, text: string): string | undefined {
    const { modal } = person;
    if (modal && holds(this.#sightingOf({ ...modal, event: 'modal' }), text)) return 'a modal';
    if (holds({ texts: person.suggestions.map(({ name }) => name) }, text)) return 'a suggestion';
    return this.#inMessages(person, text, textsOf);
  }

  /** Where the person was ever shown this text, or can now look it up. Files' names and contents count too. */
  whereEverSeen(person: Person, text: string): string | undefined {
    const wasTheirs = ({ seenBy }: Sighting): boolean => seenBy === 'all' || seenBy.includes(person.name);
    const sighting = this.past.find((sighting) => wasTheirs(sighting) && holds(sighting, text));
    return sighting?.where ?? this.#inMessages(person, text, (message) => this.#withFiles(message));
  }

  #inMessages(person: Person, text: string, read: (message: SeenMessage) => string[]): string | undefined {
    for (const channel of person.channels()) {
      for (const message of person.newestFirst(channel)) {
        if (holds({ texts: read(message) }, text)) return placeOf(message);
      }
    }
    return undefined;
  }

  #sightingOf(shown: Shown): Sighting {
    const { seenBy, text } = shown;
    if (shown.event === 'suggest') {
      return { where: 'a suggestion', seenBy, texts: [text, ...shown.suggestions.map(({ value }) => String(value))] };
    }
    if (shown.event !== 'modal') return { where: placeOf(shown), seenBy, texts: this.#withFiles(shown) };
    const options = shown.fields.flatMap((field) => (field.kind === 'menu' ? field.options : []));
    return { where: 'a modal', seenBy, texts: [text, ...options.flatMap(optionTexts)] };
  }

  #withFiles(message: SeenMessage): string[] {
    return [...textsOf(message), ...message.files.flatMap((file) => [file.name, asText(this.chat.read(file))])];
  }
}

function placeOf({ number, channel }: SeenMessage): string {
  return `message ${number} in ${channel}`;
}

function optionTexts({ label, description = '' }: { label: string; description?: string | undefined }): string[] {
  return [label, description];
}

function textsOf({ text, controls, files }: SeenMessage): string[] {
  const options = controls.flatMap((control) => (control.kind === 'menu' ? control.options : []));
  return [text, ...controls.map(({ label }) => label), ...options.flatMap(optionTexts), ...files.map(({ alt }) => alt)];
}

/** Empty for a file that is not text, such as a picture. */
function asText(bytes: Uint8Array | undefined): string {
  return !bytes || bytes.includes(0) ? '' : Buffer.from(bytes).toString();
}

/** The first of the texts is markdown, and counts both as sent and as rendered. */
function holds({ texts }: Pick<Sighting, 'texts'>, wanted: string): boolean {
  const plain = (text: string): string =>
    text
      .normalize()
      .replace(/[\u00A0\u202F]/g, ' ')
      .replaceAll('’', "'");
  const sought = plain(wanted);
  return texts.some((text) => plain(text).includes(sought)) || plain(rendered(texts[0] ?? '')).includes(sought);
}
