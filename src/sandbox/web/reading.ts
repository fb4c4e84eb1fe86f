import type { Chat, Shown } from '../people/chat.ts';

interface Unread {
  userId: string;
  channelId: string;
  messageId: string;
  isPing: boolean;
}

/** What Discord's client remembers for each person: the messages that they have yet to read, or have dismissed. */
export class Reading {
  /** Private messages. The bot is not told, and can still edit them. */
  readonly dismissed = new Set<string>();
  #unread: Unread[] = [];

  constructor(private readonly chat: Chat) {
    chat.subscribe((shown) => {
      if (shown.event === 'post') this.#notePost(shown);
      if (shown.event === 'delete') this.#unread = this.#unread.filter(({ messageId }) => messageId !== shown.id);
    });
  }

  unreadBy(userId: string): Unread[] {
    return this.#unread.filter((unread) => unread.userId === userId);
  }

  markRead(userId: string, channelId: string): void {
    this.#unread = this.#unread.filter((unread) => unread.userId !== userId || unread.channelId !== channelId);
  }

  #notePost(post: Extract<Shown, { pings: string[] }>): void {
    const { id: messageId, channelId, seenBy } = post;
    // A silent ping makes no sound, but still leaves its badge.
    const pinged = post.silent ? post.mentioned : post.pings;
    for (const person of this.chat.people()) {
      if (person.id === post.authorId || (seenBy !== 'all' && !seenBy.includes(person.name))) continue;
      const isDirect = person.channels().some(({ id, recipientId }) => id === channelId && recipientId);
      const isPing = isDirect || pinged.includes(person.name) || pinged.includes('everyone');
      this.#unread.push({ userId: person.id, channelId, messageId, isPing });
    }
  }
}
