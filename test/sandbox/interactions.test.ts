import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { button, command, labelled, menu, option, row, textInput, times } from './support/bare-bot.ts';
import { standIn } from './support/stand-in.ts';

const flags = MessageFlags.Ephemeral;
const modalOf = (...components) => ({ custom_id: 'form', title: 'Form', components });
const form = modalOf(labelled('Name', textInput('name')));
const suggesting = [command('go', [option(4, 'count', { autocomplete: true })])];

describe('deadlines', () => {
  test('a late callback is an unknown interaction, and the person gets no answer', async () => {
    const { received, refused } = await standIn({ deadlines: { callbackMs: 20 } });
    const interaction = await received();
    expect((await interaction.answer).type).toBeUndefined();
    await refused(interaction.reply('Late'), 10062);
    await refused(interaction.webhook.send('Later'), 10015);
  });

  test('an answered token expires', async () => {
    const { server, received, refused } = await standIn();
    const interaction = await received();
    await interaction.reply('In time');
    expect(server.interactions.deadlines).toEqual({ callbackMs: 3000, tokenMs: 900_000 });
    server.interactions.deadlines.tokenMs = 1;
    await sleep(2);
    await refused(interaction.editReply('Too late'), 50027);
    await refused(interaction.followUp('Too late'), 50027);
  });

  test('there is one callback, and no follow-up before it', async () => {
    const { received, refused, violates, callback } = await standIn();
    const interaction = await received();
    await violates(interaction.webhook.send('Early'), 10015, 'after the callback');
    await interaction.reply('First');
    await refused(callback(interaction, 4, { content: 'Second' }), 40060);
  });

  test('a refused callback leaves the interaction open for a better one', async () => {
    const { received, violates } = await standIn();
    const interaction = await received();
    await violates(interaction.reply({ content: '' }), 50006);
    const { resource } = await interaction.reply({ content: 'Better', withResponse: true });
    expect(resource.message.content).toBe('Better');
    expect((await interaction.answer).message.id).toBe(resource.message.id);
  });
});

describe('which callback fits', () => {
  test('a command cannot update a message or suggest', async () => {
    const { received, violates, callback } = await standIn();
    const interaction = await received();
    for (const type of [1, 6, 7]) await violates(callback(interaction, type, { content: 'x' }), 50035);
    await violates(callback(interaction, 8, { choices: [] }), 50035);
  });

  test('autocomplete takes only suggestions: 25 at most, short, and of its type', async () => {
    const { ann, table, received, violates, callback } = await standIn({ commands: suggesting });
    const interaction = await received(() => ann.suggest(table, 'go', { count: '1x' }));
    expect(interaction.options.getFocused()).toBe('1x');
    for (const type of [4, 5]) await violates(callback(interaction, type, { content: 'x' }), 50035);
    await violates(interaction.respond(times(26, (value) => ({ name: 'n', value }))), 50035, 'choices');
    await violates(interaction.respond([{ name: 'n'.repeat(101), value: 1 }]), 50035);
    await violates(interaction.respond([{ name: 'n', value: 'text' }]), 50035);
    await interaction.respond(times(25, (value) => ({ name: 'n'.repeat(100), value })));
    expect((await interaction.answer).suggestions).toHaveLength(25);
  });

  test('a submit cannot open a modal, and updates a message only if its modal came from one', async () => {
    const { ann, table, post, received, violates, callback, texts } = await standIn();
    const submitted = async (act) => {
      const opener = await received(act);
      await opener.showModal(form);
      await opener.answer;
      return received(() => ann.fill({ name: 'Ann' }));
    };
    const fromCommand = await submitted();
    await violates(callback(fromCommand, 9, form), 50035);
    await violates(callback(fromCommand, 7, { content: 'x' }), 50035);
    await post({ content: 'Before', components: [row(button('Edit'))] });
    const fromButton = await submitted(() => ann.press(ann.messages(table)[0], 'Edit'));
    await fromButton.update(`After ${fromButton.fields.getTextInputValue('name')}`);
    expect(texts(ann)).toEqual(['After Ann']);
  });
});

describe('visibility', () => {
  test('an ephemeral reply is for its user alone, for good, and out of reach of channel routes', async () => {
    const { ann, bob, channel, received, refused, texts } = await standIn();
    const interaction = await received();
    await interaction.reply({ content: 'Hand', flags });
    const { id } = await interaction.editReply({ content: 'Same hand', flags: 0 });
    await interaction.followUp('For all');
    expect([texts(ann), texts(bob)]).toEqual([['Same hand', 'For all'], ['For all']]);
    await refused(channel.messages.fetch({ message: id, force: true }), 10008);
    await refused(channel.messages.delete(id), 10008);
    expect((await channel.messages.fetch()).size).toBe(1);
    await interaction.deleteReply();
    await refused(interaction.fetchReply(), 10008);
  });

  test('the first follow-up after a deferred reply takes its visibility, and the next chooses its own', async () => {
    const { ann, bob, received, texts } = await standIn();
    const open = await received();
    await open.deferReply();
    expect((await open.answer).message.thinking).toBe(true);
    await open.followUp({ content: 'Exposed', flags });
    await open.followUp({ content: 'Safe', flags });
    const closed = await received();
    await closed.deferReply({ flags });
    await closed.followUp('Meant for all');
    expect([texts(ann), texts(bob)]).toEqual([['Exposed', 'Safe', 'Meant for all'], ['Exposed']]);
  });

  test('after a deferred update, editing the reply changes the pressed message for everyone', async () => {
    const { ann, bob, table, post, received, texts } = await standIn();
    await post({ content: 'Board', components: [row(button('Play'))] });
    const interaction = await received(() => ann.press(ann.messages(table)[0], 'Play'));
    await interaction.deferUpdate();
    await interaction.followUp({ content: 'Panel', flags });
    await interaction.editReply({ content: 'My hand', flags });
    expect(texts(bob)).toEqual(['My hand']);
  });

  test("a token reaches its own follow-ups, and nobody else's messages", async () => {
    const { ann, post, received, refused, texts } = await standIn();
    const other = await post({ content: 'Other' });
    const interaction = await received();
    await interaction.reply('Reply');
    const { id } = await interaction.followUp('More');
    await interaction.editReply({ message: id, content: 'Less' });
    await refused(interaction.editReply({ message: other.id, content: 'Mine' }), 10008);
    expect(texts(ann)).toEqual(['Other', 'Reply', 'Less']);
  });

  test('a deferred reply takes no flag but ephemeral, and a channel post not that one', async () => {
    const { post, received, violates, callback } = await standIn();
    await violates(callback(await received(), 5, { flags: MessageFlags.SuppressNotifications }), 50035, 'flags');
    await violates(post({ content: 'Secret', flags }), 50035, 'ephemeral');
  });
});

describe('a modal', () => {
  const field = (more, label = 'Name') => labelled(label, textInput('name', more));

  test('is refused past each of its limits', async () => {
    const { received, violates, callback } = await standIn({ deadlines: { callbackMs: 60_000 } });
    const interaction = await received();
    for (const modal of [
      { ...form, title: 't'.repeat(46) },
      { ...form, custom_id: 'c'.repeat(101) },
      modalOf(),
      modalOf(...times(6, (index) => labelled('Name', textInput(`name${index}`)))),
      modalOf(field({}), field({})),
      modalOf(field({}, 'l'.repeat(46))),
      modalOf({ ...field({}), description: 'd'.repeat(101) }),
      modalOf(field({ max_length: 4001 })),
      modalOf(field({ value: 'v'.repeat(4001) })),
      modalOf(field({ value: 'long', max_length: 3 })),
      modalOf(field({ placeholder: 'p'.repeat(101) })),
      modalOf(labelled('Totem', menu('Totem', ['Bear'], { disabled: true }))),
      modalOf(row(textInput('name'))),
      modalOf(row(button('Go'))),
    ]) {
      await violates(callback(interaction, 9, modal), 50035);
    }
    const fullest = { value: 'v'.repeat(4000), placeholder: 'p'.repeat(100) };
    const fields = times(5, (index) => labelled('l'.repeat(45), textInput(`name${index}`, fullest)));
    await callback(interaction, 9, { ...modalOf(...fields), title: 't'.repeat(45) });
    expect((await interaction.answer).modal.fields).toHaveLength(5);
  });

  test('gives the bot every kind of field, once the client accepts them', async () => {
    const { ann, bob, received, callback } = await standIn();
    const { options } = menu('', ['Bear', 'Turtle']);
    const opener = await received();
    await callback(
      opener,
      9,
      modalOf(
        row(textInput('name', { label: 'Name', min_length: 2 })),
        labelled('Friend', { type: 5, custom_id: 'friend' }),
        labelled('Totem', { type: 21, custom_id: 'totem', options }),
        labelled('Ready', { type: 23, custom_id: 'ready' }),
        labelled('Portrait', { type: 19, custom_id: 'portrait' }),
      ),
    );
    await opener.answer;
    const portrait = { name: 'me.png', bytes: Buffer.from('png') };
    const entries = { name: 'Éowé', friend: '@bob', totem: 'Turtle', ready: true, portrait };
    for (const [change, reason] of [
      [{ name: '' }, '"Name" must be filled in'],
      [{ name: 'É' }, 'takes 2 to 4000 characters, not 1'],
      [{ name: 'two\nlines' }, 'a single line'],
      [{ name: portrait }, 'does not take a file'],
      [{ ready: 'maybe' }, 'true or false'],
      [{ portrait: 'me.png' }, 'takes a file'],
      [{ portrait: [portrait, portrait] }, '1 to 1 files, not 2'],
    ]) {
      await expect(ann.fill({ ...entries, ...change })).rejects.toThrow(reason);
    }
    const { fields } = await received(() => ann.fill(entries));
    expect(fields.getTextInputValue('name')).toBe('Éowé');
    expect(fields.getSelectedUsers('friend').first().id).toBe(bob.id);
    expect([fields.getRadioGroup('totem'), fields.getCheckbox('ready')]).toEqual(['v:Turtle', true]);
    expect(fields.getUploadedFiles('portrait').first()).toMatchObject({
      name: 'me.png',
      contentType: 'image/png',
      size: 3,
    });
  });
});
