import { once } from 'node:events';
import { request } from 'node:http';
import { ApplicationFlags, GatewayIntentBits, REST } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { command, times } from './support/bare-bot.ts';
import { logIn, standIn, startServer } from './support/stand-in.ts';

const { Guilds, GuildMessages } = GatewayIntentBits;

function heard(client, event = 'messageCreate', read = (message) => message.content) {
  const all = [];
  client.on(event, (...args) => all.push(read(args.at(-1))));
  return all;
}

const socketTo = (server, options = {}) => new WebSocket(`${server.url.replace('http', 'ws')}/gateway`, options);

describe('logging in', () => {
  test('a wrong token is refused by the API, and is no violation', async () => {
    const server = await startServer();
    await expect(logIn({ api: server.api, token: 'wrong' })).rejects.toMatchObject({ code: 'TokenInvalid' });
    expect(server.violations).toEqual([]);
  });

  test.each([
    ['a wrong token', { token: 'wrong' }, 4004],
    ['a shard that is out of range', { shard: [2, 2] }, 4010],
    ['the members intent', { intents: 2 }, 4014],
    ['no intents', { intents: undefined }, 4002],
  ])('the gateway closes on %s', async (_, change, code) => {
    const server = await startServer();
    const socket = socketTo(server);
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: server.token, intents: 1, ...change } }));
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  test('a heartbeat is acknowledged', async () => {
    const socket = socketTo(await startServer());
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 1, d: null }));
    expect(JSON.parse((await once(socket, 'message'))[0]).op).toBe(11);
  });

  test.each([true, false])('the application says whether it may read messages: %s', async (messageContent) => {
    const server = await startServer({ messageContent });
    const { flags } = await new REST({ api: server.api }).setToken(server.token).get('/applications/@me');
    expect(flags).toBe(messageContent ? ApplicationFlags.GatewayMessageContentLimited : 0);
    const outcome = await logIn(server).then(() => 'in', String);
    expect(outcome).toMatch(messageContent ? /^in$/ : /disallowed intents/i);
  });
});

describe('events', () => {
  test('intents decide whether the bot hears of a typed message, and what it says', async () => {
    const { server, client, ann, table } = await standIn();
    const clients = [
      client,
      await logIn(server, { intents: [Guilds, GuildMessages] }),
      await logIn(server, { intents: [Guilds] }),
    ];
    const contents = clients.map((one) => heard(one));
    const call = `<@${client.user.id}> hello`;
    ann.type(table, 'Whisper');
    ann.type(table, call);
    await server.gateway.flush();
    expect(contents).toEqual([['Whisper', call], ['', call], []]);
  });

  test("edits, deletions and a proxy's posts are heard, but nothing where the bot cannot read", async () => {
    const { server, client, admin, ann, table } = await standIn();
    const posts = heard(client, 'messageCreate', ({ author, webhookId }) => [author.username, webhookId !== null]);
    const [edits, deletions] = [heard(client, 'messageUpdate'), heard(client, 'messageDelete', ({ id }) => id)];
    const typed = ann.type(table, 'One');
    ann.edit(typed, 'Two');
    ann.delete(typed);
    admin.postAsProxy(table, 'Éowé', 'Two');
    admin.overwrite(table, 'bot', { deny: ['ViewChannel'] });
    ann.type(table, 'Unheard');
    await server.gateway.flush();
    expect([posts, edits, deletions]).toEqual([
      [
        ['ann', false],
        ['Éowé', true],
      ],
      ['Two'],
      [typed.id],
    ]);
  });

  test('an archived thread is left out when the bot logs in', async () => {
    const { server, admin, table } = await standIn();
    const [open, archived] = ['open', 'archived'].map((name) => admin.addThread(table, name));
    admin.setThread(archived, { archived: true });
    const { channels } = await logIn(server);
    expect([open, archived].map(({ id }) => channels.cache.has(id))).toEqual([true, false]);
  });

  test('an outage is told apart from removal', async () => {
    const { server, client, admin, chat, post, rest, refused } = await standIn();
    const events = [];
    for (const event of ['guildUnavailable', 'guildAvailable', 'guildDelete'])
      client.on(event, () => events.push(event));
    admin.startOutage()();
    admin.removeBot();
    await server.gateway.flush();
    expect(events).toEqual(['guildUnavailable', 'guildAvailable', 'guildDelete']);
    await refused(post({ content: 'x' }), 50001);
    await refused(rest.get(`/guilds/${chat.home.id}`), 10004);
  });

  test("each server's interactions go to its shard, and direct ones to shard 0", async () => {
    const server = await startServer({ shards: 2 });
    const { chat, admin } = server;
    const places = times(12, (index) => admin.addChannel('table', { guild: admin.addGuild(`Guild ${index}`) }));
    for (const shard of [0, 1]) {
      const client = await logIn(server, { shards: [shard], shardCount: 2 });
      await client.application.commands.set([command('go')]);
      client.on('interactionCreate', (interaction) => interaction.reply(String(shard)));
    }
    const ann = chat.person('ann');
    for (const place of places) chat.person('ann', server.world.guildOf(place));
    const answers = await Promise.all([...places, ann.dm()].map((place) => ann.run(place, 'go')));
    const expected = places.map(({ guildId }) => String((BigInt(guildId) >> 22n) % 2n));
    expect(answers.map(({ message }) => message.text)).toEqual([...expected, '0']);
    expect(new Set(expected).size).toBe(2);
  });

  test.each(['close', 'reconnect'])('after a %s the bot resumes, and gets what it missed once', async (how) => {
    const { server, client, ann, table } = await standIn();
    const [contents, resumed] = [heard(client), once(client, 'shardResume')];
    ann.type(table, 'Before');
    await server.gateway.flush();
    server.faults.dropGateway(how);
    ann.type(table, 'During');
    await server.gateway.flush();
    await resumed;
    expect(contents).toEqual(['Before', 'During']);
  });

  test('an invalidated session is not resumed: the bot identifies again, and has missed events', async () => {
    const { server, client, ann, table } = await standIn({
      client: { ws: { buildIdentifyThrottler: () => ({ waitForIdentify() {} }) } },
    });
    const contents = heard(client);
    server.faults.dropGateway('invalidate');
    ann.type(table, 'Lost');
    await once(client, 'shardReady');
    ann.type(table, 'After');
    await server.gateway.flush();
    expect(contents).toEqual(['After']);
  });
});

describe('other hosts and origins', () => {
  const strangers = [{ host: 'sandbox.invalid' }, { origin: 'https://sandbox.invalid' }, { origin: 'null' }];

  async function statusOf(server, path, headers) {
    const [response] = await once(request(server.url + path, { headers }).end(), 'response');
    return response.resume().statusCode;
  }

  test.each(strangers)('%j is refused by the API, the page and the gateway', async (headers) => {
    const server = await startServer();
    server.servePage((_request, response) => response.end('page'));
    for (const path of ['/api/v10/gateway', '/', '/attachments/1/a.png'])
      expect(await statusOf(server, path, headers)).toBe(403);
    await expect(once(socketTo(server, { headers }), 'open')).rejects.toThrow('403');
  });

  test('its own are let in, by address or as localhost', async () => {
    const server = await startServer();
    server.servePage((_request, response) => response.end('page'));
    const local = new URL(server.url.replace('127.0.0.1', 'localhost'));
    expect(await statusOf(server, '/', { origin: server.url })).toBe(200);
    expect(await statusOf(server, '/api/v10/gateway', { host: local.host, origin: local.origin })).toBe(200);
  });

  test('a port that is taken is named', async () => {
    const { port } = new URL((await startServer()).url);
    await expect(startServer({ port: Number(port) })).rejects.toThrow(`port ${port}: it is already in use`);
  });
});
