// The users and channels that the page starts with, and those that it adds. Whoever is at the page may add any.
import { ChannelType } from 'discord.js';
import { CannotDo } from '../people/cannot-do.ts';
import { findNamed } from '../people/matching.ts';
import type { Person } from '../people/person.ts';
import { personNamed } from '../script/actor.ts';
import type { Session } from '../session.ts';
import type { Channel } from '../world/data.ts';
import type { NewChannel, Outcome } from './protocol.ts';

/** The page opens as the first, who challenges the second. */
export const PLAYERS = ['ann', 'bob'] as const;

const PARENT_TYPES: Record<NewChannel['kind'], (ChannelType | undefined)[]> = {
  text: [undefined, ChannelType.GuildCategory],
  forum: [undefined, ChannelType.GuildCategory],
  thread: [ChannelType.GuildText, ChannelType.GuildForum],
  category: [undefined],
};

export function furnish({ chat, admin, server }: Session): void {
  for (const name of PLAYERS) chat.person(name);
  if (server.world.channelsOf(chat.home).length > 1) return;
  admin.addChannel('duel');
  admin.addForum('stories');
}

export function personWithId({ chat }: Session, id: string): Person {
  const person = chat.people().find((person) => person.id === id);
  if (!person) throw new CannotDo(`there is no user with the id ${id}`);
  return person;
}

export function addUser({ chat }: Session, name: string, by: Person): Outcome {
  if (findNamed(chat.people(), (person) => [person.name], name)) return { failure: { reason: 'name-taken' } };
  try {
    const person = personNamed(chat, name);
    person.speak(by.user.locale);
    return { goTo: { userId: person.id } };
  } catch (error) {
    if (error instanceof CannotDo) return { failure: { reason: 'bad-name' } };
    throw error;
  }
}

export function addChannel(session: Session, { kind, name, parentId, readerIds }: NewChannel, by: Person): Channel {
  const { admin, server } = session;
  const parent = parentId === undefined ? undefined : server.world.channel(parentId);
  if (!PARENT_TYPES[kind].includes(parent?.type)) throw new CannotDo(`a ${kind} channel cannot be put there`);
  const readers = readerIds.length ? [by, ...readerIds.map((id) => personWithId(session, id))] : undefined;
  if (kind === 'thread' && parent) return admin.addThread(parent, name, readers);
  const channel =
    kind === 'category'
      ? admin.addCategory(name)
      : admin[kind === 'forum' ? 'addForum' : 'addChannel'](name, { category: parent });
  if (readers) admin.restrict(channel, readers);
  return channel;
}
