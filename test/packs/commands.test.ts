import { describe, expect, it } from 'vitest';
import { chooseTeam } from '../capsule/match.ts';
import { noteFor, openCampaign } from '../support/campaign.ts';
import { labels, openServer } from '../support/server.ts';
import { fileOf, TROLL, YARD } from './support.ts';

const FENS = { name: 'Fens', monsters: [TROLL], maps: [YARD] };
const send = (pack) => `gm: /pack add file:<${fileOf(pack)}>`;
const add = (pack) => `${send(pack)}\ngm: press "Save"`;
const REMOVE = 'gm: /pack remove name:fens\ngm: press "Remove"';

async function withPack(pack = FENS) {
  const server = await openServer();
  await server.play(`gm: /campaign create name:Pelican\ngm: /campaign invite who:@ann\n${add(pack)}`);
  return server;
}

describe('/pack add', () => {
  it('shows each item as a picture, and changes nothing before Save', async () => {
    const { answer, play } = await openServer();
    const preview = await answer(`gm: /campaign create name:Pelican\n${send(FENS)}`);
    expect(preview).toMatchObject({ seenBy: ['gm'], files: [{ alt: expect.stringMatching(/^Moss Troll.*1700 HP/) }] });
    expect((await answer('gm: press "Next"')).files[0].alt).toContain('The map Yard, 5 by 5');
    expect((await answer('ann: /capsule start map:Yard')).text).toContain('no map “Yard”');
    await play('gm: press "Cancel"');
    expect((await answer('gm: /pack list')).text).toContain('has no packs');
  });

  it('replaces a pack of the same name, unless the new one has a mistake', async () => {
    const { answer } = await withPack();
    expect((await answer(send({ ...FENS, monsters: [{ ...TROLL, hp: 0 }] }))).text).toMatch(
      /nothing changed.*\n.*line 8/,
    );
    expect((await answer('ann: /pack list')).text).toContain('**Fens** · 1 monster and 1 map');
    expect((await answer(send({ name: 'FENS', maps: [YARD] }))).text).toContain('replaces the pack of this name');
    expect((await answer('gm: press "Save"\nann: /pack list')).text).toMatch(/Pelican\n- \*\*FENS\*\* · 1 map$/);
  });

  it('closes a preview when another file comes', async () => {
    const { answer, play } = await withPack();
    const { id } = await answer(send({ name: 'One', maps: [{ ...YARD, name: 'Twin' }] }));
    await play(add({ name: 'Two', maps: [{ ...YARD, name: 'Twin' }] }));
    expect((await answer(`gm: press "Save" on ${id}`)).text).toContain('preview is closed');
  });

  it('attaches a list of mistakes that a message cannot hold', async () => {
    const { answer } = await withPack();
    const monsters = Array.from({ length: 25 }, (_, at) => ({ ...TROLL, name: `Troll ${at}`, type: 'troll' }));
    expect((await answer(send({ monsters }))).files).toMatchObject([{ path: 'mistakes.txt' }]);
  });

  it('pages a long pack, and escapes its names', async () => {
    const { answer } = await withPack();
    const maps = Array.from({ length: 30 }, (_, at) => ({ ...YARD, name: `*Y${at}* @everyone` }));
    const shown = await answer(`${send({ maps })}\ngm: pick "page 2" in "Look at"\ngm: pick "*Y29*" in "Look at"`);
    expect(shown).toMatchObject({ pings: [], text: expect.stringContaining('**\\*Y29\\* @everyone** · 30/30') });
  });

  it('is for GMs, as is removing', async () => {
    const { answer } = await withPack();
    for (const line of [`/pack add file:<${fileOf(FENS)}>`, '/pack remove name:Fens']) {
      expect(await answer(`ann: ${line}`)).toMatchObject(noteFor('ann', 'Only a GM'));
    }
    expect(labels(await answer('ann: /pack list'))).toEqual([]);
  });
});

describe('Capsule Monsters', () => {
  it('offers a campaign’s maps there alone', async () => {
    const { answer } = await withPack();
    expect((await answer('ann: suggest /capsule start map:yar')).text).toBe('Yard');
    expect((await answer('in elsewhere\nann: /capsule start map:yard')).text).toContain('no map “yard”');
    expect((await answer('ann: /capsule start map:"le glacier"')).text).toContain('The Glacier');
  });

  it('goes on as it was when its pack is changed and removed', async () => {
    const { answer, play } = await withPack();
    const team = ['Moss Troll', 'Dew Frog', 'Ember Imp', 'Puffcap'];
    await play('ann: /capsule start opponent:@bob map:Yard\nbob: press "Accept"');
    await play(`${add({ ...FENS, monsters: [{ ...TROLL, hp: 1 }] })}\n${chooseTeam('ann', team)}\nann: press "Ready"`);
    await play(`${REMOVE}\nrestart\n${chooseTeam('bob', team)}\nbob: press "Ready"`);
    expect((await answer('bob: /board text:true')).text).toMatch(/Yard.*Moss Troll[^\n]*1700 HP/s);
  });

  it('says so if a challenge’s map has gone', async () => {
    const { answer } = await withPack();
    expect((await answer('ann: /capsule start opponent:@bob map:Yard')).text).toContain('Yard');
    expect(await answer(`${REMOVE}\nbob: press "Accept"`)).toMatchObject(noteFor('bob', 'no longer in'));
  });
});

describe('SYSTOTEM', () => {
  const pack = {
    name: 'Fens',
    weapons: [{ name: 'Harpoon', skill: 'Brawl', damage: 6 }],
    stages: [
      { name: 'Antlers', sign: 'A crown of bone.', changes: { bear: 2 } },
      { id: 'hunger', name: 'Thirst', sign: 'Always dry.' },
    ],
  };

  it('Y25: takes a pack’s stages after ours or in their place, until it is removed', async () => {
    const { answer, play } = await openCampaign();
    await play(`${add(pack)}\ngm: /gm adjust name:Éowé figure:Mutation value:4`);
    expect((await answer('ann: /sheet show text:true')).text).toMatch(/Thirst.*Hide.*Prowl.*Antlers.*A crown/s);
    const after = (await answer(`${REMOVE}\nann: /sheet show text:true`)).text;
    expect(after).toContain('Hunger');
    expect(after).not.toContain('Antlers');
  });

  it('lists a campaign’s own in /rules, there alone', async () => {
    const { answer } = await withPack(pack);
    expect((await answer('ann: /rules game:SYSTOTEM topic:damage')).text).toMatch(/Rifle.*Harpoon/s);
    expect((await answer('ann: /rules game:SYSTOTEM topic:spirit')).text).toMatch(/Thirst.*Antlers/s);
    expect((await answer('in elsewhere\nann: /rules game:SYSTOTEM topic:spirit')).text).toContain('Hunger');
  });

  it('Y18: offers a pack’s weapons in a fight, which keeps them', async () => {
    const { answer, play } = await openCampaign();
    await play(`${add(pack)}\ngm: /combat start fighters:"Éowé, Warden"\n${REMOVE}`);
    expect((await answer('ann: suggest /combat attack weapon:harp')).text).toContain('Harpoon');
  });
});

describe('/pack', () => {
  it('gives an example outside any campaign', async () => {
    const { answer } = await openServer();
    expect((await answer('ann: /pack example game:capsule')).files).toMatchObject([{ path: 'capsule-pack.yaml' }]);
  });

  it('leaves no record of a pack that was replaced, or of a deleted campaign’s', async () => {
    const { session, play } = await withPack();
    async function records() {
      const keys = [];
      for (const scope of await session.store.scopes()) {
        for await (const batch of session.store.scan(scope)) keys.push(...batch.map(({ key }) => key));
      }
      return keys.filter((key) => key.startsWith('pack'));
    }
    await play(add(FENS));
    expect(await records()).toHaveLength(5);
    await play(`${send(FENS)}\ngm: /campaign delete\ngm: press "Delete"`);
    expect(await records()).toEqual([]);
  });

  it('shows a saved pack, and asks which to remove', async () => {
    const { answer } = await withPack();
    expect(labels(await answer('gm: /pack list\ngm: pick "Fens"'))).toEqual(['Next', 'Remove']);
    expect((await answer('gm: /pack remove name:x\ngm: pick "Fens"\ngm: press "Remove"')).text).toContain('Removed');
  });
});
