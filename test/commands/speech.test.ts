import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test, vi } from 'vitest';
import { undoPost } from '../../commands/speech/undo.ts';
import { portraitOf } from '../../src/campaign/characters.ts';
import { postNumbered } from '../../src/campaign/posts.ts';
import { StoreUnavailable } from '../../src/store/store.ts';
import { transact } from '../../src/store/transaction.ts';
import { Table } from '../../src/table/table.ts';
import { openScene } from './speech-support.ts';

const sentences = (count, word = 'Sentence') =>
  Array.from({ length: count }, (_, index) => `${word} number ${index} goes on for a little while.`).join(' ');

describe('/say', () => {
  test('hands a post back when the store is down', async () => {
    const { says, session } = await openScene();
    vi.spyOn(session.store, 'commit').mockRejectedValueOnce(new StoreUnavailable('unchanged'));
    expect(await says('ann: /say text:"A long tale."')).toMatch(/Nothing was changed.*A long tale/s);
  });

  test('refuses brackets that hold no die', async () => {
    const { says } = await openScene();
    expect(await says('ann: /say text:"I aim [[Archery]]"')).toMatch(/no die in it.*I aim/s);
  });

  test('comes on top of /play for those who have not acted since', async () => {
    const { play, says } = await openScene();
    await play('gm: /say text:"The bell rings."');
    expect(await says('ann: /play')).toMatch(/The bell rings.*Nothing is waiting/s);
    expect(await says('ann: /say text:Coming.\nann: /play')).not.toContain('The bell rings');
  });

  test('speaks as a character, the narrator or a player, pings nobody and leaves no answer behind', async () => {
    const { play, posted, says, story, panel, person } = await openScene();
    const before = panel('ann').id;
    expect(await posted('ann: /say text:"*Ahoy.* ((brb))"')).toEqual(['Kael: *Ahoy.* ((brb))']);
    expect(panel('ann').id).toBe(before);
    expect(await posted('gm: /say text:Fog.\ngm: /say text:Me. as:kael\nbob: /say text:Hi.')).toEqual([
      'Narrator: Fog.',
      'Kael: Me.',
      'bob: Hi.',
    ]);
    expect(await posted('ann: /say\nann: fill text:"One.\\n\\nTwo."')).toEqual(['Kael: One.\n\nTwo.']);
    await play('ann: /say text:"((only an aside))"');
    expect((await story()).map(({ speaker, text, isNarration }) => [speaker, text, isNarration])).toEqual([
      ['Kael', '*Ahoy.*', undefined],
      ['Narrator', 'Fog.', true],
      ['Kael', 'Me.', undefined],
      ['bob', 'Hi.', undefined],
      ['Kael', 'One.\n\nTwo.', undefined],
    ]);

    const bob = person('bob');
    const events = await play(`ann: /say text:"@everyone @here <@${bob.id}> <@&1>"`);
    expect(events.flatMap(({ pings }) => pings)).toEqual([]);
    expect(await says('bob: /say text:"My line" as:Kael')).toMatch(/not your character[\s\S]*My line/);
    expect(await says('eve: /say text:"My line"')).toMatch(/Pelican[\s\S]*My line/);
  });

  test('counts for the round, and outside a scene stays out of the story but can still be edited', async () => {
    const { play, posted, story, find, says } = await openScene();
    await play('gm: /scene round\nann: /say text:"((later))"');
    expect(find('Round 1').text).toContain('⏳ ann');
    expect(await posted('ann: /say text:One.\nbob: /say text:Two.')).toEqual([
      'Kael: One.',
      'bob: Two.',
      expect.stringContaining('Round 2'),
    ]);
    await play('gm: /scene close\nann: /say text:Offstage.');
    const { number } = find('Offstage.');
    await play(`ann: menu "Edit post" on ${number}\nann: fill text:Backstage.`);
    expect(await says(`bob: menu "Who wrote this?" on ${number}`)).toBe('@ann wrote this, as **Kael**.');
    expect([find('Backstage.').number, (await story()).length]).toEqual([number, 2]);
  });

  test('posts under a safe name where Discord refuses the real one, or where it is the bot’s', async () => {
    const { play, posted, admin, person, story } = await openScene();
    for (const name of ['Clyde', 'Discord Imp', 'everyone', 'Longtable'])
      await play(`gm: /sheet create name:"${name}"`);
    admin.rename(person('bob'), 'b'.repeat(81));
    const lines = ['Clyde', 'Discord Imp', 'everyone', 'Longtable'].map((name) => `gm: /say text:Hi as:"${name}"`);
    expect(await posted([...lines, 'bob: /say text:Hi'].join('\n'))).toEqual([
      '\u0421lyde: Hi',
      'Dis\u0441ord Imp: Hi',
      '\u0435veryone: Hi',
      '💬 Longtable: Hi',
      `${'b'.repeat(79)}…: Hi`,
    ]);
    expect((await story())[0].speaker).toBe('Clyde');
  });

  test('shows each speaker’s portrait, and changes the webhook’s only when it has to', async () => {
    const { play, person, script, settle, find, story, table, session, faults } = await openScene();
    const portrait = { name: 'face.png', bytes: createCanvas(40, 40).toBuffer('image/png') };
    await person('ann').run(script.channel, 'sheet create', { name: 'Mira', portrait });
    await settle();
    await play('ann: /say text:First\nann: /say text:Second\ngm: /say text:Third');
    const stored = await portraitOf((await table()).transaction, (await story())[0].characterId);
    expect(Buffer.from(await (await fetch(find('Second').avatarUrl)).arrayBuffer())).toEqual(stored);
    expect(find('Third').avatarUrl).toBeUndefined();
    expect(session.server.requests.filter(({ request }) => /^PATCH \/webhooks\/\d+$/.test(request))).toHaveLength(2);

    faults.throttle({ on: /^PATCH \/webhooks\/\d+$/ }, 600_000);
    await play('ann: /say text:Fourth');
    expect(find('Fourth')).toMatchObject({ author: 'Longtable', text: '💬 **Mira**\n> Fourth' });
  });

  test('rolls dice and tests right after the post, and hands back a post with a mistake in them', async () => {
    const { posted, says, story, play, panel } = await openScene();
    const text = '[[1d20+3]] then [[coyote + Brawl]], [[Ours]] and [[1d6+Bear]]';
    expect(await posted(`ann: /say text:"${text}"`)).toEqual([
      `Kael: ${text}`,
      expect.stringMatching(/^Longtable: \*\*#1\*\* 🎲 \*\*Kael\*\* · 1d20/),
      expect.stringMatching(/^Longtable: \*\*#2\*\* \*\*Kael\*\* · Coyote \+ Brawl/),
      expect.stringMatching(/^Longtable: \*\*#3\*\* \*\*Kael\*\* · Bear/),
      expect.stringMatching(/^Longtable: \*\*#4\*\* 🎲 \*\*Kael\*\* · 1d6/),
    ]);
    expect(await says('ann: /say text:"Fine [[1d6]] bad [[2d6+x]]"')).toMatch(/could not roll[\s\S]*Fine .*1d6.* bad/);
    expect(await says('ann: /say text:"[[Coyote+Archeryy]]"')).toMatch(/could not roll.*\n.*Archery\b/);
    expect(await says(`ann: /say text:"${'[[1d6]] '.repeat(6)}"`)).toContain('5 rolls at most');

    const long = `${sentences(120)} [[1d]]`;
    await play(`ann: /say text:"${long}"`);
    expect(await (await fetch(panel('ann').files[0].url)).text()).toBe(long);
    expect((await story()).map(({ rolls }) => rolls)).toEqual([[1, 2, 3, 4]]);
    expect(await posted('ann: /roll dice:1d6')).toEqual([expect.stringContaining('#5')]);
  });
});

describe('a post’s menu', () => {
  test('lets its author edit it and a GM delete it, and neither touches its dice', async () => {
    const { play, says, find, story, person, publicMessages } = await openScene();
    await play('ann: /say text:"I leap [[1d20]] ((wish me luck))"');
    const [{ number }, roll] = [find('I leap'), find('#1')];
    expect(await says(`bob: menu "Edit post" on ${number}`)).toContain('Only its author');
    expect(await says(`gm: menu "Edit post" on ${number}`)).toContain('Only its author');
    expect(await says(`bob: menu "Delete post" on ${number}`)).toContain('Only its author or a GM');
    expect(await says(`ann: menu "Delete post" on ${roll.number}`)).toContain('my own');

    await play(`ann: menu "Edit post" on ${number}`);
    expect(person('ann').modal.fields[0].value).toBe('I leap [[1d20]] ((wish me luck))');
    expect(await says('ann: fill text:"I fly [[1d20+9]]"')).toContain('An edit rolls no dice');
    expect(publicMessages().slice(-2)).toMatchObject([{ number, text: 'I fly [[1d20+9]]' }, roll]);
    expect(await story()).toMatchObject([{ text: 'I fly [[1d20+9]]', fate: 'edited', rolls: [1] }]);

    expect(await says(`gm: menu "Delete post" on ${number}`)).toBe('The post is deleted. Its dice stand.');
    expect([find('I fly'), find('#1')]).toEqual([undefined, roll]);
    expect(JSON.stringify(await story())).not.toMatch(/fly|leap|luck/);
  });

  test('treats the parts of a long post as one', async () => {
    const { play, posted, says, find, story, person, admin, settle } = await openScene();
    const long = sentences(120);
    const parts = await posted(`ann: /say text:"${long}"`);
    expect(parts.map((part) => part.replace('Kael: ', '')).join(' ')).toBe(long);
    expect(parts.map((part) => part.endsWith('while.'))).toEqual([true, true, true]);

    await play(`ann: menu "Edit post" on ${find('number 119').number}`);
    expect(
      person('ann')
        .modal.fields.map(({ value }) => value)
        .join(' '),
    ).toBe(long);
    await play('ann: fill text:Short. more:""');
    expect([find('Sentence'), await story()]).toMatchObject([undefined, [{ text: 'Short.', fate: 'edited' }]]);
    const tooLong = `ann: menu "Edit post" on ${find('Short.').number}\nann: fill text:"${sentences(50)}"`;
    expect(await says(tooLong)).toMatch(/too long[\s\S]*number 49/);

    admin.deleteMessage(find('Short.'));
    await settle();
    expect((await story()).map(({ text, fate }) => [text, fate])).toEqual([[undefined, 'deleted']]);
  });

  test('an undone post is struck through if it is ours, and can no longer be edited', async () => {
    const { play, session, script, settle, find, says, story } = await openScene();
    await play('ann: /say text:"I *leap*."\nbob: type "I duck."');
    await transact(session.store, { scope: script.channel.guildId }, async (transaction) => {
      const table = await Table.load(transaction, script.channel.id, 0);
      for (const id of [1, 2]) await undoPost({ table: async () => table }, await postNumbered(table, id));
      // Scheduled again without its lease, so that the bot's worker takes it.
      transaction.schedule(transaction.toCommit('').jobs[0]);
    });
    await settle();
    expect([find('leap').text, find('duck').text]).toEqual(['~~I *leap*.~~', 'I duck.']);
    expect((await story()).map(({ fate }) => fate)).toEqual(['undone', 'undone']);
    expect(await says(`ann: menu "Edit post" on ${find('leap').number}`)).toContain('undone');
  });
});

test('a whisper reaches its player and the GMs, and nobody else', async () => {
  const { play, says, story, admin, script, person } = await openScene();
  await play('gm: /campaign invite who:@cat');
  const events = await play('ann: /whisper to:@bob text:"The key is *mine*"');
  expect(events.filter(({ seenBy }) => seenBy === 'all')).toMatchObject([
    { text: '🤫 ann whispers to @bob.', pings: ['bob'] },
  ]);
  expect(await says('gm: /gm screen')).toContain('The key is');
  expect(await says('cat: press "Show"')).toBe('That whisper is not for you.');
  for (const user of ['ann', 'bob', 'gm']) expect(await says(`${user}: press "Show"`)).toContain('The key is *mine*');
  await play('expect cat never sees "The key"');
  expect(await story()).toMatchObject([{ kind: 'whisper', speaker: 'Kael', toUserId: person('bob').id }]);

  expect(await says('ann: /whisper to:@eve text:Psst')).toMatch(/not in this campaign.*\nPsst/);
  expect(await says('ann: /whisper to:@bob text:"[[1d6]]"')).toContain('rolls no dice');
  admin.addThread(script.channel, 'cellar', [person('ann')]);
  expect(await says('in cellar\nann: /whisper to:@bob text:Psst')).toContain('cannot read this channel');
});
