import { describe, expect, it } from 'vitest';
import { addGmChannel, noteFor, openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';

const totalsIn = (text: string) => [...text.matchAll(/= \*\*(-?\d+)\*\*/g)].map(([, total]) => Number(total));

describe('/roll', () => {
  it('shows its number and each die, the dropped one struck out, with no campaign', async () => {
    const { answer } = await openServer();
    const { text, seenBy } = await answer('ann: /roll dice:"4d6kh3+2 to lift"');
    const dice = text.match(/4d6kh3 \((.*)\)/)[1].split(', ');
    const kept = dice.filter((die) => !die.startsWith('~~')).map(Number);

    expect([seenBy, dice.length, kept.length]).toEqual(['all', 4, 3]);
    expect(text).toMatch(/^\*\*#1\*\* .*ann.* · to lift$/);
    expect(totalsIn(text)).toEqual([kept.reduce((a, b) => a + b) + 2]);
    expect((await answer('bob: /roll dice:2к6 times:3')).text).toMatch(/^\*\*#2\*\*.*(\n- .*){3}$/);
    expect((await answer('in @ann\nann: /roll dice:1d1')).text).toMatch(/#1.*= \*\*1\*\*/);
  });

  it('refuses endless work and mistakes at once, privately, and answers the next roll', async () => {
    const { answer } = await openServer();
    for (const dice of ['1d1!', '99999d99999', '2d6+x', '1d20 5', '1/0']) {
      expect(await answer(`ann: /roll dice:"${dice}"`)).toMatchObject({ seenBy: ['ann'] });
    }
    expect((await answer('ann: /roll dice:"2d6+x"')).text).toContain('2d6+');
    expect((await answer('ann: /roll dice:1d6')).text).toContain('**#1**');
  });

  it('fits the largest roll with the longest comment in one message, and pings nobody from it', async () => {
    const { play, newest } = await openServer();
    const comment = `@everyone @bob ${'*_é'.repeat(200)}`.slice(0, 470);
    for (const times of [1, 20]) {
      const events = await play(`ann: /roll dice:"1000d1000000 # ${comment}" times:${times}`);
      expect(events).toMatchObject([{ seenBy: 'all', pings: [] }]);
      expect(newest('bob')).toMatchObject({ embeds: [], mentioned: [] });
      expect(totalsIn(events[0].text).filter((total) => total > 4e8)).toHaveLength(times);
    }
  });

  it("reads the sheet in any language, signs included, and shows only an NPC's total", async () => {
    const { answer } = await openCampaign();
    expect((await answer('bob: /roll dice:"1d1+Tortue"')).text).toMatch(/White Eagle.*Turtle \(3\) = \*\*4\*\*/);
    const totals = [];
    for (let round = 0; round < 10; round++)
      totals.push(...totalsIn((await answer('ann: /roll dice:"1d20+luck" times:20')).text));
    expect([Math.min(...totals), Math.max(...totals)]).toEqual([-1, 18]);

    expect(await answer('bob: /roll dice:1d10+Turtel')).toMatchObject(noteFor('bob', 'Did you mean **Turtle**?'));
    expect(await answer('eve: /roll dice:1d10+Turtle')).toMatchObject(noteFor('eve', 'you play no character here'));
    expect(await answer('bob: /roll dice:1d10+Owl as:Éowé')).toMatchObject(noteFor('bob', 'not your character'));
    expect((await answer('gm: /roll dice:1d1+Turtle as:Warden')).text).toMatch(/\*\*Warden\*\* · \*\*6\*\*$/);
  });
});

describe('a secret roll', () => {
  it('reaches its roller and the GMs, and a blind one the GMs alone, in their channel with a link', async () => {
    const server = await openCampaign();
    const { play, answer } = server;
    await addGmChannel(server);
    const [own, copy, stub] = await play('ann: /roll dice:"1d1+776 sneaking" secret:gm');
    expect([own, copy]).toMatchObject([noteFor('ann', '**777**'), { ...noteFor('gm', '**777**'), channel: 'screen' }]);
    expect(stub.text).toContain('makes a secret roll');
    expect(await answer('bob: press "Show"')).toMatchObject(noteFor('bob', 'not yours to see'));
    expect(await answer('ann: press "Show"')).toMatchObject(noteFor('ann', '**777**'));

    const [, blindCopy] = await play('ann: /roll dice:1d1+887 secret:blind');
    expect(blindCopy.text).toMatch(/\*\*888\*\*\n-# https:\/\/discord.com\/channels\/\d+\/\d+\/\d+$/);
    expect(await answer('gm: press "Show"')).toMatchObject(noteFor('gm', '**888**'));
    await play(`ann: press "Show"
      ann: /rolls
      bob: /rolls
      ann: /undo
      expect ann never sees "888"
      expect bob never sees "777"
      expect bob never sees "sneaking"`);
  });

  it('cannot be blind where there is no GM', async () => {
    const { answer } = await openServer();
    expect(await answer('ann: /roll dice:1d6 secret:blind')).toMatchObject(noteFor('ann', 'no campaign'));
  });
});

describe('/rolls', () => {
  it('lists rolls whose message was deleted, one user’s alone, and older ones a page at a time', async () => {
    const { play, answer, session, newest } = await openServer();
    await play('ann: /roll dice:1d1+41');
    session.admin.deleteMessage(newest('ann'));
    await play(Array(11).fill('bob: /roll dice:1d4').join('\n'));

    const numbers = ({ text }) => [...text.matchAll(/#(\d+)/g)].map(([, number]) => Number(number));
    expect(numbers(await answer('eve: /rolls'))).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(numbers(await answer('eve: press "Older"'))).toEqual([1, 2]);
    expect((await answer('eve: /rolls who:@ann')).text).toMatch(/^.*\n\*\*#1\*\*.*\*\*42\*\*.*$/);
  });
});

describe('/odds', () => {
  it('is exact, with a chart, or says that it is estimated', async () => {
    const { answer } = await openServer();
    const exact = await answer('ann: /odds dice:2d6 target:10');
    expect(exact).toMatchObject({ ...noteFor('ann', '16.67%'), files: [expect.anything()] });
    expect(exact.text).not.toMatch(/estimate/i);
    expect((await answer('ann: /odds dice:1000d1000')).text).toMatch(/estimate/i);
  });
});

describe('/macro', () => {
  it("saves a named roll that /roll offers, for its user alone, in any server and on that place's sheet", async () => {
    const { answer, play, session, person } = await openCampaign();
    await play('ann: /macro save name:"Épée" dice:1d1+Owl\nann: /macro save name:dagger dice:1d4');
    expect((await answer('ann: suggest /roll dice:ep')).controls[0].options).toEqual(['Épée · 1d1+Owl']);
    expect((await answer('ann: /roll dice:epee')).text).toContain('= **4** · Épée');
    expect(await answer('bob: /roll dice:epee')).toMatchObject({ seenBy: ['bob'] });

    const other = session.admin.addGuild('Other');
    session.chat.person('ann', other);
    const { message } = await person('ann').run(session.chat.channel('hall', other), 'roll', { dice: 'dagger' });
    expect(message.text).toContain('1d4 (');
    await session.settle();

    expect((await answer('ann: /macro delete name:DAGGER')).text).toMatch(/Deleted.*\n.*\n- \*\*Épée\*\* [^\n]*$/);
  });

  it('refuses dice that do not read, and a name that does', async () => {
    const { answer } = await openServer();
    expect((await answer('ann: /macro save name:d20 dice:1d6')).text).toContain('already reads as dice');
    await answer('ann: /macro save name:bad dice:"(2d6+"');
    expect((await answer('ann: /macro list')).text).toContain('You have no macros');
  });
});
