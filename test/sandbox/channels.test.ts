import { ChannelType, MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { archiveIdleThreads } from '../../src/sandbox/world/channels.ts';
import { times } from './support/bare-bot.ts';
import { standIn } from './support/stand-in.ts';

const hello = { content: 'Hello' };
const upload = [{ name: 'a.txt', data: Buffer.from('a') }];

describe('permissions', () => {
  test.each([
    ['ViewChannel', 50001, ({ post }) => post(hello)],
    ['SendMessages', 50013, ({ post }) => post(hello)],
    ['AttachFiles', 50013, ({ post, table }) => post(hello, table, upload)],
    ['EmbedLinks', 50013, ({ post }) => post({ embeds: [{ title: 'x' }] })],
    ['ManageWebhooks', 50013, ({ channel }) => channel.createWebhook({ name: 'Hook' })],
    ['ManageMessages', 50013, ({ channel, ann, table }) => channel.messages.delete(ann.type(table, 'x').id)],
    ['PinMessages', 50013, ({ channel, ann, table }) => channel.messages.pin(ann.type(table, 'x').id)],
    ['CreatePublicThreads', 50013, ({ channel }) => channel.threads.create({ name: 't' })],
    ['CreatePrivateThreads', 50013, ({ channel }) => channel.threads.create({ name: 't', type: 12 })],
    ['SendMessagesInThreads', 50013, ({ post, admin, table }) => post(hello, admin.addThread(table, 't'))],
  ])('the bot needs %s', async (permission, code, act) => {
    const sandbox = await standIn();
    await act(sandbox);
    sandbox.admin.overwrite(sandbox.table, 'bot', { deny: [permission] });
    await sandbox.refused(act(sandbox), code);
  });

  test("an interaction carries the bot's and the user's, and can be answered without them", async () => {
    const { admin, ann, table, received, texts } = await standIn();
    admin.overwrite(table, 'bot', { deny: ['SendMessages'] });
    const interaction = await received();
    expect(interaction.appPermissions.missing(['SendMessages', 'ManageThreads'])).toEqual(['SendMessages']);
    expect(interaction.memberPermissions.missing(['SendMessages', 'ManageGuild'])).toEqual(['ManageGuild']);
    await interaction.reply('Still here');
    expect(texts(ann)).toEqual(['Still here']);
  });

  test("a member's overwrite beats a role's, which beats everyone's, and discord.js agrees", async () => {
    const { server, chat, admin, ann, bob, table, channel, post } = await standIn();
    const cy = chat.person('cy');
    const players = admin.setRole('Players', [], [ann, bob]);
    admin.restrict(table, [players]);
    admin.overwrite(table, bob, { deny: ['ViewChannel'] });
    await post(hello);
    await server.gateway.flush();
    expect(ann.messages(table)[0].seenBy).toEqual(['gm', 'ann']);
    const members = await Promise.all([ann, bob, cy].map(({ id }) => channel.guild.members.fetch(id)));
    expect(members.map((member) => channel.permissionsFor(member).has('ViewChannel'))).toEqual([true, false, false]);
    await expect(bob.run(table, 'go')).rejects.toThrow('bob cannot see #table');
  });

  test("a new channel takes its category's overwrites, and outlives it", async () => {
    const { admin, ann, bob } = await standIn();
    const category = admin.addCategory('Campaign');
    admin.restrict(category, [ann]);
    const scene = admin.addChannel('scene', { category });
    admin.deleteChannel(category);
    expect([ann, bob].map((person) => person.channels().includes(scene))).toEqual([true, false]);
  });
});

describe('threads', () => {
  test('one is private by default, and a ping lets someone in', async () => {
    const { rest, post, ann, bob, table } = await standIn();
    const thread = await rest.post(`/channels/${table.id}/threads`, { body: { name: 'den' } });
    expect(thread.type).toBe(ChannelType.PrivateThread);
    await rest.put(`/channels/${thread.id}/thread-members/${ann.id}`);
    await post({ content: `<@${bob.id}>`, allowed_mentions: { parse: [] } }, thread);
    expect(bob.messages(thread)).toEqual([]);
    await post({ content: `<@${bob.id}>` }, thread);
    expect(bob.messages(thread)).toHaveLength(2);
    await rest.delete(`/channels/${thread.id}/thread-members/${ann.id}`);
    expect(bob.messages(thread)[0].seenBy).toEqual(['gm', 'bob']);
  });

  test('its name has 100 characters at most, and a message starts only one', async () => {
    const { channel, rest, violates, refused } = await standIn();
    await violates(channel.threads.create({ name: 'x'.repeat(101) }), 50035);
    const message = await channel.send('Start');
    expect((await message.startThread({ name: 'x'.repeat(100) })).id).toBe(message.id);
    await refused(rest.post(`/channels/${channel.id}/messages/${message.id}/threads`, { body: { name: 'x' } }), 160004);
  });

  test('it holds 1000 members', async () => {
    const { chat, admin, rest, ann, table, refused } = await standIn();
    const thread = admin.addThread(
      table,
      'crowd',
      times(999, (index) => chat.person(`p${index}`)),
    );
    await refused(rest.put(`/channels/${thread.id}/thread-members/${ann.id}`), 30033);
  });

  test('an idle one archives: a post revives it, but an edit or a new member does not', async () => {
    const { server, clock, channel, ann, refused } = await standIn();
    const thread = await channel.threads.create({ name: 'slow', autoArchiveDuration: 60 });
    const message = await thread.send('Before');
    const isArchivedAfter = async (ms) => {
      clock.moveTo(clock.now() + ms);
      archiveIdleThreads(server.world);
      return (await thread.fetch()).archived;
    };
    expect([await isArchivedAfter(HOUR - 1), await isArchivedAfter(1)]).toEqual([false, true]);
    await refused(message.edit('After'), 50083);
    await refused(thread.members.add(ann.id), 50083);
    await refused(thread.setName('quick'), 50083);
    await thread.send('Wake up');
    await message.edit('After');
    expect(await isArchivedAfter(HOUR)).toBe(true);
    expect((await thread.setArchived(false)).archived).toBe(false);
  });

  test('a locked one takes posts only from those who manage threads', async () => {
    const { admin, ann, table, post, refused } = await standIn();
    const thread = admin.addThread(table, 'closed');
    admin.setThread(thread, { archived: true, locked: true });
    await post(hello, thread);
    admin.setRole('Longtable', []);
    await refused(post(hello, thread), 160005);
    expect(() => ann.type(thread, 'Hello')).toThrow('is locked');
  });
});

describe('forums', () => {
  test('a post shares its id with its first message, and the forum itself takes no message', async () => {
    const { client, admin, ann, post, violates } = await standIn();
    const forum = await client.channels.fetch(admin.addForum('tales').id);
    await violates(post(hello, forum), 50008);
    await violates(forum.threads.create({ name: 'Empty', message: { content: '' } }), 50006);
    const thread = await forum.threads.create({ name: 'The Mill', message: hello });
    expect(ann.messages(thread)).toMatchObject([{ id: thread.id, channel: 'The Mill', seenBy: 'all' }]);
    expect(ann.channels().map(({ name }) => name)).toEqual(['table', 'tales', 'The Mill']);
  });

  test('one can demand a tag, and takes five at most', async () => {
    const { client, admin, refused, violates } = await standIn();
    const forum = await client.channels.fetch(admin.addForum('tales', { tags: [...'abcdef'], requiresTag: true }).id);
    const tagged = (count) =>
      forum.threads.create({
        name: 'x',
        message: hello,
        appliedTags: forum.availableTags.slice(0, count).map(({ id }) => id),
      });
    await refused(tagged(0), 40067);
    await violates(tagged(6), 50035);
    expect((await tagged(5)).appliedTags).toHaveLength(5);
  });
});

describe('webhooks', () => {
  test.each(['Clyde', 'a DISCORD imp', 'everyone', 'here', 'x'.repeat(81)])('cannot be called %s', async (name) => {
    const { channel, violates } = await standIn();
    await violates(channel.createWebhook({ name }), 50035);
    const webhook = await channel.createWebhook({ name: 'x'.repeat(80) });
    await violates(webhook.send({ content: 'x', username: name }), 50035, 'username');
  });

  test('one posts under any name, never privately, and needs thread_id for all it does in a thread', async () => {
    const { channel, admin, ann, table, refused, violates } = await standIn();
    const webhook = await channel.createWebhook({ name: 'Hook' });
    const threadId = admin.addThread(table, 'scene').id;
    await violates(webhook.send({ content: 'x', flags: MessageFlags.Ephemeral }), 50035);
    const { id } = await webhook.send({ content: 'Hail', username: 'Éowé', threadId });
    await refused(webhook.editMessage(id, 'Lost'), 10008);
    await webhook.editMessage(id, { content: 'Farewell', threadId });
    expect(ann.messages({ id: threadId })).toMatchObject([{ author: 'Éowé', text: 'Farewell' }]);
    await refused(channel.client.rest.patch(`/channels/${threadId}/messages/${id}`, { body: hello }), 50005);
  });

  test('a post takes the avatar that its webhook has at the time, and keeps it', async () => {
    const { channel, rest, ann, table, violates } = await standIn();
    const webhook = await channel.createWebhook({ name: 'Hook' });
    await violates(rest.patch(`/webhooks/${webhook.id}`, { body: { avatar: 'face.png' } }), 50035, 'avatar');
    await webhook.edit({ avatar: `data:image/png;base64,${btoa('a face')}` });
    expect((await channel.fetchWebhooks()).first().avatar).toEqual(expect.any(String));
    await webhook.send(hello);
    await webhook.edit({ avatar: null });
    await webhook.send(hello);
    const [first, second] = ann.messages(table);
    expect([await (await fetch(first.avatarUrl)).text(), second.avatarUrl]).toEqual(['a face', undefined]);
  });

  test('in a forum it needs exactly one of a thread and a name for one', async () => {
    const { client, admin, ann, violates } = await standIn();
    const webhook = await (await client.channels.fetch(admin.addForum('tales').id)).createWebhook({ name: 'Hook' });
    await violates(webhook.send(hello), 220001);
    const { channelId } = await webhook.send({ ...hello, threadName: 'The Mill' });
    await violates(webhook.send({ ...hello, threadName: 'Other', threadId: channelId }), 220002);
    await webhook.send({ ...hello, threadId: channelId });
    expect(ann.messages({ id: channelId })).toHaveLength(2);
  });

  test('a channel has 15, and one that is moved or deleted no longer posts there', async () => {
    const { channel, admin, ann, table, refused, texts } = await standIn();
    const [webhook] = await Promise.all(times(15, () => channel.createWebhook({ name: 'Hook' })));
    await refused(channel.createWebhook({ name: 'Hook' }), 30007);
    const other = admin.addChannel('other');
    admin.removeWebhooks(table, other);
    await webhook.send(hello);
    expect([texts(ann), texts(ann, other), (await channel.fetchWebhooks()).size]).toEqual([[], ['Hello'], 0]);
    admin.removeWebhooks(other);
    await refused(webhook.send(hello), 10015);
  });
});

describe('direct messages', () => {
  test('reach one person, unless they are closed or no server is shared', async () => {
    const { client, admin, ann, bob, refused } = await standIn();
    await client.users.send(ann.id, 'Your turn');
    expect(ann.messages(ann.dm())).toMatchObject([{ text: 'Your turn', seenBy: ['ann'] }]);
    expect(bob.messages(ann.dm())).toEqual([]);
    admin.acceptDms(ann, false);
    await refused(client.users.send(ann.id, 'Again'), 50007);
    admin.removeMember(bob);
    await refused(client.users.send(bob.id, 'Come back'), 50278);
  });

  test('carry interactions with a user and no server', async () => {
    const { ann, received } = await standIn();
    expect(await received(() => ann.run(ann.dm(), 'go'))).toMatchObject({
      guildId: null,
      guildLocale: null,
      member: null,
      user: { id: ann.id },
    });
  });
});
