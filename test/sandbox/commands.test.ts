import { describe, expect, test } from 'vitest';
import { button, command, option, row, times } from './support/bare-bot.ts';
import { standIn } from './support/stand-in.ts';

const x = (length) => 'x'.repeat(length);
const withOptions = (...options) => [command('go', options)];
const choices = (count, size = 1) =>
  times(count, (index) => ({ name: x(size), value: String(index).padEnd(size, 'x') }));

async function registry() {
  const sandbox = await standIn();
  const route = `/applications/${sandbox.client.application.id}/commands`;
  const get = (query = '') => sandbox.rest.get(route, { query: new URLSearchParams(query) });
  return { ...sandbox, get, put: (body) => sandbox.rest.put(route, { body }) };
}

describe('registering commands', () => {
  test.each([
    ['slash commands', 100, (n) => times(n, (index) => command(`c${index}`))],
    ['user menus', 15, (n) => times(n, (index) => ({ type: 2, name: `Menu ${index}` }))],
    ['message menus', 15, (n) => times(n, (index) => ({ type: 3, name: `Menu ${index}` }))],
    ['a name', 32, (n) => [command(x(n))]],
    ['a description', 100, (n) => [command('go', [], { description: x(n) })]],
    ['a translated description', 100, (n) => [command('go', [], { description_localizations: { ru: x(n) } })]],
    ['options', 25, (n) => withOptions(...times(n, (index) => option(3, `o${index}`)))],
    ['choices', 25, (n) => withOptions(option(3, 'o', { choices: choices(n) }))],
    ["a choice's value", 100, (n) => withOptions(option(3, 'o', { choices: [{ name: 'x', value: x(n) }] }))],
    [
      'a whole command, by its longest translations',
      8000,
      (n) => {
        const options = [option(3, 'a', { choices: choices(25, 100) }), option(3, 'b', { choices: choices(14, 100) })];
        const last = option(3, 'c', { description: x(100) });
        return [command('go', [...options, last], { description_localizations: { fr: x(n - 7907), ru: 'xxx' } })];
      },
    ],
  ])('%s: %i fit, and one more is refused', async (_, limit, bodyOf) => {
    const { put, violates } = await registry();
    await put(bodyOf(limit));
    await violates(put(bodyOf(limit + 1)), 50035);
  });

  test.each([
    ['a capital', [command('Go')]],
    ['a space', [command('go on')]],
    ['a capital in a translation', [command('go', [], { name_localizations: { ru: 'Ход' } })]],
    ['a bare language code', [command('go', [], { name_localizations: { es: 'ir' } })]],
    ['one name twice', [command('go'), command('go')]],
    ['no description', [{ name: 'go' }]],
    ['a described context menu', [{ type: 3, name: 'Quote', description: 'x' }]],
    ['one option twice', withOptions(option(3, 'a'), option(4, 'a'))],
    [
      "a translation that is a sibling's name",
      withOptions(option(3, 'a', { name_localizations: { fr: 'b' } }), option(3, 'b')),
    ],
    [
      'one translation twice',
      withOptions(...['a', 'b'].map((name) => option(3, name, { name_localizations: { fr: 'c' } }))),
    ],
    ['a required option after an optional one', withOptions(option(3, 'a'), option(3, 'b', { required: true }))],
    ['choices and autocomplete', withOptions(option(3, 'a', { choices: choices(1), autocomplete: true }))],
    ['text choices for a number', withOptions(option(4, 'a', { choices: choices(1) }))],
    ['a subcommand in a subcommand', withOptions(option(1, 'a', { options: [option(1, 'b')] }))],
    ['a plain option in a group', withOptions(option(2, 'a', { options: [option(3, 'b')] }))],
    ['a subcommand beside an option', withOptions(option(1, 'a'), option(3, 'b'))],
  ])('a list with %s is refused, and changes nothing', async (_, body) => {
    const { server, put, get, violates } = await registry();
    await violates(put(body), 50035);
    expect(await get()).toMatchObject([{ name: 'go' }]);
    expect(server.commandPuts).toBe(1);
  });

  test('they come back with ids and defaults, and with translations only on request', async () => {
    const { server, client, put, get } = await registry();
    const body = [
      command('go', [option(3, 'way', { required: false, choices: [] })], { name_localizations: { fr: "l'aller" } }),
    ];
    const [first] = await put(body);
    await put(body);
    expect(await get()).toEqual([
      {
        id: first.id,
        version: first.version,
        application_id: client.application.id,
        type: 1,
        name: 'go',
        description: 'go',
        options: [{ type: 3, name: 'way', description: 'way' }],
        default_member_permissions: null,
        dm_permission: true,
        contexts: null,
        integration_types: [0],
        nsfw: false,
      },
    ]);
    expect(await get('with_localizations=true')).toMatchObject([
      { name_localizations: { fr: "l'aller" }, description_localizations: null },
    ]);
    expect(server.commandPuts).toBe(3);
  });
});

describe("a person's client", () => {
  const options = [
    option(4, 'count', { required: true, min_value: 1, max_value: 9, name_localizations: { 'es-ES': 'número' } }),
    option(10, 'odds'),
    option(5, 'secret'),
    option(3, 'map', { choices: [{ name: 'Forest', value: 'woods', name_localizations: { fr: 'Forêt', ru: 'Лес' } }] }),
    option(3, 'note', { max_length: 5 }),
    option(6, 'who'),
    option(7, 'forum', { channel_types: [15] }),
    option(11, 'file'),
  ];
  const start = option(1, 'start', { options, name_localizations: { 'es-ES': 'empezar' } });
  const commands = [
    command('game', [option(2, 'match', { options: [start] })], { name_localizations: { 'es-ES': 'juego' } }),
    command('admin', [], { default_member_permissions: '32', contexts: [0] }),
    command('go'),
  ];

  test.each([
    ['dance', {}, 'there is no command /dance'],
    ['juego match start', { count: 1 }, 'there is no command /juego'],
    ['game', {}, '/game needs a subcommand; it has "match"'],
    ['game match stop', {}, 'has no subcommand "stop"'],
    ['go away', {}, 'an option is written name:value'],
    ['game match start', {}, '/game match start needs "count"'],
    ['game match start', { count: 1, size: 2 }, 'has no option "size"'],
    ['game match start', { count: '1.5' }, 'takes a whole number'],
    ['game match start', { count: 0 }, 'takes 1 at least'],
    ['game match start', { count: 10 }, 'takes 9 at most'],
    ['game match start', { count: 1, odds: 'half' }, 'takes a number'],
    ['game match start', { count: 1, secret: 'maybe' }, 'takes true or false'],
    ['game match start', { count: 1, map: 'Desert' }, 'takes one of "Forest"'],
    ['game match start', { count: 1, note: 'too long' }, 'takes 1 to 5 characters, not 8'],
    ['game match start', { count: 1, who: '@nobody' }, 'takes a user'],
    ['game match start', { count: 1, forum: '#table' }, 'takes one of these channels'],
    ['game match start', { count: 1, file: 'sheet.csv' }, 'takes a file'],
  ])('refuses /%s with %j', async (line, given, reason) => {
    const { ann, table } = await standIn({ commands });
    await expect(ann.run(table, line, given)).rejects.toThrow(reason);
  });

  test('sends default names and typed values, whatever the language', async () => {
    const { admin, ann, bob, table, received } = await standIn({ commands });
    const forum = admin.addForum('tales');
    ann.speak('es-419');
    admin.setGuildLocale('ru');
    admin.rename(bob, '**Bob** <script>');
    const given = { numero: '3', odds: '0.5', secret: 'True', map: 'foret', who: '@bob', forum: '#tales' };
    const interaction = await received(() => ann.run(table, '/juego match empezar', given));
    expect(interaction.toString()).toBe(
      `/game match start count:3 odds:0.5 secret:true map:woods who:${bob.id} forum:${forum.id}`,
    );
    expect([interaction.options.getInteger('count'), interaction.options.getBoolean('secret')]).toEqual([3, true]);
    expect(interaction.options.getMember('who').displayName).toBe('**Bob** <script>');
    expect(interaction).toMatchObject({ locale: 'es-419', guildLocale: 'ru', attachmentSizeLimit: 10 * 2 ** 20 });
  });

  test('offers a command only to those with its permissions, and in its contexts', async () => {
    const { chat, ann, table } = await standIn({ commands });
    const gm = chat.person('gm');
    const offered = (person, where) => person.commands(where).some(({ name }) => name === 'admin');
    expect([offered(gm, table), offered(ann, table), offered(gm, gm.dm())]).toEqual([true, false, false]);
  });

  test('can press twice before the first answer, and press a button that has since gone', async () => {
    const { client, channel, admin, ann, bob, table } = await standIn();
    const message = await channel.send({ content: 'Turn 1', components: [row(button('Play', 'play:1'))] });
    const [seen] = ann.messages(table);
    const held = [];
    client.on('interactionCreate', (interaction) => {
      if (held.push(interaction) === 3) for (const one of held) one.reply(`${one.customId} by ${one.user.username}`);
    });
    const presses = [ann.press(seen, 'Play'), ann.press(seen, 'Play')];
    await message.edit({ content: 'Turn 2', components: [] });
    const answers = await Promise.all([...presses, bob.press(seen, 'Play')]);
    expect(answers.map((answer) => answer.message.text)).toEqual(['play:1 by ann', 'play:1 by ann', 'play:1 by bob']);
    admin.deleteMessage(seen);
    await expect(ann.press(seen, 'Play')).rejects.toThrow('has been deleted');
  });

  test('edits and deletes only its own messages, of 2000 characters at most', async () => {
    const { ann, bob, table, texts } = await standIn();
    const typed = ann.type(table, 'Frist');
    expect(() => ann.type(table, x(2001))).toThrow('holds 2000 characters');
    expect(() => bob.edit(typed, 'Mine')).toThrow('did not write');
    expect(() => bob.delete(typed)).toThrow('did not write');
    expect(ann.edit(typed, 'First')).toMatchObject({ text: 'First', edited: true });
    ann.delete(typed);
    expect(texts(bob)).toEqual([]);
  });
});
