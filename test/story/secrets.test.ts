import { describe, expect, it } from 'vitest';
import { saveCampaign } from '../../src/campaign/campaign.ts';
import { MATCH } from '../../src/table/match-record.ts';
import { openStory } from './support.ts';

function expectEach(tellings, { holds = [], lacks = [] }) {
  for (const telling of tellings) {
    for (const text of holds) expect(telling).toContain(text);
    for (const text of lacks) expect(telling).not.toContain(text);
  }
}

describe('a recap and both kinds of export', () => {
  it("keep a split party split, and the GM's channel out", async () => {
    const { play, post, tellings, answer, recap, exported, atTable, script } = await openStory();
    await play('gm: /scene open title:Ford\ngm: /scene open title:Vault private:true with:@ann');
    await post('gm', 'The river is high');
    await play('in Vault');
    await post('gm', 'The idol is false');
    await play('in screen\nin table\ngm: /campaign link channel:#screen');
    await play('in screen\ngm: /scene open title:Plans');
    await post('gm', 'The mayor did it');
    await atTable(undefined, ({ transaction }, campaign) =>
      saveCampaign(transaction, { ...campaign, gmChannelId: script.channel.id }),
    );
    expect(await recap('bob')).not.toContain('mayor');
    expect(await exported('bob')).not.toContain('mayor');

    await play('in table');
    expectEach(await tellings('bob'), { holds: ['river'], lacks: ['Vault', 'idol', 'Plans', 'mayor'] });
    expectEach(await tellings('ann'), { holds: ['river', 'Vault', 'idol'], lacks: ['Plans', 'mayor'] });
    const offered = async (name) => (await answer(`${name}: suggest /export scene:""`)).controls[0].options;
    expect(await offered('bob')).toEqual(['The whole campaign', '1. Ford']);
    expect(await offered('gm')).toEqual(['The whole campaign', '3. Plans', '2. Vault', '1. Ford']);
    const refusal = async (typed) => (await answer(`bob: /export scene:${typed}`)).text.replace(typed, '');
    expect(await refusal('Vault')).toBe(await refusal('Nowhere'));
    expect((await answer('eve: /export')).files).toEqual([]);
    expect(await recap('eve')).not.toContain('river');
  });

  it('stop where a player left a private scene, before the board of a fight that went on', async () => {
    const { play, post, tellings, exported } = await openStory();
    await play('gm: /scene open title:Vault private:true with:@ann\nin Vault\ngm: /scene add who:@bob');
    await post('gm', 'A door opens');
    await play('gm: /combat start fighters:"Marta, Guard 1"\ngm: /scene remove who:@bob');
    await post('gm', 'A traitor speaks');
    await play('gm: /combat add fighters:"Guard 2"\nin table');

    const [recap, ...books] = await tellings('bob');
    expectEach([recap, ...books], { holds: ['A door opens', 'Guard 1'], lacks: ['traitor', 'Guard 2', '<img'] });
    expectEach(books, { holds: ['You left the scene here'] });
    expectEach([await exported('ann')], { holds: ['traitor', 'Guard 2', '<img'] });
  });

  it('show whispers, secret rolls and hidden difficulties only to those who may see them', async () => {
    const { play, post, whisper, tellings, exported, paint } = await openStory();
    await play('gm: /scene open title:Ford\ngm: /scene open title:Camp in:#table\nin Camp');
    await whisper('gm', 'ann', 'You smell smoke');
    await whisper('ann', 'gm', 'I pocket the key');
    await play(`
      ann: /roll dice:1d1+7000 secret:gm
      ann: /roll dice:1d1+8000 secret:blind
      gm: /ask characteristic:Owl who:@ann difficulty:937 secret:difficulty
      ann: press "Roll"`);
    await post('gm', 'Halt', { speaker: 'Guard 1' });
    const [spoke, silent] = [await paint('Guard 1', 'red'), await paint('Guard 2', 'blue')];

    await play('in table');
    expectEach(await tellings('bob'), { holds: ['Halt', '#2'], lacks: ['smoke', 'pocket', '7001', '8001', '937'] });
    const [, ...anns] = await tellings('ann');
    expectEach(anns, { holds: ['smoke', 'pocket', '7001', 'as ann saw it'], lacks: ['8001', '937', "GM's copy"] });
    const [, ...gms] = await tellings('gm');
    expectEach(gms, { holds: ['smoke', 'pocket', '7001', '8001', '937', "GM's copy"] });
    expectEach([await exported('bob', 'scene:Camp')], { holds: [spoke], lacks: [silent] });
  });

  it("give an NPC's figures to the referee alone, and the seed to nobody", async () => {
    const { play, adjust, tellings, atTable } = await openStory();
    await play('gm: /scene open title:Ford\ngm: /combat start fighters:"Marta, Guard 1"');
    await adjust('Guard 1', 'Life per box', '83');
    const { stream } = await atTable(undefined, (table) => table.transaction.get(MATCH, table.idOf(table.matchId)));

    for (const player of ['ann', 'bob'])
      expectEach(await tellings(player), { holds: ['Guard 1'], lacks: ['83', '332', stream.seed] });
    const [, ...books] = await tellings('gm');
    expectEach(books, { holds: ['83'], lacks: [stream.seed] });
  });

  it('keep capsules closed to the opponent and the GM, in a game that was added to the story', async () => {
    const { play, tellings, exported } = await openStory();
    await play(`
      gm: /scene open title:Inn
      ann: /capsule start opponent:@bob
      in "Capsule Monsters · ann"
      bob: press "Accept"
      ann: press "Play"
      ann: press "Choose my own"
      ${['Storm Wolf', 'Gale Harpy', 'Ash Salamander', 'Reef Crab'].map((name) => `ann: pick "${name}" in "Add a monster"`).join('\n')}
      ann: press "Ready"
      bob: press "Play"
      bob: press "Choose my own"
      ${['Bull', 'Tin', 'Bat', 'Bog Walker'].map((name) => `bob: pick "${name}" in "Add a monster"`).join('\n')}
      bob: press "Ready"
      in table`);
    expect(await exported('ann')).not.toContain('Capsule Monsters');

    await play('gm: press "Add to the story"');
    expect(await exported('ann', 'format:markdown')).toContain('Storm Wolf');
    expectEach(await tellings('bob'), { holds: ['Capsule Monsters · ann and bob'], lacks: ['Storm Wolf', 'Harpy'] });
    const [, ...books] = await tellings('gm');
    expectEach(books, { holds: ['Still being played'], lacks: ['Storm Wolf', 'Harpy'] });
  });
});
