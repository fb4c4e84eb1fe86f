import {
  type APIChannel,
  type APIGuildForumChannel,
  ChannelFlags,
  ChannelType,
  RESTJSONErrorCodes as Codes,
  type REST,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { NewThread, Threads } from '../../commands/kit/context.ts';
import { clip } from './clip.ts';
import { hasCode, isUnreachable, unarchiving } from './errors.ts';
import { payloadOf } from './payload.ts';

const LONGEST_NAME = 100;

/** One request's dealings with threads. They cannot wait for its commit, which needs the new thread's id. */
export class ServerThreads implements Threads {
  readonly #rest: REST;
  #opened?: Promise<string | undefined>;

  constructor(rest: REST) {
    this.#rest = rest;
  }

  open(parentId: string, thread: NewThread): Promise<string | undefined> {
    this.#opened ??= this.#create(parentId, thread).catch((error) => {
      if (isUnreachable(error) || hasCode(error, Codes.MaximumActiveThreads)) return undefined;
      throw error;
    });
    return this.#opened;
  }

  async setMember(threadId: string, userId: string, isIn: boolean): Promise<boolean> {
    try {
      await unarchiving(this.#rest, threadId, () =>
        this.#rest[isIn ? 'put' : 'delete'](Routes.threadMembers(threadId, userId)),
      );
      return true;
    } catch (error) {
      if (hasCode(error, Codes.UnknownMember, Codes.UnknownUser)) return !isIn;
      if (isUnreachable(error)) return false;
      throw error;
    }
  }

  async #create(parentId: string, { name, isPrivate, opening }: NewThread): Promise<string> {
    const parent = (await this.#rest.get(Routes.channel(parentId))) as APIChannel;
    const kind =
      parent.type === ChannelType.GuildForum
        ? { message: (await payloadOf({ lines: [opening] })).body, applied_tags: requiredTags(parent) }
        : {
            type: isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread,
            ...(isPrivate && { invitable: false }),
          };
    const body = { name: clip(name, LONGEST_NAME), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek, ...kind };
    return ((await this.#rest.post(Routes.threads(parentId), { body })) as APIChannel).id;
  }
}

function requiredTags({ flags = 0, available_tags: tags }: APIGuildForumChannel): string[] {
  const tag = tags.find(({ moderated }) => !moderated) ?? tags[0];
  return flags & ChannelFlags.RequireTag && tag ? [tag.id] : [];
}
