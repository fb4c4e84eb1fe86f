import type { Language } from '../../src/engine/names.ts';
import type { Seeds } from '../../src/seeds.ts';
import type { Transaction } from '../../src/store/transaction.ts';
import type { Accounts } from '../../src/table/accounts.ts';
import type { Player } from '../../src/table/schemas.ts';
import type { Table } from '../../src/table/table.ts';
import type { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Notice } from './message.ts';
import type { Permission } from './permissions.ts';

/**
 * Who is asking, and where. A handler runs inside a transaction, and is run again if someone else commits first, so
 * it changes nothing except through what it is given here.
 */
export interface Context {
  user: Player;
  /** Whether the user may manage the server. */
  isManager: boolean;
  /** In the user's own language, for private replies. */
  words: Words;
  /** In a direct message, the user's. */
  serverLanguage: Language;
  /** Absent in a direct message. */
  serverId: string | undefined;
  /** This channel, then the channel or forum that it is a thread of, then their category. */
  channelIds: [string, ...string[]];
  isThread: boolean;
  /** What the bot needs in this channel and lacks. */
  missingPermissions: Permission[];
  /** Whether Discord lets the bot read what people type. */
  readsMessages: boolean;
  /** The policy that the host has given to Discord, if they have. */
  privacyUrl: string | undefined;
  directory: Directory;
  threads: Threads;

  now: number;
  seeds: Seeds;
  transaction: Transaction;
  accounts: Accounts;
  /** This channel's, unless another is named. */
  table(channelId?: string): Promise<Table>;

  /** Owes a channel a message, besides the reply. With `linked`, it ends with a link to where this request was made. */
  post(channelId: string, notice: Notice, options?: { linked: boolean }): void;
  /** Owes one of our messages in this channel a new text. */
  rewrite(messageId: string, notice: Notice): void;
}

export type ChannelKind = 'text' | 'thread' | 'forum' | 'category';

/** What Discord knows of this server. */
export interface Directory {
  parentOf(channelId: string): string | undefined;
  kindOf(channelId: string): ChannelKind | undefined;
  missingPermissions(channelId: string): Permission[];
  /** Those of these users who can read the channel. Someone who has left the server cannot. */
  readersAmong(channelId: string, userIds: readonly string[]): Promise<string[]>;
  isOpenToEveryone(channelId: string): boolean;
}

export interface NewThread {
  name: string;
  /** A forum has no private posts. */
  isPrivate: boolean;
  /** A forum post has to begin with a message. */
  opening: Markup;
}

/** These act on Discord at once, and are not taken back if the request is refused afterwards. */
export interface Threads {
  /** Opens one thread for a request, however often its handler runs. Undefined if Discord will not allow it. */
  open(parentId: string, thread: NewThread): Promise<string | undefined>;
  /** False if Discord will not allow it. */
  setMember(threadId: string, userId: string, isIn: boolean): Promise<boolean>;
}
