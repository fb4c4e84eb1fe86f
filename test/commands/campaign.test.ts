import { describe, expect, it } from 'vitest';
import { addGmChannel, noteFor, openCampaign } from '../support/campaign.ts';
import { labels, openServer } from '../support/server.ts';

describe('a new campaign', () => {
  it('reaches a test from a sheet in three commands, and offers its options on the way', async () => {
    const { answer } = await openServer();
    const created = await answer('gm: /campaign create name:Pelican');
    expect(labels(created).slice(0, 4)).toEqual(['Language', 'Pace', 'Dice', "GM's channel (optional)"]);
    const test = await answer(
      'gm: pick "Flat" in "Dice"\ngm: /sheet create name:Sentry from:ilan\ngm: /test characteristic:Owl',
    );
    expect(test).toMatchObject({ seenBy: 'all', text: expect.stringMatching(/#1.*Sentry.*Owl = \*\*\d+/) });
    expect(test.text).toContain('1d20 (');
  });

  it('keeps its switches a press away, so that its first panel fits a phone', async () => {
    const { answer } = await openServer();
    expect(labels(await answer('gm: /campaign create name:Pelican')).slice(4)).toEqual(['Invite players', 'Settings']);
    expect(labels(await answer('gm: press "Settings"')).at(-1)).toBe('⇄ If late: the GM is told');
  });

  it('is called one in French, so that any name agrees with the sentence, and so is a scene', async () => {
    const { answer } = await openServer();
    const created = await answer('gm speaks fr\ngm: /campaign create name:"Les Naufragés"');
    expect(created.text).toContain('La campagne **Les Naufragés** est prête');
    expect((await answer('gm: /campaign invite')).text).toContain('à la campagne **Les Naufragés**');
    expect((await answer('gm: /scene open title:"Le phare"')).text).toContain('La scène **Le phare** est ouverte');
  });

  it("speaks in public the language that it is given, and at first its GM's", async () => {
    const { play, answer } = await openServer();
    expect((await play('gm speaks fr\ngm: /campaign create name:Pélican'))[1].text).toContain('lance ici la campagne');
    expect((await answer('gm: pick "Русский"\ngm: /campaign invite who:@ann')).text).toContain('добро пожаловать');
  });
});

describe('a server', () => {
  it('holds many campaigns, each with its own channels, threads and people', async () => {
    const { answer, play, session } = await openCampaign();
    expect(await answer('eve: /campaign create name:Heron')).toMatchObject(
      noteFor('eve', 'already belongs to **Pelican**'),
    );
    await play('in marsh\neve: /campaign create name:Heron');
    expect(await answer('ann: /test characteristic:Owl')).toMatchObject(noteFor('ann', 'do not play in **Heron**'));
    expect(await answer('gm: /gm screen')).toMatchObject(noteFor('gm', 'Only a GM'));

    const category = session.admin.addCategory('north');
    session.admin.addThread(session.admin.addChannel('hills', { category }), 'cave');
    await play('in table\ngm: /campaign link channel:#north');
    expect((await answer('in cave\nann: /campaign show')).text).toContain('Pelican');
    await play('in table\ngm: /campaign unlink channel:#north');
    expect((await answer('in cave\nann: /campaign show')).text).toContain('belongs to no campaign');
  });
});

describe('linking', () => {
  it('lets a channel go unless a fight is going on under it', async () => {
    const { answer, play, session } = await openCampaign();
    session.admin.addChannel('north');
    await play('gm: /campaign link channel:#north\ngm: /combat start fighters:"Éowé, Warden"');
    expect((await answer('gm: /campaign unlink')).text).toContain('A fight is going on');
    await play('gm: /campaign unlink channel:#north');
    expect((await answer('in north\nann: /campaign show')).text).toContain('belongs to no campaign');
  });

  it('takes the forum from inside a post, asks which campaign, and names what the bot lacks', async () => {
    const { answer, play, session } = await openCampaign();
    await play('in second\ngm: /campaign create name:Heron');
    const forum = session.admin.addForum('tales');
    session.admin.overwrite(forum, 'bot', { deny: ['AttachFiles', 'SendMessagesInThreads'] });
    session.admin.addThread(forum, 'first-tale');

    const { text } = await answer('in first-tale\ngm: /campaign link\ngm: pick "Heron"');
    expect(text).toContain('#tales now belongs to **Heron**');
    expect(text).toContain('Send Messages in Threads and Attach Files');
  });

  it('is refused for a channel that the GM cannot read', async () => {
    const { answer, session, person, script } = await openServer();
    const vault = session.admin.addChannel('vault');
    session.admin.restrict(vault, []);
    await answer('eve: /campaign create name:Heron');
    const { message } = await person('eve').run(script.channel, 'campaign link', { channel: { channelId: vault.id } });
    expect(message.text).toContain('You cannot read');
  });
});

describe("the GM's channel", () => {
  it('brings a warning while players can read it, and is never shown to them', async () => {
    const server = await openCampaign();
    const { answer, session, person } = server;
    expect((await answer('in lounge\nin table\ngm: /campaign set gm-channel:#lounge')).text).toContain(
      'Everyone in this server can read #lounge',
    );
    await addGmChannel(server);
    expect((await answer('gm: /campaign show')).text).not.toContain('⚠️');

    session.admin.overwrite(session.chat.channel('screen'), person('bob'), { allow: ['ViewChannel'] });
    expect((await answer('gm: /campaign show')).text).toContain('@bob can read #screen');
    expect((await answer('ann: /campaign show')).text).not.toMatch(/screen|Warden/);
  });
});

describe('people', () => {
  it("join with a GM's approval, or at once when the campaign is open", async () => {
    const { answer, play } = await openCampaign();
    expect(await answer('eve: /campaign join')).toMatchObject({ seenBy: 'all', pings: ['gm'] });
    expect(await answer('eve: /campaign join')).toMatchObject(noteFor('eve', 'already asked'));
    expect(await answer('ann: press "Approve"')).toMatchObject(
      noteFor('ann', 'Only a GM can do that, so nothing changed'),
    );
    expect((await answer('eve: /test characteristic:Owl')).text).toContain('Join it first');
    expect((await play('gm: press "Approve"'))[1]).toMatchObject({ pings: ['eve'] });

    await play('gm: /campaign set open:true\ndan: press "Join"');
    expect((await answer('gm: /campaign show')).text).toMatch(/@eve.*\n.*@dan/);
  });

  it('who leave keep no character, which stays free to claim', async () => {
    const { answer, play } = await openCampaign();
    expect(await answer('bob: /campaign remove who:@ann')).toMatchObject(noteFor('bob', 'Only a GM'));
    await play('ann: /campaign leave\ngm: /campaign remove who:@bob');
    expect((await answer('gm: /campaign show')).text).toContain('**Free to claim:** Éowé and White Eagle');
    expect(await answer('gm: /campaign leave')).toMatchObject(noteFor('gm', 'needs a GM'));
  });

  it('are rescued by a server manager when their GM has left, in public', async () => {
    const { answer, play, session, person } = await openServer();
    await play('eve: /campaign create name:Heron\neve: /campaign invite who:@ann');
    session.admin.removeMember(person('eve'));
    expect(await answer('ann: /campaign gm who:@ann')).toMatchObject(noteFor('ann', 'Only a GM'));
    expect(await answer('gm: /campaign gm who:@ann')).toMatchObject({
      seenBy: 'all',
      text: expect.stringContaining('named by @gm'),
    });
    expect((await answer('ann: /gm screen')).text).toContain('### Heron');
  });
});

describe('deleting a campaign', () => {
  it('asks first, and its old buttons cannot reach the next one', async () => {
    const { answer } = await openCampaign();
    expect((await answer('gm: /campaign delete')).text).toContain('with its characters (3)');
    expect((await answer('gm: press "Yes, delete it"')).text).toContain('has deleted');
    await answer('gm: /campaign create name:Heron');
    expect((await answer('gm: press "Yes, delete it"')).text).toContain('has been deleted');
    expect((await answer('gm: /campaign show')).text).not.toContain('Éowé');
  });
});
