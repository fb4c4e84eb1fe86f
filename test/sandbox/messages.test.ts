import { MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/clock.ts';
import { button, menu, row, times } from './support/bare-bot.ts';
import { standIn } from './support/stand-in.ts';

const x = (length) => 'x'.repeat(length);
const labels = (count) => times(count, String);
const embed = (fields) => ({ embeds: [fields] });
const v1 = (...components) => ({ components });
const v2 = (...components) => ({ components, flags: MessageFlags.IsComponentsV2 });
const words = (content = 'x') => ({ type: 10, content });
const link = (url, more = {}) => ({ type: 2, style: 5, label: 'Link', url, ...more });
const withOption = (fields) => v1(row({ ...menu('Menu', []), options: [{ label: 'a', value: 'a', ...fields }] }));
const picture = { media: { url: 'https://example.invalid/a.png' } };
const file = (name, size = 1) => ({ name, data: Buffer.alloc(size, 'a') });
const MiB = 2 ** 20;

describe('size limits', () => {
  test.each([
    ['content', 2000, (n) => ({ content: x(n) })],
    ['content, in characters and not UTF-16 units', 2000, (n) => ({ content: '🎲'.repeat(n) })],
    ['a nonce', 25, (n) => ({ content: 'x', nonce: x(n) })],
    ['embeds', 10, (n) => ({ embeds: times(n, () => ({ title: 'x' })) })],
    ['all embeds together', 6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
    ["an embed's title", 256, (n) => embed({ title: x(n) })],
    ["an embed's description", 4096, (n) => embed({ description: x(n) })],
    ["an embed's fields", 25, (n) => embed({ fields: times(n, () => ({ name: 'x', value: 'x' })) })],
    ["a field's name", 256, (n) => embed({ fields: [{ name: x(n), value: 'x' }] })],
    ["a field's value", 1024, (n) => embed({ fields: [{ name: 'x', value: x(n) }] })],
    ['a footer', 2048, (n) => embed({ footer: { text: x(n) } })],
    ['an author', 256, (n) => embed({ author: { name: x(n) } })],
    ['rows', 5, (n) => v1(...labels(n).map((label) => row(button(label))))],
    ['buttons in a row', 5, (n) => v1(row(...labels(n).map((label) => button(label))))],
    ['a custom id', 100, (n) => v1(row(button('Go', x(n))))],
    ["a button's label", 80, (n) => v1(row(button(x(n), 'go')))],
    ["a button's address", 512, (n) => v1(row(link(`https://a.invalid/${x(n - 18)}`)))],
    ['options', 25, (n) => v1(row(menu('Menu', labels(n))))],
    ["an option's label", 100, (n) => withOption({ label: x(n) })],
    ["an option's value", 100, (n) => withOption({ value: x(n) })],
    ["an option's description", 100, (n) => withOption({ description: x(n) })],
    ['a placeholder', 150, (n) => v1(row(menu('Menu', ['a'], { placeholder: x(n) })))],
    ['v2 components, nested ones included', 40, (n) => v2({ type: 17, components: times(n - 1, () => words()) })],
    ['a text display', 4000, (n) => v2(words(x(n)))],
    ['all text displays together', 4000, (n) => v2(words(x(3000)), words(x(n - 3000)))],
    ["a section's texts", 3, (n) => v2({ type: 9, components: times(n, () => words()), accessory: button('Go') })],
    ['a gallery', 10, (n) => v2({ type: 12, items: times(n, () => picture) })],
    ['users allowed to be pinged', 100, (n) => ({ content: 'x', allowed_mentions: { users: labels(n) } })],
  ])('%s: %i fit, and one more is refused', async (_, limit, bodyOf) => {
    const { post, violates, ann, table } = await standIn();
    await post(bodyOf(limit));
    await violates(post(bodyOf(limit + 1)), 50035);
    expect(ann.messages(table)).toHaveLength(1);
  });

  test('files: ten of them, 10 MiB each, 25 MiB in a request, and 1024 characters of alt text', async () => {
    const { post, violates, table } = await standIn();
    const files = (count, size) => times(count, (index) => file(`${index}.txt`, size));
    const alt = (length) => ({ attachments: [{ id: '0', description: x(length) }] });
    await post({}, table, files(10, 1));
    await post(alt(1024), table, files(1, 10 * MiB));
    await violates(post({}, table, files(11, 1)), 50035, 'attachments');
    await violates(post(alt(1025), table, files(1, 1)), 50035);
    await violates(post({}, table, files(1, 10 * MiB + 1)), 40005);
    await violates(post({}, table, files(3, 9 * MiB)), 40005);
  });

  test('a channel holds 250 pins', async () => {
    const { rest, post, refused, table, channel } = await standIn();
    const pin = async () => rest.put(`/channels/${table.id}/messages/pins/${(await post({ content: 'x' })).id}`);
    for (let count = 0; count < 250; count++) await pin();
    await refused(pin(), 30003);
    await (await channel.messages.fetchPins()).items[0].message.unpin();
    await pin();
  });
});

describe('shapes', () => {
  test.each([
    ['nothing', {}, 50006],
    ['only spaces', { content: '  ' }, 50006],
    ['an empty v2 layout', v2(), 50006],
    ['an empty embed', embed({}), 50035],
    ['an empty row', v1(row()), 50035],
    ['a select beside a button', v1(row(menu('Menu', ['a']), button('Go'))), 50035],
    ['one custom id twice', v1(row(button('A', 'same')), row(button('B', 'same'))), 50035],
    ['a link with a custom id', v1(row(link('https://a.invalid', { custom_id: 'go' }))), 50035],
    ['a link with no address', v1(row(link(undefined))), 50035],
    ['a button with an address', v1(row(button('Go', 'go', { url: 'https://a.invalid' }))), 50035],
    ['a button with no custom id', v1(row({ type: 2, style: 1, label: 'Go' })), 50035],
    ['a button with no label', v1(row({ type: 2, style: 1, custom_id: 'go' })), 50035],
    ['an emoji that is none', v1(row(button('Go', 'go', { emoji: { name: '→' } }))), 50035],
    ['a menu with no option', v1(row(menu('Menu', []))), 50035],
    ['one value twice in a menu', v1(row(menu('Menu', ['a', 'a']))), 50035],
    ['a least above the most', v1(row(menu('Menu', ['a', 'b'], { min_values: 2, max_values: 1 }))), 50035],
    ['more picks than options', v1(row(menu('Menu', ['a', 'b'], { max_values: 3 }))), 50035],
    ['a v2 layout without its flag', v1(words()), 50035],
    ['a v2 layout with content', { ...v2(words()), content: 'x' }, 50035],
    ['a v2 layout with an embed', { ...v2(words()), ...embed({ title: 'x' }) }, 50035],
    ['a v2 layout with a sticker', { ...v2(words()), sticker_ids: ['1'] }, 50035],
    ['a section with no accessory', v2({ type: 9, components: [words()] }), 50035],
    ['a reference to no file', embed({ image: { url: 'attachment://board.png' } }), 50035],
    ['users both parsed and listed', { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } }, 50035],
  ])('a message with %s is refused', async (_, body, code) => {
    const { post, violates } = await standIn();
    await violates(post(body), code);
  });

  test('the v2 flag stays through edits, and an edit is judged with what it keeps', async () => {
    const { channel, violates, ann, texts } = await standIn();
    const message = await channel.send('Plain');
    await violates(message.edit(v2(words('Both'))), 50035, 'excludes content');
    await violates(message.edit({ content: null }), 50006);
    await message.edit({ ...v2(words('Layout')), content: null });
    await violates(message.edit({ content: 'Back', components: [], flags: 0 }), 50035, 'excludes content');
    expect(texts(ann)).toEqual(['Layout']);
  });

  test('a v2 layout shows its texts, its controls and the files that it refers to', async () => {
    const { post, ann, table } = await standIn();
    const gallery = { type: 12, items: [{ media: { url: 'attachment://board.png' }, description: 'A board' }] };
    const section = {
      type: 9,
      components: [words('Turn 1')],
      accessory: button('Play', 'play', { emoji: { name: '⚔️' } }),
    };
    await post(v2({ type: 17, components: [section, { type: 14 }, gallery] }), table, [
      file('board.png'),
      file('spare.png'),
    ]);
    expect(ann.messages(table)).toMatchObject([
      { text: 'Turn 1', controls: [{ label: 'Play' }], files: [{ name: 'board.png', alt: 'A board' }] },
    ]);
  });
});

describe('attachments', () => {
  test("are served from the sandbox's address until an edit drops them, or for a day", async () => {
    const { server, clock, channel } = await standIn();
    const upload = (name) => ({ name, attachment: Buffer.from(`this is ${name}`) });
    const message = await channel.send({ files: [upload('old é.txt'), upload('kept.txt')] });
    const [old, kept] = message.attachments.values();
    expect(old.url.startsWith(server.url)).toBe(true);
    expect(await (await fetch(old.url)).text()).toBe('this is old é.txt');
    expect((await message.edit('Untouched')).attachments.size).toBe(2);
    const edited = await message.edit({ attachments: [kept], files: [upload('new.txt')] });
    expect(edited.attachments.map(({ name }) => name)).toEqual(['kept.txt', 'new.txt']);
    expect([(await fetch(old.url)).status, (await fetch(kept.url)).status]).toEqual([404, 200]);
    clock.moveTo(clock.now() + DAY);
    expect((await fetch(kept.url)).status).toBe(404);
  });

  test('cannot be dropped while an embed still shows them', async () => {
    const { channel, violates } = await standIn();
    const files = [{ name: 'board.png', attachment: Buffer.from('png') }];
    const message = await channel.send({ ...embed({ image: { url: 'attachment://board.png' } }), files });
    expect(message.embeds[0].image.url).toBe(message.attachments.first().url);
    await violates(message.edit({ attachments: [] }), 50035, 'names no file');
  });
});

describe('mentions', () => {
  async function withPings() {
    const sandbox = await standIn();
    const pings = [];
    sandbox.chat.subscribe((shown) => pings.push(shown.pings));
    const role = sandbox.admin.setRole('Players', [], [sandbox.bob]);
    return { ...sandbox, pings, content: `<@${sandbox.ann.id}> <@&${role.id}> @everyone` };
  }

  test('a post pings everything by default, a reply users only, and either what is allowed', async () => {
    const { post, received, ann, pings, content, texts } = await withPings();
    await post({ content });
    await (await received()).reply(content);
    await post({ content, allowed_mentions: { parse: [] } });
    await post({ content, allowed_mentions: { users: [ann.id] } });
    await post({ embeds: [{ description: content }] });
    await post(v2(words(`<@${ann.id}>`)));
    expect(pings).toEqual([['everyone', 'ann', 'bob'], ['ann'], [], ['ann'], [], ['ann']]);
    expect(texts(ann)[0]).toBe('@ann @Players @everyone');
  });

  test('an edit forgets what the post allowed, though it notifies nobody', async () => {
    const { channel, ann, table, pings, content } = await withPings();
    const message = await channel.send({ content, allowedMentions: { parse: [] } });
    expect((await message.edit(`${content}!`)).mentions.everyone).toBe(true);
    expect(ann.messages(table)[0].mentioned).toEqual(['everyone', 'ann', 'bob']);
    expect(pings).toEqual([[], []]);
  });

  test('a silent message mentions without notifying, and nobody is pinged where they cannot read', async () => {
    const { post, admin, ann, bob, table, pings } = await withPings();
    await post({ content: `<@${ann.id}>`, flags: MessageFlags.SuppressNotifications });
    admin.restrict(table, [ann]);
    await post({ content: `<@${ann.id}> <@${bob.id}>` });
    expect(pings).toEqual([[], ['ann']]);
    expect(ann.messages(table)[0]).toMatchObject({ silent: true, mentioned: ['ann'] });
  });
});

describe('channel messages', () => {
  test('a repeated nonce returns the earlier message, if enforced and within minutes', async () => {
    const { clock, post, ann, texts } = await standIn();
    const send = (content, enforce_nonce = true) => post({ content, nonce: 'turn-1', enforce_nonce });
    const { id } = await send('First');
    expect((await send('Again')).id).toBe(id);
    await send('Unenforced', false);
    clock.moveTo(clock.now() + 10 * MINUTE);
    await send('Much later');
    expect(texts(ann)).toEqual(['First', 'Unenforced', 'Much later']);
  });

  test('follow-ups and webhook posts are repeated whatever their nonce', async () => {
    const { channel, received, ann, texts } = await standIn();
    const [interaction, webhook] = [await received(), await channel.createWebhook({ name: 'Hook' })];
    await interaction.reply('Reply');
    const body = { content: 'Twice', nonce: 'n', enforceNonce: true };
    for (const sender of [interaction.webhook, interaction.webhook, webhook, webhook]) await sender.send(body);
    expect(texts(ann)).toHaveLength(5);
  });

  test("the bot cannot edit a person's message, and meets deleted things as unknown", async () => {
    const { channel, admin, ann, table, post, refused } = await standIn();
    const typed = ann.type(table, 'Mine');
    await refused(channel.messages.edit(typed.id, 'Yours'), 50005);
    await channel.messages.delete(typed.id);
    await refused(channel.messages.delete(typed.id), 10008);
    admin.deleteChannel(table);
    await refused(post({ content: 'x' }), 10003);
  });

  test('history comes newest first, by pages', async () => {
    const { channel, ann, table } = await standIn();
    const ids = times(5, (index) => ann.type(table, String(index)).id);
    const page = async (query) => (await channel.messages.fetch({ limit: 2, ...query })).map(({ content }) => content);
    expect(await page({})).toEqual(['4', '3']);
    expect(await page({ before: ids[3] })).toEqual(['2', '1']);
    expect(await page({ after: ids[0] })).toEqual(['2', '1']);
    expect(await page({ after: ids[3] })).toEqual(['4']);
  });
});
