// A person's own messages.
import { lengthOf } from '../limits/fields.ts';
import { MAX_CONTENT, MAX_FILES } from '../limits/message.ts';
import type { Message, User } from '../world/data.ts';
import type { Upload } from '../world/files.ts';
import type { Sent } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { CannotDo } from './cannot-do.ts';
import { visibleMessage } from './presence.ts';
import { checkUpload } from './resolved.ts';

/** What the client sends for this text, in which it turns `@bob` and `#duel` into mentions. */
export function typed(world: World, guildId: string | undefined, text: string, files: readonly Upload[]): Sent {
  const content = guildId ? withMentions(world, guildId, text.trim()) : text.trim();
  if (!content && !files.length) throw new CannotDo('a message cannot be empty');
  if (lengthOf(content) > MAX_CONTENT)
    throw new CannotDo(`a message holds ${MAX_CONTENT} characters, not ${lengthOf(content)}`);
  if (files.length > MAX_FILES) throw new CannotDo(`a message holds ${MAX_FILES} files, not ${files.length}`);
  for (const file of files) checkUpload(file);
  return { body: { content }, uploads: new Map(files.map((file, index) => [String(index), file])) };
}

function withMentions(world: World, guildId: string, text: string): string {
  const guild = world.guild(guildId);
  return text.replace(/(?<=^|[\s(])([@#])([\p{L}\p{M}\p{N}_-]+)/gu, (whole, sign: string, name: string) => {
    const known = sign === '@' ? world.peopleIn(guild) : world.channelsOf(guild);
    const found = known.find((one) => one.name.toLowerCase() === name.toLowerCase());
    return found ? `<${sign}${found.id}>` : whole;
  });
}

export function ownMessage(world: World, user: User, id: string): Message {
  const message = visibleMessage(world, user, id);
  if (message.authorId !== user.id) throw new CannotDo(`${user.name} did not write that message`);
  return message;
}
