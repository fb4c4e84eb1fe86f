import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { MovableClock } from '../../../src/sandbox/movable-clock.ts';
import { SandboxServer } from '../../../src/sandbox/server/server.ts';
import { command, connect } from './bare-bot.ts';

export async function startServer(options = {}) {
  const server = await SandboxServer.start(options);
  onTestFinished(() => server.close());
  return server;
}

export async function logIn(server, options = {}) {
  const client = await connect(server, options);
  onTestFinished(() => client.destroy());
  return client;
}

/** A server with ann and bob in it, and a discord.js client that does nothing by itself and knows `/go`. */
export async function standIn({ client: clientOptions, commands = [command('go')], ...options } = {}) {
  const clock = new MovableClock(Date.UTC(2026, 0, 1), false);
  const server = await startServer({ clock, ...options });
  const client = await logIn(server, clientOptions);
  await client.application.commands.set(commands);
  const { chat, admin } = server;
  const [ann, bob, table] = [chat.person('ann'), chat.person('bob'), chat.channel('table')];

  /** Does something as a person, and gives the interaction that the client receives. */
  async function received(act = () => ann.run(table, 'go')) {
    const arrival = once(client, Events.InteractionCreate);
    const answer = act();
    const [interaction] = await Promise.race([arrival, answer.then(() => arrival)]);
    return Object.assign(interaction, { answer });
  }

  /** Expects Discord's error code, and that the server counts the request as a violation, or does not. */
  const failing =
    (violations) =>
    async (request, code, reason = '') => {
      const before = server.violations.length;
      await expect(request).rejects.toMatchObject({ code });
      expect(server.violations.slice(before)).toEqual(violations ? [expect.stringMatching(reason)] : []);
    };

  return {
    server,
    clock,
    chat,
    admin,
    ann,
    bob,
    table,
    client,
    rest: client.rest,
    channel: client.channels.cache.get(table.id),
    received,
    violates: failing(true),
    refused: failing(false),
    post: (body, to = table, files = undefined) => client.rest.post(`/channels/${to.id}/messages`, { body, files }),
    callback: ({ id, token }, type, data = undefined) =>
      client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false }),
    texts: (person, where = table) => person.messages(where).map(({ text }) => text),
  };
}
