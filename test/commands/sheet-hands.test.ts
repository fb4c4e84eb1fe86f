import { describe, expect, it } from 'vitest';
import { labels } from '../support/server.ts';
import { openCampaign } from './sheet-support.ts';

describe('/sheet show', () => {
  it("keeps notes to their player and the GMs, and an NPC's sheet to the GMs and whoever is given it", async () => {
    const { play, answer, says, publicText } = await openCampaign();
    await play(
      'ann: /sheet create name:Kaya from:noor\nann: press "Edit"\nann: press "Notes"\nann: fill notes:Ferryman',
    );
    expect(await says('gm: /sheet show name:Kaya')).toContain('Ferryman');
    expect(await says('ann: /sheet show')).toContain('Ferryman');
    const shared = await answer('ann: press "Show to the channel"');
    expect(shared).toMatchObject({ seenBy: 'all', files: [{ alt: expect.stringContaining('Kaya') }] });
    const inWords = await answer('bob: /sheet show text:true\nbob: pick "Kaya"');
    expect(inWords).toMatchObject({ text: expect.stringMatching(/Totems.*Life.*Skills/s), files: [] });
    expect(labels(inWords)).not.toContain('Edit');
    expect(await says('bob: /sheet export name:Kaya')).toContain('not your character');
    await play('expect bob never sees "Ferryman"');

    await play('gm: /sheet create name:Warden from:guard\ngm: /sheet give name:Warden to:@bob');
    expect(labels(await answer('bob: /sheet show name:Warden'))).toEqual(['Edit', 'All characters']);
    expect(await says('bob: /sheet give name:Warden to:@ann')).toContain('Only a GM');
    expect(await says('bob: /sheet delete name:Warden')).toContain('GM');
    await play(
      'bob: /sheet give\nbob: press "Return to the GM"\nann: press "All characters"\nexpect ann never sees "Warden"',
    );
    expect(await says('bob: /sheet show name:Warden')).toContain('no character called');
    expect(publicText()).not.toContain('Warden');
  });

  it('lists many characters in pages, and gives in words or in a file what the picture cannot hold', async () => {
    const { play, says, file, download } = await openCampaign();
    const terms = (count, tail) =>
      Array.from(
        { length: count },
        (_, at) => `${'Long name '.repeat(3)}x${String.fromCharCode(97 + (at % 26), 97 + at / 26)}${tail}`,
      );
    const totems = '2 2 2 2 2 2 2 2';
    const characters = [
      { name: 'Ronin', totems, skills: ['剣道 2'], conditions: ['Soaked'] },
      { name: 'Sage', totems, skills: terms(60, ' 1'), weapons: terms(20, ' (Melee 1)'), notes: 'n'.repeat(2000) },
    ];
    await play(`gm: /sheet import file:${file('a.json', JSON.stringify(characters))}\ngm: press "Save"`);
    const ronin = await says('gm: /sheet show name:Ronin');
    expect(ronin).toContain('剣道 2');
    expect(ronin).not.toContain('Soaked');
    expect(await says('gm: /sheet show name:Sage')).toContain('in this file');
    expect(String(await download('gm'))).toContain(terms(60, ' 1').at(-1));
    await play('gm: press "Edit"\ngm: press "Skills"');
    expect(await says('gm: fill specialities:Riddles')).toContain('Saved');

    await play('gm: /sheet create name:Rat count:20\ngm: /sheet create name:Rat count:10\ngm: /sheet show');
    expect(await says('gm: press "All characters"')).toMatch(/Sage.*Rat 2\*.*Rat 21\*\* · NPC$/s);
    expect(await says('gm: pick "Page 2"')).toContain('Rat 30');
    expect(await says('gm: pick "Rat 30"')).toContain('**Rat 30** · NPC');
  });
});

describe('/sheet use', () => {
  it('picks a character for one channel, and gives a free one to only one of two who claim it at once', async () => {
    const { play, says, person, script, session, character, publicText } = await openCampaign();
    await play(`
      in inn
      in table
      gm: /campaign link channel:#inn
      ann: /sheet create name:Kaya
      ann: /sheet create name:Odo
      in inn
      ann: /sheet use
      ann: pick "Kaya"`);
    expect(await says('ann: /sheet show')).toContain('Kaya');
    expect(await says('in table\nann: /sheet show')).toContain('Odo');
    expect(await says('in inn\nann: /sheet create name:Pia\nann: /sheet show')).toContain('Pia');
    expect(await says('bob: /sheet use name:Kaya')).toContain('not your character');

    await play('gm: /sheet create\ngm: press "For a player"\ngm: pick "Tobias Wren"');
    await Promise.all(['ann', 'bob'].map((user) => person(user).run(script.channel, 'sheet use', { name: 'Tobias' })));
    await session.settle();
    expect([person('ann').id, person('bob').id]).toContain((await character('Tobias Wren')).ownerId);
    expect(publicText().match(/claims/g)).toHaveLength(1);
    expect(await says('gm: /sheet show')).toContain('### Characters');
  });
});

describe('/sheet give', () => {
  it('pings only the new player, whom only a GM can bring into the campaign', async () => {
    const { play, says, character, person } = await openCampaign();
    await play('ann: /sheet create name:Kaya\nann: /sheet create name:Odo');
    expect(await says('ann: /sheet give name:Kaya to:@cat')).toContain('not in this campaign');
    expect(await says('bob: /sheet give name:Kaya to:@bob')).toContain('not your character');
    const given = await play('ann: /sheet give to:@bob\nann: pick "Kaya"');
    expect(given.flatMap(({ pings }) => pings)).toEqual(['bob']);
    expect(await says('gm: /sheet give name:Kaya to:@bob')).toContain('already plays');

    await play('gm: /sheet give name:Kaya\ngm: pick "cat"');
    expect((await character('Kaya')).ownerId).toBe(person('cat').id);
    await play('cat: /sheet give\ncat: press "Set free"');
    expect((await character('Kaya')).ownerId).toBeUndefined();
    expect(await says('ann: /sheet delete name:Odo\nann: press "Keep"')).toContain('**Odo** stays');
  });
});

describe('a borrowed character', () => {
  it('cannot be deleted, given away or imported over', async () => {
    const { play, says, file, names } = await openCampaign();
    await play('ann: /sheet create name:Kaya from:ilan\ngm: /gm lend name:Kaya to:@bob');
    const csv = file('a.csv', 'Name,Brawl\nKaya,1');
    for (const command of ['delete name:Kaya', 'give name:Kaya to:@gm', `import file:${csv}`])
      expect(await says(`bob: /sheet ${command}`)).toContain('only lent to you');
    expect(await names()).toEqual(['Kaya']);
  });
});
