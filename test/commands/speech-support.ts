import { postsNumbered } from '../../src/campaign/posts.ts';
import { Transaction } from '../../src/store/transaction.ts';
import { Table } from '../../src/table/table.ts';
import { openServer } from '../support/server.ts';

/** A campaign with an open scene. gm runs it, ann plays Kael, and bob has no character. */
export async function openScene(options = {}) {
  const server = await openServer(options);
  const { session, script } = server;
  await server.play(`
    gm: /campaign create name:Pelican
    gm: /campaign invite who:@ann
    gm: /campaign invite who:@bob
    ann: /sheet create name:Kael from:ilan
    gm: /scene open title:Docks`);
  const table = (channel = script.channel) =>
    Table.load(new Transaction(session.store, channel.guildId), channel.id, 0);
  return {
    ...server,
    admin: session.admin,
    table,
    /** The posts that the log points to. */
    async story(channel = script.channel) {
      const loaded = await table(channel);
      const entries = (await loaded.entries(0)).filter(({ topic }) => topic === 'post');
      return postsNumbered(
        loaded,
        entries.map(({ data }) => data),
      );
    },
    /** What these lines make public, as "author: text". */
    async posted(lines) {
      const events = (await server.play(lines)).filter(({ event, seenBy }) => event === 'post' && seenBy === 'all');
      return events.map(({ author, text }) => `${author}: ${text}`);
    },
    says: async (lines) => (await server.answer(lines)).text,
    /** The newest public message with this in its text. */
    find: (text) => server.publicMessages().findLast((message) => message.text.includes(text)),
    /** Waits for the bot, which must have done nothing wrong. */
    async settle() {
      await session.settle();
      const problems = session.takeProblems();
      if (problems.length > 0) throw new Error(problems.join('\n'));
    },
  };
}
