/** What the bot says, as data. The sender turns it into Discord's own shapes, within Discord's limits. */
import type { Picture } from '../../renderers/picture.ts';
import type { Markup } from '../../src/text/markup.ts';

export interface Message {
  lines: Markup[];
  /** The users to notify. Each must also be mentioned in the first line. Nobody else ever is notified. */
  pings?: string[];
  picture?: Picture;
  file?: { fileName: string; bytes: Uint8Array };
  /** Five at most. */
  rows?: Row[];
}

/** Up to five buttons, or one menu. A row with nothing in it is left out. */
export type Row = Button[] | Menu;

export const BUTTON_STYLES = ['primary', 'secondary', 'success', 'danger'] as const;

export interface Button {
  id: string;
  label: string;
  style?: (typeof BUTTON_STYLES)[number];
  disabled?: boolean;
}

export interface Menu {
  id: string;
  placeholder: string;
  /** Discord itself lists the server's people or text channels. */
  options: Choice[] | 'users' | 'channels';
  /** How many may be picked at once; one, unless given. */
  most?: number;
}

export interface Choice {
  label: string;
  value: string;
  description?: string;
  selected?: boolean;
}

/** A dialogue of five fields at most. Its id is a control's, whose handler is given what was filled in. */
export interface Form {
  id: string;
  title: string;
  fields: Field[];
}

export type Field = { name: string; label: string; hint?: string; required?: boolean } & (
  | { type: 'line' | 'paragraph'; value?: string; example?: string; longest: number }
  | { type: 'menu'; options: Choice[] }
  | { type: 'file' }
);

export type Reply =
  /** A new message for this user alone. */
  | { to: 'user'; message: Message }
  /** For this user alone too, but in place of the private message that they pressed, if they pressed one. */
  | { to: 'panel'; message: Message }
  /** A new public message. If it reports a change, it is delivered even when the answer is lost. */
  | { to: 'channel'; message: Notice }
  /** A new public message that changes nothing, and so may be lost. */
  | { to: 'everyone'; message: Message }
  /** In place of the message that was pressed, which may be public. */
  | { to: 'pressed'; message: Message }
  /** Never in answer to another form. */
  | { to: 'form'; form: Form };

/** A message that is simple enough to be stored until it has been delivered. */
export interface Notice extends Message {
  picture?: never;
  file?: never;
  rows?: Button[][];
  /** With a key, such as `roll/12`, `messageShowing` can find the message later. */
  key?: string;
}

/** Thrown to turn a request down. Nothing is saved, and the user alone is told why and what to do instead. */
export class Refused extends Error {
  readonly note: Message;

  constructor(reason: Markup, ...instead: Button[]) {
    super('Refused');
    this.note = { lines: [reason], rows: [instead] };
  }
}
