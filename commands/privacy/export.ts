import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { dataOfUser } from '../../src/privacy/export.ts';
import type { Context } from '../kit/context.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { PART_LIMITS } from '../story/limits.ts';

const FILE_NAME = 'longtable-my-data.json';

/** Its file is for the user alone, and is compressed if Discord would not take it otherwise. */
export async function exportData({ accounts, user, words, now }: Context): Promise<Reply> {
  const { userId } = user;
  const { serverIds } = await accounts.read(userId);
  const servers: Record<string, unknown> = {};
  for (const serverId of serverIds) servers[serverId] = await dataOfUser(accounts.readerOf(userId, serverId), userId);
  const own = await dataOfUser(accounts.readerOf(userId), userId);

  const plain = Buffer.from(JSON.stringify({ userId, exportedAt: new Date(now), ...own, servers }, undefined, 2));
  const file =
    plain.length <= PART_LIMITS.bytes
      ? { fileName: FILE_NAME, bytes: plain }
      : { fileName: `${FILE_NAME}.gz`, bytes: await promisify(gzip)(plain) };
  if (file.bytes.length > PART_LIMITS.bytes) throw new Refused(words.markup('privacy-export-too-large'));
  return { to: 'user', message: { lines: [words.markup('privacy-exported')], file } };
}
