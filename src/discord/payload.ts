/** Turns a message into what Discord takes. Sizes and mentions are enforced here, for everything that is sent. */
import type { RawFile, RESTPatchAPIChannelMessageJSONBody } from 'discord.js';
import type { Message } from '../../commands/kit/message.ts';
import { clip } from './clip.ts';
import { componentsOf } from './components.ts';

const LIMITS = { content: 2000, embed: 4096, alt: 1024 };

export interface Payload {
  /** Every field is set, so that an edit leaves nothing of the message that it replaces. */
  body: RESTPatchAPIChannelMessageJSONBody;
  files: RawFile[];
}

export async function payloadOf({ lines, pings = [], picture, file, rows = [] }: Message): Promise<Payload> {
  const files = [
    ...(picture ? [{ name: picture.fileName, data: await picture.png(), alt: clip(picture.alt, LIMITS.alt) }] : []),
    ...(file ? [{ name: file.fileName, data: Buffer.from(file.bytes), alt: undefined }] : []),
  ];
  return {
    body: {
      ...textOf(lines.map(({ source }) => source).join('\n')),
      components: rows.flatMap(componentsOf),
      attachments: files.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt })),
      allowed_mentions: { parse: [], users: [...new Set(pings)] },
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

/** Text that is too long for a message goes on in an embed. The first line stays out of it, since it may ping. */
function textOf(text: string): Pick<RESTPatchAPIChannelMessageJSONBody, 'content' | 'embeds'> {
  if (text.length <= LIMITS.content) return { content: text, embeds: [] };
  const [first = '', ...rest] = text.split('\n');
  const description = clip(rest.join('\n').trim(), LIMITS.embed);
  return { content: clip(first, LIMITS.content), embeds: description ? [{ description }] : [] };
}
