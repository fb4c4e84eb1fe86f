import { describe, expect, test, vi } from 'vitest';
import { wireMessage } from '../../src/sandbox/world/wire.ts';
import { openScene } from './speech-support.ts';

const gist = (posts) =>
  posts.map(({ kind, speaker, text, fate }) => [kind, speaker, text, fate].filter(Boolean).join(' / '));

/** Sends the bot an event as Discord's gateway would. */
function dispatch({ server }, event, data) {
  for (const session of server.gateway.sessions) session.dispatch(event, data);
}

describe('a typed post', () => {
  test('enters the story and counts for the round, unless it is an aside, a stranger’s, or the scene is paused', async () => {
    const { play, posted, story, find, says } = await openScene();
    await play(`
      gm: /scene round
      ann: type "((one moment [[1d6]]))"
      eve: type "Nice game!"
      gm: /scene pause
      ann: type "Paused chatter."
      gm: /scene resume
      gm: type "Rain."
      bob: type "I wait. ((sorry, slow))"`);
    expect(find('Round 1').text).toContain('⏳ ann  ✅ bob');
    expect(await posted('ann: type "I go."')).toEqual(['ann: I go.', expect.stringContaining('Round 2')]);
    expect(gist(await story())).toEqual(['typed / Narrator / Rain.', 'typed / bob / I wait.', 'typed / Kael / I go.']);
    expect(find('#1')).toBeUndefined();
    expect(await says(`ann: menu "Edit post" on ${find('I go.').number}`)).toContain('edit it as you would any other');
    await play(`gm: menu "Delete post" on ${find('I go.').number}`);
    expect([find('I go.'), gist(await story()).at(-1)]).toEqual([undefined, 'typed / Kael / deleted']);
  });

  test('has its dice rolled once, whatever is repeated, edited or deleted', async () => {
    const { person, script, session, settle, story, publicMessages, posted, play } = await openScene();
    const { channel } = script;
    const ann = person('ann');
    const rolls = () => publicMessages().filter(({ text }) => text.startsWith('**#')).length;
    const message = ann.type(channel, 'I hit [[Coyote+Brawl]]');
    const { world } = session.server;
    dispatch(session, 'MESSAGE_CREATE', {
      ...wireMessage(world, world.message(message.id)),
      guild_id: channel.guildId,
    });
    ann.edit(message, 'I hit hard [[Coyote+Brawl]] [[1d100]]');
    await settle();
    expect([rolls(), gist(await story())]).toEqual([
      1,
      ['typed / Kael / I hit hard [[Coyote+Brawl]] [[1d100]] / edited'],
    ]);
    expect(publicMessages().at(-1).text).toContain('An edit rolls no dice');

    expect((await posted('bob: type "[[2d6+x]] [[1d4]]"')).slice(1)).toEqual([
      expect.stringContaining('#2'),
      expect.stringMatching(/^Longtable: -# @bob I could not roll [^\n]*“x”[^\n]*$/),
    ]);
    const others = [ann.type(channel, 'One.'), ann.type(channel, 'Two.')];
    await settle();
    await play('gm: /scene close');
    ann.delete(message);
    const ids = others.map(({ id }) => id);
    dispatch(session, 'MESSAGE_DELETE_BULK', { ids, channel_id: channel.id, guild_id: channel.guildId });
    await settle();
    expect((await story()).map(({ text }) => text)).toEqual([undefined, '[[2d6+x]] [[1d4]]', undefined, undefined]);
    expect(rolls()).toBe(2);
  });

  test('outside a scene costs one read each time, and nothing is stored', async () => {
    const { play, person, script, session, settle } = await openScene();
    await play('ann: /prefix text:k:\ngm: /scene close');
    const [reads, commits] = [vi.spyOn(session.store, 'read'), vi.spyOn(session.store, 'commit')];
    const message = person('ann').type(script.channel, 'k: Hello [[1d6]]');
    person('ann').edit(message, 'Bye');
    person('ann').delete(message);
    await settle();
    expect(reads).toHaveBeenCalledTimes(3);
    expect(commits).not.toHaveBeenCalled();
  });

  test('without the message content intent is kept as a link, and the round waits for Done', async () => {
    const { play, story, find, says, posted } = await openScene({ messageContent: false });
    expect(await says('ann: /prefix text:k:')).toContain('prefixes do nothing');
    await play('gm: /scene round\nann: type "k: I go [[1d6]]"');
    const [post] = await story();
    expect([post.text, post.rolls, post.messageIds]).toEqual([undefined, [], [find('I go').id]]);
    expect(find('Round 1').text).toContain('⏳ ann');
    expect(await posted('ann: /say text:Here.')).toEqual(['Kael: Here.']);
    expect([find('Round 1').text, (await story()).length]).toEqual([expect.stringContaining('✅ ann'), 2]);
  });
});

describe('a prefix', () => {
  test('is off until set, reposts with files, and lapses when it is removed', async () => {
    const { play, posted, says, story, person, script, settle, find, session } = await openScene();
    expect(await posted('ann: type "k: Before"')).toEqual(['ann: k: Before']);
    expect(await says('ann: /prefix text:"(("')).toContain('does not start with a bracket');
    await play('ann: /prefix text:k\ngm: /scene round');
    expect(await posted('ann: type "knife"\nbob: type "k mine"')).toEqual([
      'ann: knife',
      'bob: k mine',
      expect.stringContaining('Round 2'),
    ]);

    const events = await play('ann: type "K Hello [[1d6]]"');
    expect(events.map(({ event, author }) => `${event} ${author}`)).toEqual([
      ...['post ann', 'post Kael', 'post Longtable', 'delete ann', 'edit Longtable'],
    ]);
    person('ann').type(script.channel, 'k A map', [{ name: 'map.txt', bytes: Buffer.from('X marks it') }]);
    await settle();
    await play(`ann: menu "Edit post" on ${find('A map').number}\nann: fill text:"The map"`);
    expect(Buffer.from(session.chat.read(find('The map').files[0])).toString()).toBe('X marks it');
    expect(gist(await story()).slice(-2)).toEqual(['said / Kael / Hello [[1d6]]', 'said / Kael / The map / edited']);

    expect(await posted('ann: /prefix\nann: pick "Kael"\nann: type "k After"')).toEqual(['ann: k After']);
  });

  test('leaves the typed message where a repost fails or would lose something', async () => {
    const { play, faults, story, person, script, settle, find, admin, publicMessages } = await openScene();
    await play('ann: /prefix text:k:');
    faults.refuse({ on: /^POST \/webhooks\/\d+\/[^/]+$/ }, 200000);
    await play('ann: type "k: Blocked"');
    const heavy = { name: 'film.bin', bytes: new Uint8Array(6 * 2 ** 20) };
    person('ann').type(script.channel, 'k: Heavy', [heavy, heavy]);
    await settle();
    admin.overwrite(script.channel, 'bot', { deny: ['ManageMessages'] });
    await play('ann: type "k: Stuck"');
    person('ann').edit(find('Stuck'), 'k: Still here');
    await settle();
    expect(
      publicMessages()
        .slice(-3)
        .map(({ text }) => text),
    ).toEqual(['k: Blocked', 'k: Heavy', 'k: Still here']);
    expect(gist(await story())).toEqual([
      'typed / Kael / Blocked',
      'typed / Kael / Heavy',
      'typed / Kael / Still here / edited',
    ]);
  });
});

test('a post that another bot proxies enters the story once, under the proxy’s name', async () => {
  const { person, script, admin, settle, story, publicMessages, says, find } = await openScene();
  const { channel } = script;
  const first = person('ann').type(channel, 'v: I strike [[1d20]]');
  admin.postAsProxy(channel, 'Vex', 'I strike [[1d20]]');
  admin.deleteMessage(first);

  admin.deleteMessage(person('bob').type(channel, '[I parry [[1d8]] twice]'));
  await settle();
  admin.postAsProxy(channel, 'Orm', 'I parry [[1d8]] twice');

  admin.deleteMessage(person('eve').type(channel, 'e: Just watching'));
  admin.postAsProxy(channel, 'Onlooker', 'Just watching');
  admin.deleteMessage(person('ann').type(channel, 'v: ((brb))'));
  admin.postAsProxy(channel, 'Vex', '((brb))');
  admin.postAsProxy(channel, 'Ghost', 'Boo [[1d4]]');
  await settle();

  expect(gist(await story()).filter((line) => !line.endsWith('deleted'))).toEqual([
    'proxied / Vex / I strike [[1d20]]',
    'proxied / Orm / I parry [[1d8]] twice',
    'proxied / Ghost / Boo [[1d4]]',
  ]);
  expect(publicMessages().filter(({ text }) => text.startsWith('**#'))).toHaveLength(3);
  expect(await says(`gm: menu "Who wrote this?" on ${find('I parry').number}`)).toBe('@bob wrote this, as **Orm**.');
  expect(await says(`gm: menu "Who wrote this?" on ${find('Boo').number}`)).toContain('did not see for whom');
});
