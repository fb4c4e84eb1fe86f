import { describe, expect, it } from 'vitest';
import { addGmChannel, noteFor, openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';
import { buttons, gameAwaitingBob, jobsLeft, pings, posts, texts } from '../waiting/support.ts';

describe('a reminder', () => {
  it("comes once, at half time, in its reader's last language, and goes when they act", async () => {
    const server = await openServer();
    const { play } = server;
    await play(`${gameAwaitingBob()}\nbob speaks fr\nbob: /play`);
    expect(await play('wait 23h')).toEqual([]);
    const [reminder, ...others] = await play('wait 24h');
    expect([reminder, others]).toMatchObject([{ pings: ['bob'], text: expect.stringContaining("on t'attend") }, []]);
    expect(await play('bob: press "Équipe"')).toContainEqual(
      expect.objectContaining({ event: 'delete', id: reminder.id }),
    );
    await play('bob: /resign');
    expect(await jobsLeft(server)).toBe(false);
  });

  it('is merged across tables, names no private one, and is edited while waits remain', async () => {
    const { play, session, script, person } = await openServer();
    session.admin.addThread(script.channel, 'secret-duel', [person('ann'), person('bob')]);
    await play(`${gameAwaitingBob()}\nwait 1h\nin duel\n${gameAwaitingBob()}\nin secret-duel\n${gameAwaitingBob()}`);
    const events = await play('wait 25h');
    expect(events).toMatchObject([{ channel: 'table', pings: ['bob'] }]);
    expect(events[0].text).toMatch(/#table.*\n.*#duel.*\n.*1 elsewhere/);

    const edit = (await play('in duel\nbob: /resign')).find(({ id }) => id === events[0].id);
    expect(edit).toMatchObject({ event: 'edit', pings: [], text: expect.not.stringContaining('#duel') });
    await play('expect carl never sees "secret-duel"');
  });

  it('goes by direct message on request, with links and no controls, and to the channel if that is closed', async () => {
    const { play, answer, session, person } = await openServer();
    await play(`bob: /settings dm:true\n${gameAwaitingBob()}`);
    const [direct, ...others] = await play('wait 25h');
    expect([direct, others]).toMatchObject([
      { seenBy: ['bob'], controls: [], text: expect.stringContaining('discord.com/channels/') },
      [],
    ]);

    session.admin.acceptDms(person('bob'), false);
    await play(`bob: /resign\n${gameAwaitingBob()}`);
    expect(await play('wait 25h')).toMatchObject([{ channel: 'table', pings: ['bob'] }]);
    expect((await answer('bob: /settings')).text).toContain('refused my direct message');
  });
});

describe('threads', () => {
  it('take a reminder once when archived; when locked the GM is told once, and no deadline applies', async () => {
    const server = await openCampaign();
    const { play, session } = server;
    await play(
      'gm: /campaign set deadline:harmless\ngm: /scene open title:Cave private:true with:@bob\nin Cave\ngm: /scene round',
    );
    const thread = session.chat.channel('Cave');
    session.admin.setThread(thread, { archived: true });
    expect(await play('restart\nwait 25h')).toMatchObject([{ channel: 'Cave', pings: ['bob'] }]);

    await play('bob: /scene done\ngm: /scene add who:@ann');
    session.admin.setThread(thread, { archived: true, locked: true });
    expect(await play('wait 30d')).toMatchObject([
      { channel: 'table', pings: ['gm'], text: expect.stringContaining('locked') },
    ]);
    await play('expect carl never sees "Cave"');
    expect(await jobsLeft(server)).toBe(false);
    expect(texts(await play('in table\ngm: /gm screen'))).toContain('#Cave is locked');

    session.admin.setThread(thread, { archived: false, locked: false });
    expect(pings(await play('in Cave\ngm: /roll dice:1d6\nwait 25h')).sort()).toEqual(['ann', 'bob']);
  });

  it("that are deleted are reported in the GM's channel", async () => {
    const server = await openCampaign();
    await addGmChannel(server);
    await server.play('gm: /scene open title:Cave in:#table\nin Cave\ngm: /scene round\nin table');
    server.session.admin.deleteChannel(server.session.chat.channel('Cave'));
    expect(await server.play('wait 30d')).toMatchObject([{ channel: 'screen', pings: ['gm'] }]);
  });
});

describe('downtime', () => {
  it('across the deadline gives one reminder and then the grace, whether or not one had been sent', async () => {
    const { play } = await openServer();
    await play(gameAwaitingBob('deadline:forfeit'));
    expect(await play('restart 30d\nwait 11h')).toMatchObject([{ event: 'post', pings: ['bob'] }]);
    expect(await play('restart 1h\nwait 11h')).toMatchObject([{ event: 'delete' }, { event: 'post', pings: ['bob'] }]);
    expect(texts(await play('wait 2h'))).toContain('@ann wins');
  });

  it('before the deadline leaves it where it was, unless it eats into the grace', async () => {
    const { play } = await openServer();
    await play(gameAwaitingBob('deadline:forfeit'));
    expect(pings(await play('restart 25h'))).toEqual(['bob']);
    expect(texts(await play('wait 23h'))).toContain('@ann wins');

    await play(`${gameAwaitingBob('deadline:forfeit')}\nwait 25h`);
    expect(posts(await play('restart 22h\nwait 11h'))).toEqual([]);
    expect(texts(await play('wait 1h'))).toContain('@ann wins');
  });
});

describe('/settings', () => {
  it('make pings silent in quiet hours, across midnight and a change of clocks, and for that user alone', async () => {
    const { play } = await openCampaign();
    const call = async (lines) => pings(await play(`${lines}\ngm: /scene round\ngm: /scene round order:stop`)).sort();
    await play('bob: /settings timezone:Paris quiet:22-7\ngm: /scene open title:Camp');
    expect(await call('wait 8h 59m')).toEqual(['ann', 'bob']);
    expect(await call('wait 1m')).toEqual(['ann']);
    expect(await call('wait 3h')).toEqual(['ann']);
    expect(pings(await play('in duel\nann: /capsule start opponent:@bob\nin table'))).toEqual([]);
    // 05:30 UTC is 06:30 in Paris on 28 March, and 07:30 on the day after.
    expect(await call('wait 81d 5h 30m')).toEqual(['ann']);
    expect(await call('wait 1d')).toEqual(['ann', 'bob']);
  });

  it('override the language, offer a panel and suggestions, and refuse what they cannot read', async () => {
    const { play, answer } = await openServer();
    await play(gameAwaitingBob());
    expect((await answer('bob: /settings language:ru')).text).toContain('Часовой пояс');
    expect((await answer('bob: /inbox')).text).toContain('Тебя ждут: 1');
    expect(texts(await play('wait 25h'))).toContain('тебя всё ещё ждут');
    await play('bob: /settings\nbob: pick "Как в Discord"\nbob: pick "23:00–08:00"');
    expect((await answer('bob: pick "Tokyo"')).text).toMatch(/Tokyo \(22:00 · UTC\+09:00\).*\n.*23:00–08:00/);
    expect((await answer('bob: suggest /settings timezone:reyk')).controls[0].options).toEqual([
      'Reykjavik · 13:00 · UTC',
    ]);
    expect(await answer('bob: /settings timezone:Narnia')).toMatchObject(noteFor('bob', 'Narnia'));
    expect(await answer('bob: /settings quiet:night')).toMatchObject(noteFor('bob', 'two different times'));
    expect((await answer('bob: /settings quiet:off')).text).toContain('Quiet hours: **None**');
  });
});

describe('two servers', () => {
  it('share an inbox, oldest first, and an absence, but each has its own reminder', async () => {
    const { play, answer, session, script } = await openServer();
    const home = script.channel;
    const guild = session.admin.addGuild('Other');
    for (const name of ['ann', 'bob']) session.chat.person(name, guild);
    script.channel = session.admin.addChannel('abroad', { guild });
    await play(`${gameAwaitingBob()}\nwait 1h`);
    script.channel = home;
    await play(gameAwaitingBob('deadline:forfeit'));
    expect((await play('wait 25h')).map(({ channel }) => channel)).toEqual(['abroad', 'table']);

    const inbox = await answer('in @bob\nbob: /inbox');
    expect(inbox.text).toMatch(/: 2\*\*\n.*discord.com\/channels.*#abroad.*due.*\n.*#table.*or you forfeit/);
    const away = await play('bob: /away');
    expect(
      posts(away)
        .filter(({ text }) => text.includes('clock is stopped'))
        .map(({ channel }) => channel),
    ).toEqual(['abroad', 'table']);
    expect(await play('wait 90d')).toEqual([]);
    expect(buttons(await answer('bob: /inbox'))).toEqual(['I am back']);
    expect(pings(await play('bob: press "I am back"'))).toEqual(['bob', 'bob']);
  });
});
