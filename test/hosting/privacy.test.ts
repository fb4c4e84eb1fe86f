import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { POLICIES } from '../../src/privacy/kinds.ts';
import { StoreUnavailable } from '../../src/store/store.ts';
import { openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';
import { deleting, exported, linesIn, overwrite, tracesIn } from './support.ts';

/** All that Ann writes holds "quince", and all that Bob writes holds "medlar". */
async function playedCampaign() {
  const server = await openCampaign();
  server.session.admin.rename(server.person('ann'), 'Annabel Quince');
  await server.play(`ann: /macro save name:quince dice:2d6
    ann: /prefix text:quince:
    gm: /scene open title:Docks
    gm: /scene round
    ann: /say text:"I eat a quince ((quince aside)) [[1d6 quince die]]"
    ann: type "A typed quince."
    bob: /say text:"I eat a medlar."
    ann: /whisper to:@bob text:"A whispered quince."
    bob: /whisper to:@ann text:"A whispered medlar."
    ann: /roll dice:"1d20[quince label] quince comment"
    ann: /test characteristic:Eagle text:"A tested quince"
    gm: /combat start
    gm: pick "Warden" in "Their foes…"
    gm: press "Start the fight"
    ann: /combat attack target:Warden text:"A fighting quince"
    bob: /combat attack target:Warden text:"A fighting medlar"
    gm: /combat next
    in duel
    ann: /capsule start opponent:@bob
    bob: press "Accept"
    ann: /away
    in table`);
  return server;
}

it('every kind of record has a policy', () => {
  const sources = ['src', 'commands'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  );
  const kinds = sources.flatMap((source) => [...source.matchAll(/name: '([\w-]+)',\s+format: \d/g)]);
  expect(kinds.length).toBeGreaterThan(30);
  expect(kinds.map(([, kind]) => kind).filter((kind) => !(kind in POLICIES))).toEqual([]);
});

describe('/privacy', () => {
  it('shows the policy, and stores nothing about someone who only looks', async () => {
    const { play, answer, session } = await openServer();
    expect(await answer('ann: /privacy show')).toMatchObject({
      seenBy: ['ann'],
      text: expect.stringContaining('Servers: 0'),
    });
    expect((await answer('ann: press "Privacy policy"')).files).toEqual([{ path: 'privacy.md', alt: '' }]);
    await play(`ann: /privacy export\nann: /help\n${deleting('ann')}`);
    expect(await linesIn(session.store)).toEqual([]);
  });

  it("exports a user's own words and no secret, deletes them from every server, and the others play on", async () => {
    const server = await playedCampaign();
    const { play, person, session, publicMessages } = server;
    const file = await exported(server, 'ann');
    for (const words of [
      'Annabel',
      'aside',
      'typed quince',
      'whispered quince',
      'comment',
      'tested',
      'fighting quince',
    ])
      expect(file).toContain(words);
    expect(file).toContain('Éowé');
    expect(file).not.toMatch(/medlar|seed|White Eagle|Warden/);

    const elsewhere = session.admin.addGuild('Elsewhere');
    await session.chat
      .person('ann', elsewhere)
      .run(session.chat.channel('far', elsewhere), 'roll', { dice: 'd6 quince' });
    const traces = [person('ann').id, /quince/i];
    await play('ann: /privacy delete\nann: press "Keep my data"');
    expect((await tracesIn(session.store, traces)).length).toBeGreaterThan(15);

    await play(deleting('ann'));
    expect(await tracesIn(session.store, traces)).toEqual([]);
    expect(publicMessages().some(({ text }) => text.includes('had their data deleted'))).toBe(true);
    await play(`bob: /recap
      bob: /export
      bob: /rolls
      bob: /combat attack target:Warden
      gm: /combat next
      gm: /combat end
      gm: press "Yes, end it"
      gm: /sheet give name:Éowé to:@bob
      in duel
      expect bob sees "@bob wins"
      wait 3d`);
    expect(await exported(server, 'bob')).toContain('fighting medlar');
    expect(await tracesIn(session.store, traces)).toEqual([]);
  });

  it('leaves the campaign of its only GM for a manager to hand on, and promotes no player', async () => {
    const { play, answer, person, session } = await openServer();
    await play(`cleo: /campaign create name:Pelican
      cleo: /campaign invite who:@bob
      ${deleting('cleo')}
      expect bob sees "can name a new one"`);
    expect(await tracesIn(session.store, [person('cleo').id, 'cleo'])).toEqual([]);
    expect((await answer('bob: /gm screen')).text).toContain('GM');
    await play('gm: /campaign gm who:@bob');
    expect((await answer('bob: /campaign show')).text).not.toContain('???');
  });

  it("deletes a campaign that is its GM's alone", async () => {
    const { play, session } = await openServer();
    await play(`cleo: /campaign create name:Pelican
      cleo: /sheet create name:Kael npc:true
      cleo: /gm note text:"The pelican did it"
      ${deleting('cleo')}`);
    expect(await tracesIn(session.store, [/pelican|kael|cleo/i])).toEqual([]);
  });

  it('works from direct messages, for someone who has left the server', async () => {
    const { play, person, session } = await openServer();
    const { id } = person('ann');
    await play('ann: /roll dice:"d6 quince"\nin @ann\nann: /privacy delete');
    const ann = person('ann');
    session.admin.removeMember(ann);
    await ann.press(ann.messages(ann.dm()).at(-1), 'Delete my data');
    await session.settle();
    expect([session.takeProblems(), await tracesIn(session.store, [id, 'quince'])]).toEqual([[], []]);
  });

  it('goes past a damaged record, and leaves it as it is', async () => {
    const { play, person, session } = await playedCampaign();
    const key = `match/${session.chat.channel('duel').id}/1`;
    await overwrite(session.store, session.chat.home.id, key, '{"format":1,"data":');
    await play(deleting('ann'));
    expect(await tracesIn(session.store, [person('ann').id, /quince/i])).toEqual([]);
    expect((await session.store.read(session.chat.home.id, [key]))[0].value).toBe('{"format":1,"data":');
  });
});

it('a deleted campaign takes its characters, story and fights with it, and leaves a casual game', async () => {
  const { play, session } = await playedCampaign();
  await play('gm: /combat end\ngm: press "Yes, end it"\ngm: /campaign delete\ngm: press "Yes, delete it"');
  expect(await tracesIn(session.store, [/Éowé|Warden|Pelican|Docks|medlar|(typed|whispered|fighting) quince/])).toEqual(
    [],
  );
  await play('bob: /recap\nbob: /export\nbob: /play\nin duel\nbob: /play\nbob: press "Suggested team"');
});

describe('removal from a server', () => {
  it('deletes all that is stored for it after a week, and keeps only what a user set for themselves', async () => {
    const { play, person, session } = await playedCampaign();
    session.admin.removeBot();
    await play('wait 6d');
    expect(await session.store.scopes()).toContain(session.chat.home.id);
    await play('wait 25h');
    expect(await session.store.scopes()).toEqual([`user-${person('ann').id}`]);
    expect(await tracesIn(session.store, [session.chat.home.id])).toEqual([]);
  });

  it('counts though the bot was not running, and is called off by a new invitation', async () => {
    const { play, session } = await openServer();
    const [kept, lost] = ['Kept', 'Lost'].map((name) => session.admin.addGuild(name));
    for (const guild of [kept, lost])
      await session.chat.person('ann', guild).run(session.chat.channel('table', guild), 'roll', { dice: 'd6' });
    await session.settle();
    session.server.gateway.drop('invalidate');
    for (const guild of [kept, lost]) session.admin.removeBot(guild);
    await play('restart\nwait 3d');
    session.admin.inviteBot(kept);
    await play('wait 5d');
    expect((await session.store.scopes()).filter((scope) => /^\d/.test(scope))).toEqual([kept.id]);
  });

  it('counts though the store was down at the time', async () => {
    const { play, session } = await openServer();
    await play('ann: /roll dice:d6');
    vi.spyOn(session.store, 'commit').mockRejectedValueOnce(new StoreUnavailable('unchanged'));
    session.admin.removeBot();
    await play('wait 8d');
    expect(await linesIn(session.store)).toEqual([]);
  });

  it('is not what an outage is', async () => {
    const { play, session } = await openServer();
    await play('ann: /roll dice:d6');
    const before = await linesIn(session.store);
    session.admin.startOutage();
    await play('wait 30d');
    expect(await linesIn(session.store)).toEqual(before);
  });
});
