import { expect, test, vi } from 'vitest';
import { openScene } from './speech-support.ts';

const EXECUTE = /^POST \/webhooks\/\d+\/[^/]+$/;
const AUTOMOD = 200000;
const twoParts = `${'First part. '.repeat(120).trim()}\\n\\n${'Second part. '.repeat(120).trim()}`;
const webhooksOf = ({ server }) => Object.values(server.world.data.webhooks);

test('a channel and its threads share one webhook, which is replaced if it is deleted or moved', async () => {
  const { play, posted, admin, script, session, find, person, faults } = await openScene();
  const [table, other] = [script.channel, admin.addChannel('other')];
  const thread = admin.addThread(table, 'cellar');
  await play('ann: /say text:Above\nin cellar\nann: /say text:Below');
  expect([webhooksOf(session).length, find('Below').author]).toEqual([1, 'Kael']);

  admin.setThread(thread, { archived: true });
  await play(`restart\nann: menu "Edit post" on ${find('Below').number}`);
  admin.setThread(thread, { archived: true });
  await play('ann: fill text:Deeper\nin table');
  expect(person('ann').messages(thread).at(-1).text).toBe('Deeper');

  admin.removeWebhooks(table);
  expect(await posted('ann: /say text:Deleted')).toEqual(['Kael: Deleted']);
  admin.removeWebhooks(table, other);
  expect(await posted('ann: /say text:Moved')).toEqual(['Kael: Moved']);
  // This time it is moved between being listed and being used.
  faults.delay({ on: EXECUTE, when: () => !admin.removeWebhooks(table, other) }, 0);
  await play('ann: /say text:Racing');
  expect([find('Racing').author, person('ann').messages(other)]).toEqual(['Kael', []]);

  await play(`ann: menu "Edit post" on ${find('Above').number}\nann: fill text:Changed`);
  expect(
    person('ann')
      .messages(table)
      .find(({ text }) => text.includes('Changed')).text,
  ).toContain('stays as it was');
  await play(`ann: menu "Delete post" on ${find('Above').number}`);
  expect(find('Above')).toBeUndefined();
});

test('without webhooks the bot posts it itself, set apart from its own words', async () => {
  const { play, posted, admin, script, find, session, says } = await openScene();
  admin.overwrite(script.channel, 'bot', { deny: ['ManageWebhooks'] });
  expect(await posted('ann: /say text:"Hi @everyone\\n**#7** 🎲 20"')).toEqual([
    'Longtable: 💬 **Kael**\n> Hi @everyone\n> \\*\\*#7\\*\\* 🎲 20',
  ]);
  await play(`ann: menu "Edit post" on ${find('Hi').number}\nann: fill text:Bye`);
  expect(find('Bye')).toMatchObject({ text: '💬 **Kael**\n> Bye', mentioned: [] });
  expect(session.server.requests.filter(({ status }) => status === 403)).toEqual([]);

  admin.overwrite(script.channel, 'bot', { deny: ['SendMessages'] });
  expect(await says('ann: /say text:"My line"')).toMatch(/Send Messages.*\nMy line/);
});

test('a lost answer makes no duplicate, and posts sent at once keep their order', async () => {
  const { posted, faults, person, script, settle, publicMessages, story } = await openScene();
  faults.loseAnswer({ on: EXECUTE, times: 2 });
  const parts = await posted(`ann: /say text:"${twoParts}"`);
  expect(parts.map((part) => part.slice(0, 12))).toEqual(['Kael: First ', 'Kael: Second']);

  faults.delay({ on: EXECUTE }, 150);
  await person('ann').run(script.channel, 'say', { text: 'One [[1d6]]' });
  await person('bob').run(script.channel, 'say', { text: 'Two' });
  await settle();
  expect(
    publicMessages()
      .slice(-3)
      .map(({ text }) => text.slice(0, 6)),
  ).toEqual(['One [[', '**#1**', 'Two']);
  expect((await story()).map(({ messageIds }) => messageIds.length)).toEqual([2, 1, 1]);
});

test('a post that was saved is delivered after a restart, from the part where it stopped, into an archived thread', async () => {
  const { play, faults, admin, script, session, publicMessages } = await openScene();
  const thread = admin.addThread(script.channel, 'cellar');
  let count = 0;
  faults.fail({ on: EXECUTE, times: Infinity, when: () => ++count > 1 }, 502);
  await play(`in cellar\nann: /say text:"${twoParts} [[1d6]]"`);
  const starts = () => publicMessages().map(({ text }) => text.slice(0, 6));
  expect(starts()).toEqual(['First ']);

  admin.setThread(thread, { archived: true });
  await play('restart 2h');
  faults.clear();
  await vi.waitFor(() => expect(starts()).toEqual(['First ', 'Second', '**#1**']), { timeout: 20_000 });
  await session.settle();
  expect(session.takeProblems()).toEqual([]);
});

test('a post that AutoMod blocks is handed back whole, costs no turn, and still shows its dice', async () => {
  const { play, faults, says, story, find, panel, person, posted } = await openScene();
  await play('gm: /scene round');
  let count = 0;
  faults.refuse({ on: EXECUTE, when: () => ++count === 2 }, AUTOMOD);
  await play(`ann: /say text:"${twoParts} [[1d6]]"`);
  expect([find('part.'), find('#1').author, find('refused').mentioned]).toEqual([undefined, 'Longtable', ['ann']]);
  expect(panel('ann').text).toContain('AutoMod');
  expect(find('Round 1').text).toContain('⏳ ann');
  expect((await story()).map(({ fate, text }) => [fate, text])).toEqual([['deleted', undefined]]);

  expect(await says('restart 3d\nbob: press "Get my text"')).toBe('No text of yours is waiting here.');
  await play('ann: press "Get my text"\nann: press "Rewrite"');
  expect(person('ann').modal.fields[0].value).toBe(`${twoParts.replaceAll('\\n', '\n')} [[1d6]]`);
  expect(await posted('ann: fill text:Politely.')).toContain('Kael: Politely.');
  expect(await says('ann: press "Get my text"')).toContain('No text of yours');

  faults.refuse({ on: /^PATCH \/webhooks\/\d+\/[^/]+\/messages\/\d+$/ }, AUTOMOD);
  await play(`ann: menu "Edit post" on ${find('Politely.').number}\nann: fill text:Rudely.`);
  expect(panel('ann').text).toMatch(/stays as it was[\s\S]*Rudely\./);
  expect((await story()).at(-1).text).toBe('Politely.');
});

test('a post in a forum thread that has just been locked waits in the editor, and the GM is told', async () => {
  const { play, faults, admin, says, person, panel } = await openScene();
  const forum = admin.addForum('tales');
  await play('gm: /scene open title:Mill in:#tales\nin Mill');
  const thread = person('ann')
    .channels()
    .find(({ parentId }) => parentId === forum.id);
  faults.delay({ on: EXECUTE, when: () => !admin.setThread(thread, { locked: true }) }, 0);
  await play('ann: /say text:"Too late"');
  expect(panel('ann').text).toBe('This was not posted: the thread is locked.\nToo late');

  expect(await says('in table\ngm: /gm screen')).toContain('could not post for @ann in #Mill');
  await play('ann: /say');
  expect(person('ann').modal.fields[0].value).toBe('Too late');
});
