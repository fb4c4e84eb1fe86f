import { request } from 'node:http';
import { afterAll, describe, expect, test } from 'vitest';
import { Session } from '../../src/sandbox/session.ts';
import { PATHS } from '../../src/sandbox/web/protocol.ts';
import { servePage } from '../../src/sandbox/web/serve.ts';
import { richText } from '../../src/sandbox/web/view/markdown.ts';
import { literal } from '../../src/text/markup.ts';
import { showBot } from './support/show-bot.ts';

const session = await Session.start({ startBot: showBot().startBot });
const address = servePage(session);
const { chat, admin } = session;
const [ann, bob, gm] = ['ann', 'bob', 'gm'].map((name) => chat.person(name));
const table = chat.channel('table');
const plots = admin.addChannel('plots');
admin.restrict(plots, [ann]);
afterAll(() => session.close());

async function post(path, body) {
  const response = await fetch(new URL(path, address), { method: 'POST', body });
  return { status: response.status, ...(await response.json()) };
}
const asked = (person, act, channel = table) => JSON.stringify({ userId: person.id, channelId: channel.id, act });
const act = (...what) => post(PATHS.act, asked(...what));
const look = (person, channel) => post(PATHS.look, JSON.stringify({ userId: person.id, channelId: channel.id }));

function statusOf(path, headers = {}) {
  return new Promise((resolve) =>
    request(address, { path, headers }, (reply) => resolve(reply.resume().statusCode)).end(),
  );
}

describe('the page’s server', () => {
  test('serves the page under a policy that allows nothing from elsewhere, and no inline code', async () => {
    const policy = (await fetch(address)).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|http|data:/);
  });

  test('refuses other hosts and origins, and serves no file that is not the page’s', async () => {
    expect(await statusOf('/', { host: 'elsewhere.test' })).toBe(403);
    expect(await statusOf(PATHS.events, { origin: 'http://elsewhere.test' })).toBe(403);
    expect(await statusOf('/code/page/main.js')).toBe(200);
    expect(await statusOf('/code/page/../serve.js')).toBe(404);
  });

  test.each([
    [{ verb: 'fly' }, 400, 'act.verb'],
    [{ verb: 'wait', ms: -1 }, 400, 'act.ms'],
    [{ verb: 'type', text: '', files: [{ file: 0 }] }, 400, 'one of the files that were sent'],
    [{ verb: 'run', command: 'order', values: {} }, 422, 'needs "hero"'],
    [{ verb: 'press', messageId: '1', id: 'Go' }, 422, 'deleted'],
    [{ verb: 'addChannel', kind: 'thread', name: 'Lost', readerIds: [] }, 422, 'cannot be put there'],
  ])('names what is wrong with %j', async (wrong, status, cause) => {
    expect(await act(ann, wrong)).toMatchObject({ status, failure: { detail: expect.stringContaining(cause) } });
  });

  test.each([
    [11, 422],
    [26, 413],
  ])('refuses an upload of %i MiB', async (mebibytes, status) => {
    const form = new FormData();
    form.append('payload_json', asked(ann, { verb: 'type', text: '', files: [{ file: 0 }] }));
    form.append('files[0]', new Blob([Buffer.alloc(mebibytes * 2 ** 20)]), 'big.bin');
    expect(await post(PATHS.act, form)).toMatchObject({ status, failure: { reason: 'refused' } });
  });

  test('sends a user nothing of a private message or channel', async () => {
    await act(ann, { verb: 'run', command: 'secret', values: {} });
    ann.type(plots, 'Ambush, @bob');
    ann.type(table, 'See #plots');
    expect(JSON.stringify(await look(ann, table))).toMatch(/plots.*butler/);
    expect(JSON.stringify(await look(bob, plots))).not.toMatch(/plots|Ambush|butler/);
  });

  test('lets only its author and the server’s manager delete a message', async () => {
    const { id: messageId } = ann.type(table, 'Mine');
    expect(await act(bob, { verb: 'delete', messageId })).toMatchObject({ status: 422 });
    expect(await act(gm, { verb: 'delete', messageId })).toEqual({ status: 200 });
    expect(ann.messages(table).map(({ id }) => id)).not.toContain(messageId);
  });
});

describe('markdown', () => {
  const outline = (part) => {
    if (typeof part === 'string') return part;
    const name = part.tag ?? `${part.kind}${part.start ?? ''}`;
    return `${name}(${part.children?.map(outline).join('') ?? part.name ?? part.at})`;
  };
  const parse = (text) => richText({ world: session.server.world, person: bob, channel: table }, text);

  test.each([
    ['**a** *b* __c__ ~~d~~ ||e|| `*f*`', 'p(strong(a) em(b) u(c) s(d) spoiler(e) code(*f*))'],
    ['# A\n### B\n-# C\n#D\n\nE', 'h3(A)h5(B)small(C)p(#D\n\nE)'],
    ['- a\n  - b\n* c\n3. d\n4. e', 'ul(li(aul(li(b)))li(c))numbered3(li(d)li(e))'],
    ['> a\n> - b\n-# c\n>>> d\ne', 'blockquote(p(a)ul(li(b)))small(c)blockquote(p(d\ne))'],
    ['```\n- a\n# b\n```\n- c', 'p(pre(- a\n# b))ul(li(c))'],
    ['[a](https://a.test) [b](javascript:b)', 'p(link(a) b)'],
    [`<@${bob.id}> <#${table.id}> <t:5:R> 🎲`, 'p(mention(@bob) link(#table) time(5000) 🎲)'],
    ['<t:99999999999999999>', 'p(<t:99999999999999999>)'],
  ])('%j reads as %j', (text, expected) => {
    expect(parse(text).map(outline).join('')).toBe(expected);
  });

  test('what the bot escapes reads exactly as it was given', () => {
    const text = `# a\n- b\n1. c\n> d\n-# e\n**f** _g_ ||h|| \`\`\`i\`\`\` [j](https://k.test) <@${bob.id}> \\ <b>`;
    expect(parse(literal(text).source)).toEqual([{ kind: 'element', tag: 'p', children: [text] }]);
  });
});
