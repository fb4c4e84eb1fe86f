import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { savingIn } from '../../src/sandbox/script/events.ts';
import { Script } from '../../src/sandbox/script/script.ts';
import { Session } from '../../src/sandbox/session.ts';
import { toyBot } from './support/toy-bot.ts';

let session: Session;
let script: Script;
let folder: string;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'longtable-test-'));
  session = await Session.start({ seed: 'test', startBot: toyBot() });
  script = new Script(session, { folder, saveFile: savingIn(session.chat, join(folder, 'out')) });
});

afterEach(async () => {
  await session.close();
  rmSync(folder, { recursive: true });
});

const last = async (lines) => (await script.play(lines)).at(-1);
const said = async (lines) => (await last(lines)).text;
const errorOf = async (line) => (await script.step(line)).error;

describe('a command', () => {
  test('gives a post with its text, names for mentions, pings and files', async () => {
    const events = await script.play('ann: /board');
    expect(events).toEqual([
      {
        event: 'post',
        id: '1',
        channel: 'table',
        seenBy: 'all',
        author: 'Longtable',
        text: '@ann plays /board in #table\nRound 2\nHP\n7',
        pings: ['ann'],
        files: [{ path: join(folder, 'out', '0001-board.png'), alt: 'Two crabs' }],
        controls: [],
      },
    ]);
    expect([...readFileSync(events[0].files[0].path)]).toEqual([137, 0, 1]);
  });

  test('takes users, channels and files, which exist from their first mention', async () => {
    writeFileSync(join(folder, 'my sheet.csv'), 'Bear,3');
    expect(await last('Аня: /echo text:hi who:@Борис where:#дуэль file:<my sheet.csv>')).toMatchObject({
      text: 'hi @Борис #дуэль Bear,3',
      pings: ['Борис'],
    });
  });

  test('reads escapes in quotes, and leaves other backslashes alone', async () => {
    expect(await said(String.raw`ann: /echo text:"a \"b\" \\ \*\nc"`)).toBe('a "b" \\ \\*\nc');
  });

  test('is understood in the language that the user speaks, and in English', async () => {
    expect(await errorOf('ann: /écho texte:salut')).toContain('has no option "texte"');
    expect(await said('ann speaks fr\nann: /écho texte:salut')).toBe('salut');
    expect(await said('ann: /echo text:hello')).toBe('hello');
  });

  test('that is deferred prints one post, like one that is not', async () => {
    expect(await script.play('ann: /slow')).toMatchObject([{ event: 'post', id: '1', text: 'At last' }]);
  });

  test('suggests for the last option, and a suggested name then stands for its value', async () => {
    expect(await last('ann: suggest /sheet show name:eo')).toMatchObject({
      event: 'suggest',
      seenBy: ['ann'],
      text: 'Éowé\nEomer',
      controls: [{ label: 'name', options: ['Éowé', 'Eomer'], min: 1, max: 1 }],
    });
    expect(await said('ann: /sheet show name:Eomer')).toBe('Sheet hero-1');
    expect(await said('ann: suggest /sheet show name:')).toBe('Éowé\nEomer\nБорис');
  });
});

describe('press', () => {
  test('takes the newest message with the label, or the one that is named', async () => {
    await script.play('ann: /offer labels:Hide\nann: /offer labels:Hide');
    expect(await last('bob: press "Hide"')).toMatchObject({ event: 'edit', id: '2', text: 'Hidden' });
    await script.play('ann: /offer labels:Hide\nin elsewhere');
    expect(await last('bob: press "Hide" on 1')).toMatchObject({ event: 'edit', id: '1', channel: 'table' });
  });

  test('prefers an exact label, then one without case and accents, then a beginning, then a part', async () => {
    await script.play('ann: /offer labels:"Épée,Play"\nann: /offer labels:"épée,Play again,End turn,Defend"');
    const pressed = async (label) => (await said(`bob: press "${label}"`)).replace('Pressed ', '');
    expect(await pressed('Épée')).toBe('Épée');
    expect(await pressed('EPEE')).toBe('épée');
    expect(await pressed('play')).toBe('Play');
    expect(await pressed('end')).toBe('End turn');
    expect(await pressed('again')).toBe('Play again');
  });

  test('refuses a part that fits two labels, and lists what is on offer', async () => {
    await script.play('ann: /offer labels:"Move north,Move south"');
    expect(await errorOf('bob: press "Move"')).toBe('"Move" could be any of "Move north", "Move south"');
    expect(await errorOf('bob: press "Fly"')).toContain('the buttons are "Move north", "Move south"');
  });

  test("cannot reach a disabled button, another's private message or another channel", async () => {
    await script.play('ann: /cards');
    expect(await errorOf('ann: press "Locked"')).toContain('no button "Locked"');
    expect(await errorOf('bob: press "Hide"')).toContain('the buttons are none');
    expect(await errorOf('bob: press "Hide" on 1')).toBe('bob sees no message 1');
    await script.play('in duel');
    expect(await errorOf('ann: press "Hide"')).toContain('no button "Hide"');
  });
});

describe('pick', () => {
  test('sees menus by their placeholder, and no disabled control', async () => {
    expect(await last('ann: /cards')).toMatchObject({
      seenBy: ['ann'],
      controls: [
        { label: 'Card', options: ['Crabe', 'Heal', 'Fire'], min: 1, max: 2 },
        { label: 'Discard', options: ['Heal', 'Ice'], min: 1, max: 1 },
        { label: 'Target', options: ['@gm', '@ann'], min: 1, max: 1 },
        { label: 'Hide' },
      ],
    });
  });

  test('finds the menu from its options, and asks for its name when two fit', async () => {
    expect(await said('ann: /cards\nann: pick "crabe" "Heal"')).toBe('Picked v:Crabe,v:Heal');
    expect(await errorOf('ann: pick "Heal"')).toContain('one of "Card", "Discard"');
    expect(await said('ann: pick "Heal" in "Discard" on 1')).toBe('Picked v:Heal');
    expect(await said('ann: pick @bob')).toBe(`Picked ${session.chat.person('bob').id}`);
  });

  test('refuses too many options, or one that is not there', async () => {
    await script.play('ann: /cards');
    expect(await errorOf('ann: pick Crabe Heal Fire')).toBe('the menu "Card" takes 1 to 2, and 3 were picked');
    expect(await errorOf('ann: pick "Ace"')).toContain('"Card" with "Crabe", "Heal", "Fire"');
  });
});

describe('other steps', () => {
  test('fill takes ids or labels, picks and files, and keeps what is left out', async () => {
    writeFileSync(join(folder, 'notes.txt'), 'brave');
    expect(await last('ann: /sheet edit')).toMatchObject({
      event: 'modal',
      seenBy: ['ann'],
      controls: [{ label: 'Full name' }, { label: 'Totem', options: ['Bear', 'Turtle'] }, { label: 'Notes' }],
    });
    expect(await errorOf('ann: fill age:3')).toContain('it has "Full name", "Totem", "Notes"');
    expect(await said('ann: fill name:"Éowé" totem:Bear totem:Turtle notes:<notes.txt>')).toBe(
      'Éowé|v:Bear,v:Turtle|brave',
    );
    expect(await errorOf('ann: fill name:Again')).toBe('ann has no modal open');
    expect(await said('ann: /sheet edit\nann: fill "Full name":Bo')).toBe('Bo||');
    expect(await said('ann: /sheet edit\nann: fill')).toBe('Nameless||');
  });

  test('type posts as the user, and waits for what the bot makes of it', async () => {
    expect(await script.play('bob speaks en\nann: type "!over here @bob"')).toMatchObject([
      { event: 'post', id: '1', author: 'ann', text: '!over here @bob', pings: ['bob'] },
      { event: 'post', id: '2', author: 'Longtable', text: 'Heard over here @bob' },
      { event: 'delete', id: '1' },
    ]);
  });

  test('menu opens a context menu on a message or a user', async () => {
    expect(await said('ann: type "She draws."\nbob: menu "Quote" on 1')).toBe('> She draws.');
    expect(await said('bob: menu "Greet" on @ann')).toBe('Hello @ann');
    expect(await errorOf('bob: menu "Burn" on 1')).toContain('there are "Quote"');
  });

  test('in goes to a thread by its name, and a private one lists its readers', async () => {
    expect(await last('ann: /thread name:"The Old Mill" with:@bob')).toMatchObject({
      channel: 'The Old Mill',
      seenBy: ['gm', 'bob'],
    });
    expect(await last('in the old mill\nbob: type "Hush"')).toMatchObject({ channel: 'The Old Mill' });
    expect(await errorOf('ann: type "Let me in"')).toBe('ann cannot see #The Old Mill');
    expect(await last('in @ann\nann: /echo text:alone')).toMatchObject({ channel: '@ann', seenBy: ['ann'] });
  });

  test('wait stops the clock at each job, and restart lets its downtime pass unseen', async () => {
    await script.play('ann: /remind hours:30\nann: /remind hours:2\nann: /remind hours:1');
    const texts = async (line) => (await script.play(line)).map(({ text }) => text);
    expect(await texts('wait 25h')).toEqual([
      '@ann it is 2026-01-05T13:00:00.000Z',
      '@ann it is 2026-01-05T14:00:00.000Z',
    ]);
    expect(await texts('restart')).toEqual([]);
    expect(await texts('restart 1d 30m')).toEqual(['@ann it is 2026-01-07T13:30:00.000Z']);
    expect(await said('ann: /echo text:back')).toBe('back');
  });
});

describe('expect', () => {
  test.each(['**hand**', 'Your hand holds a *Joker*', 'Hide', 'Crabe', 'Two crabs', 'Round 2'])(
    'sees %s in any channel',
    async (text) => {
      await script.play('ann: /cards\nann: /board\nin duel');
      expect(await errorOf(`expect ann sees "${text}"`)).toBeUndefined();
      expect(await errorOf(`expect ann never sees "${text}"`)).toMatch(/^ann was shown .* in message \d in table$/);
    },
  );

  test('sees only what is there now, while never sees remembers earlier versions', async () => {
    await script.play('ann: /cards\nann: press "Hide"\nexpect bob never sees "Crabe"');
    expect(await errorOf('expect ann sees "Crabe"')).toBe('ann does not see "Crabe"');
    expect(await errorOf('expect ann never sees "Crabe"')).toBeDefined();
  });

  test.each([
    ['/sheet export', 'luck.csv'],
    ['/sheet export', 'Luck,7'],
    ['/sheet edit', 'Turtle'],
    ['suggest /sheet show name:e', 'Eomer'],
    ['type "!deleted at once"', '!deleted'],
  ])('never sees looks into what %s shows: %s', async (act, text) => {
    await script.play(`expect ann never sees "${text}"\nann: ${act}`);
    expect(await errorOf(`expect ann never sees "${text}"`)).toContain('ann was shown');
  });

  test('sees a modal or suggestions while they are open', async () => {
    await script.play(
      'ann: suggest /sheet show name:e\nexpect ann sees "Eomer"\nann: /sheet edit\nexpect ann sees "Totem"',
    );
    expect(await errorOf('expect ann sees "Eomer"')).toBeDefined();
    await script.play('ann: fill');
    expect(await errorOf('expect ann sees "Totem"')).toBeDefined();
  });

  test('never sees counts what someone can read once they are let in', async () => {
    await script.play('ann: /thread name:den with:@bob\nexpect ann never sees "Inside"\nin den\nbob: type "@ann come"');
    expect(await errorOf('expect ann never sees "Inside"')).toContain('message 2 in den');
  });
});

describe('a step has an error', () => {
  test.each([
    ['ann: /mute', 'the bot did not answer within 3 s'],
    ['ann: /stall', 'the bot deferred its reply and never sent it'],
    ['ann: /crash', 'the bot logged an error: A handler failed: out of dice'],
    ['ann: /flood', /broke one of Discord's limits: POST \/interactions\/\d+\/TOKEN\/callback: 50035 .*content.*2000/],
    ['ann: /echo text:a text:b', 'the option "text" is given twice'],
    ['ann: /echo text:a file:<missing.csv>', /cannot upload .*missing.csv: there is no such file/],
    ['ann speaks klingon', 'Discord has no language "klingon"'],
    ['everyone: /board', 'nobody can be called "everyone"'],
  ])('for %s, and the next one has none', async (line, error) => {
    expect(await errorOf(line)).toMatch(error);
    expect(await errorOf('ann: /board')).toBeUndefined();
  });

  test('for an upload over 10 MiB', async () => {
    writeFileSync(join(folder, 'big.bin'), Buffer.alloc(10 * 2 ** 20 + 1));
    expect(await errorOf('ann: /echo text:a file:<big.bin>')).toContain('it is over 10 MiB');
  });
});
