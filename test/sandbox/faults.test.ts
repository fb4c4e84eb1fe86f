import { RateLimitError } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { standIn } from './support/stand-in.ts';

const posts = { on: /^POST \/channels\/\d+\/messages$/ };
const hello = { content: 'Hello' };
const impatient = { client: { rest: { rejectOnRateLimit: () => true } } };
const statuses = (server) =>
  server.requests.filter(({ request }) => posts.on.test(request)).map(({ status }) => status);

describe('faults', () => {
  test('an error code hits only matching requests, as often as asked', async () => {
    const { server, channel, post, refused, ann, texts } = await standIn();
    server.faults.refuse({ ...posts, times: 2 }, 200000);
    await channel.fetch();
    await refused(post(hello), 200000);
    await refused(post(hello), 200000);
    await post(hello);
    expect(texts(ann)).toEqual(['Hello']);
    expect(() => server.faults.refuse(posts, 12345)).toThrow('does not know');
  });

  test('a lasting fault can pick its requests, and be cleared', async () => {
    const { server, post } = await standIn();
    let count = 0;
    server.faults.refuse({ ...posts, times: Infinity, when: () => ++count % 2 === 0 }, 50013);
    for (let round = 0; round < 5; round++) await post(hello).catch(() => {});
    server.faults.clear();
    await post(hello);
    expect(statuses(server)).toEqual([200, 403, 200, 403, 200, 200]);
  });

  test('discord.js retries a 5xx and a 429, neither of which was applied', async () => {
    const { server, post, ann, texts } = await standIn();
    server.faults.fail(posts, 502);
    server.faults.throttle(posts, 10);
    await post(hello);
    expect([statuses(server), texts(ann), server.violations]).toEqual([[502, 429, 200], ['Hello'], []]);
  });

  test('a lost answer was applied, so the retry posts twice unless it has a nonce', async () => {
    const { server, post, ann, texts } = await standIn();
    server.faults.loseAnswer(posts);
    await post({ content: 'Twice' });
    server.faults.loseAnswer(posts);
    await post({ content: 'Once', nonce: 'n', enforce_nonce: true });
    expect(texts(ann)).toEqual(['Twice', 'Twice', 'Once']);
  });

  test('a callback whose answer is lost is retried, and found to be acknowledged', async () => {
    const { server, received, refused, ann, texts } = await standIn();
    server.faults.loseAnswer({ on: /callback$/ });
    const interaction = await received();
    await refused(interaction.reply('Landed'), 40060);
    await interaction.webhook.editMessage('@original', 'Edited');
    expect(texts(ann)).toEqual(['Edited']);
  });

  test('a delay can make a callback late', async () => {
    const { server, received, refused } = await standIn({ deadlines: { callbackMs: 200 } });
    server.faults.delay({ on: /callback$/ }, 250);
    await refused((await received()).reply('Slow'), 10062);
  });

  test('a repeated interaction arrives twice with one id', async () => {
    const { server, client, received } = await standIn();
    const ids = [];
    client.on('interactionCreate', ({ id }) => ids.push(id));
    server.faults.repeatInteractions();
    const first = await received();
    await server.gateway.flush();
    const second = await received();
    await server.gateway.flush();
    expect(ids).toEqual([first.id, first.id, second.id]);
  });
});

describe('rate limits', () => {
  test('a bucket is announced in headers, so discord.js holds back by itself, in that channel only', async () => {
    const { server, admin, post } = await standIn(impatient);
    server.rateLimits.addBucket(posts.on, { limit: 2, windowMs: 60_000 });
    await post(hello);
    await post(hello);
    await expect(post(hello)).rejects.toBeInstanceOf(RateLimitError);
    await post(hello, admin.addChannel('other'));
    expect(statuses(server)).toEqual([200, 200, 200]);
  });

  test('a client that ignores the headers gets a 429 that says how long to wait', async () => {
    const { server } = await standIn();
    server.rateLimits.addBucket(/^GET \/gateway/, { limit: 1, windowMs: 60_000 });
    await fetch(`${server.api}/v10/gateway`);
    const response = await fetch(`${server.api}/v10/gateway`);
    const body = await response.json();
    expect([response.status, response.headers.get('x-ratelimit-remaining'), body.global]).toEqual([429, '0', false]);
    expect(Number(response.headers.get('retry-after'))).toBe(body.retry_after);
    expect(body.retry_after).toBeGreaterThan(0);
  });

  test('the global limit spares interactions', async () => {
    const { server, post, received, ann, texts } = await standIn(impatient);
    server.rateLimits.setGlobal({ limit: 1, windowMs: 60_000 });
    await post(hello);
    const interaction = await received();
    await interaction.reply('Reply');
    await interaction.followUp('More');
    await expect(post(hello)).rejects.toMatchObject({ global: true });
    expect(texts(ann)).toEqual(['Hello', 'Reply', 'More']);
  });
});

describe('bad requests', () => {
  test('broken JSON and an unknown route are violations', async () => {
    const { rest, table, violates } = await standIn();
    await violates(rest.post(`/channels/${table.id}/messages`, { body: '{', passThroughBody: true }), 50109);
    await violates(rest.get('/nothing/here'), 0, 'no such route');
  });
});
