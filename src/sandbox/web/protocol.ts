// What the page and its server say to each other. Both compile this file, so it imports nothing.

export const PATHS = { look: '/page/look', act: '/page/act', events: '/page/events' } as const;

/** Whose eyes to look through, and where. What is missing, or out of their sight, gives way to a default. */
export interface Viewpoint {
  userId?: string | undefined;
  channelId?: string | undefined;
  /** Reaches back to this message, however old it is. */
  messageId?: string | undefined;
}

/** All that the page shows, and nothing that its user may not see. */
export interface Screen {
  me: PersonView;
  people: PersonView[];
  channels: ChannelView[];
  channel: ChannelView;
  messages: MessageView[];
  /** The message to reach back to for a further page, if there is one. */
  earlierId: string | undefined;
  commands: CommandView[];
  contextMenus: { name: string; label: string; on: 'message' | 'user' }[];
  starters: StarterView[];
  now: number;
  serverLanguage: string;
  languages: Option[];
  /** The page's own texts in the user's language, as Fluent source. */
  texts: string;
  limits: { files: number; fileBytes: number; requestBytes: number; characters: number };
}

/** A thing to try. */
export interface StarterView {
  id: string;
  isSystem: boolean;
  label: string;
  /** What a user would type to do the same, such as `/capsule start`. */
  command: string;
}

export interface PersonView {
  id: string;
  name: string;
  language: string;
  /** The channel of each ping that they have not seen, oldest first. */
  pingedIn: string[];
}

export const CHANNEL_KINDS = ['text', 'thread', 'forum', 'category'] as const;

export interface ChannelView {
  id: string;
  name: string;
  kind: (typeof CHANNEL_KINDS)[number] | 'dm';
  parentId: string | undefined;
  isPrivate: boolean;
  isArchived: boolean;
  isUnread: boolean;
  messageCount: number;
}

export interface MessageView {
  id: string;
  author: { id: string; name: string; kind: 'person' | 'bot' | 'speaker'; portrait: string | undefined };
  createdAt: number;
  /** Who ran which command, if this answers one. */
  answers: { user: string; command: string } | undefined;
  repliesTo: Link | undefined;
  blocks: Block[];
  /** The user wrote it, or it answers something that they did. */
  isMine: boolean;
  isEdited: boolean;
  isPrivate: boolean;
  isThinking: boolean;
  pingsMe: boolean;
  mayDelete: boolean;
  /** As it was typed, if the user may edit it. */
  source: string | undefined;
  /** The address that Discord would give it. */
  url: string;
}

/** Content, embeds, attachments and both generations of components all come down to these. */
export type Block =
  | { kind: 'text'; text: Rich[] }
  | { kind: 'pictures'; pictures: Picture[] }
  | { kind: 'file'; name: string; size: number; url: string }
  | { kind: 'buttons'; buttons: ButtonView[] }
  | ({ kind: 'menu'; id: string; disabled: boolean } & Menu)
  | { kind: 'card'; colour: string | undefined; blocks: Block[] }
  | { kind: 'section'; blocks: Block[]; aside: Block }
  | { kind: 'facts'; facts: { name: Rich[]; value: Rich[]; inline: boolean }[] }
  | { kind: 'divider' };

export interface Picture {
  /** Undefined for one on another site, from which the page loads nothing. */
  url: string | undefined;
  alt: string;
}

export interface ButtonView {
  id: string;
  label: string;
  style: string;
  disabled: boolean;
  link: Link | undefined;
}

export interface Option {
  value: string;
  label: string;
  description?: string | undefined;
  default?: boolean | undefined;
}

export interface Menu {
  placeholder: string;
  options: Option[];
  min: number;
  max: number;
}

/** To another site, or to a place in the sandbox. */
export type Link = { url: string } | { channelId: string; messageId?: string | undefined };

export type Tag = 'p' | 'h3' | 'h4' | 'h5' | 'small' | 'blockquote' | 'ul' | 'li' | 'pre' | InlineTag;
export type InlineTag = 'strong' | 'em' | 'u' | 's' | 'code';

/** Parsed markdown. */
export type Rich =
  | string
  | { kind: 'element'; tag: Tag; children: Rich[] }
  | { kind: 'numbered'; start: number; children: Rich[] }
  | { kind: 'spoiler'; children: Rich[] }
  | { kind: 'link'; link: Link; children: Rich[] }
  | { kind: 'mention'; name: string; isMe: boolean }
  | { kind: 'command'; name: string }
  | { kind: 'time'; at: number; style: string };

/** An option of a command, or an input of a modal. `min` and `max` count characters, picks or files. */
export type Field = { id: string; label: string; description: string; required: boolean } & FieldKind;

export type FieldKind =
  | ({ kind: 'text'; min: number; max: number } & TextHints)
  | ({ kind: 'menu' } & Menu)
  | { kind: 'files'; min: number; max: number }
  | { kind: 'checkbox'; value: boolean };

interface TextHints {
  value?: string;
  placeholder?: string;
  long?: boolean;
  suggests?: boolean | undefined;
  number?: { whole: boolean; least: number | undefined; most: number | undefined } | undefined;
}

export interface CommandView {
  /** In English, with its subcommand, such as `capsule start`. */
  name: string;
  /** The same in the user's language. */
  label: string;
  description: string;
  fields: Field[];
}

export interface ModalView {
  title: string;
  notes: Rich[];
  fields: Field[];
}

/** What was put in each field, by the field's id. */
export type Values<File> = Record<string, (string | File)[]>;

/** What a user does. On the way, each file is `{ file: n }`, for the part `files[n]` of the request. */
export type Act<File> =
  | { verb: 'run' | 'suggest'; command: string; values: Values<File> }
  | { verb: 'press'; messageId: string; id: string }
  | { verb: 'pick'; messageId: string; id: string; values: string[] }
  | { verb: 'fill'; values: Values<File> }
  | { verb: 'menu'; messageId: string; name: string; on: 'message' | 'user' }
  | { verb: 'type'; text: string; files: File[] }
  | { verb: 'edit'; messageId: string; text: string }
  | { verb: 'delete' | 'dismiss'; messageId: string }
  | { verb: 'wait' | 'restart'; ms: number }
  | { verb: 'addUser'; name: string }
  | { verb: 'try'; id: string }
  | { verb: 'allSpeak'; language: string }
  | { verb: 'speak'; language: string; userId?: string | undefined }
  | NewChannel;

export interface NewChannel {
  verb: 'addChannel';
  kind: (typeof CHANNEL_KINDS)[number];
  name: string;
  parentId?: string | undefined;
  /** Anyone here makes it private. */
  readerIds: string[];
}

export interface Failure {
  /** The text `sandbox-failed-REASON` says it. */
  reason: 'refused' | 'unanswered' | 'invalid' | 'broken' | 'offline' | 'misbehaved' | 'name-taken' | 'bad-name';
  /** In English, as scripts and logs have it. */
  detail?: string;
}

export interface Outcome {
  failure?: Failure;
  modal?: ModalView | undefined;
  suggestions?: Option[];
  /** What was just made, for the page to go to. */
  goTo?: Viewpoint;
}
