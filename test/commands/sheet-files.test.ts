import { describe, expect, it } from 'vitest';
import { labels } from '../support/server.ts';
import { openCampaign } from './sheet-support.ts';

const HEADER = 'Name,Eagle,Wolf,Turtle,Raven,Bear,Spider,Coyote,Owl,Brawl';
const table = (...names) => [HEADER, ...names.map((name) => `${name},1,2,3,1,2,3,1,2,2`)].join('\n');

describe('/sheet import', () => {
  it('changes only what a file has a heading for, and shows it first', async () => {
    const { play, says, file, sheet } = await openCampaign();
    const full = `${HEADER},Notes,Wounds,Weapons,Defence stance\nKaya,1,2,3,1,2,3,1,2,2,Owes money,3,Knife,ask`;
    await play(`gm: /sheet import file:${file('full.csv', full)}\ngm: press "Save"`);
    const before = await sheet('Kaya');
    expect(await says(`gm: /sheet import file:${file('b.csv', 'Name,Brawl,Weapons\nKaya,3,')}`)).toMatch(
      /Brawl 2 → 3 · − Knife/,
    );
    await play('gm: press "Save"');
    expect(await sheet('Kaya')).toEqual({ ...before, skills: [{ ...before.skills[0], level: 3 }], weapons: [] });
  });

  it.each(['csv', 'yaml', 'json'])('restores a changed sheet from its %s export', async (format) => {
    const { play, file, sheet, download } = await openCampaign();
    await play(`gm: /sheet create name:Kaya from:ilan\ngm: /sheet export format:${format}`);
    const [saved, before] = [file(`saved.${format}`, await download('gm')), await sheet('Kaya')];
    await play(
      `gm: /sheet import file:${file('b.csv', 'Name,Wounds,Notes,Initiative\nKaya,3,Ouch,9')}\ngm: press "Save"`,
    );
    expect((await sheet('Kaya')).lifeLost).toBe(3);
    await play(`gm: /sheet import file:${saved}\ngm: press "Save"`);
    expect(await sheet('Kaya')).toEqual(before);
  });

  it('shows what it read, and saves it once, even after a restart', async () => {
    const { play, says, file, names, characters, panel, person, session, pressOld } = await openCampaign();
    await play(`gm: /sheet import file:${file('old.csv', table('Old'))}`);
    const older = panel('gm');
    const preview = await says(`gm: /sheet import file:${file('a.csv', `Our party\n${table('Kaya', 'Odo')}`)}`);
    expect(preview).toMatch(/2 characters.*Kaya\*\* · new, free.*Turtle 3.*Brawl 2.*Odo.*Skipped “Our party”/s);
    const newer = panel('gm');
    expect(await pressOld('gm', older, 'Save')).toContain('replaced by a newer one');
    expect(await names()).toEqual([]);

    await play('restart');
    await Promise.all([person('gm').press(newer, 'Save'), person('gm').press(newer, 'Save')]);
    await session.settle();
    expect(panel('gm').text).toContain('already been saved');
    expect((await characters()).map(({ sheet, ownerId }) => [sheet.name, sheet.npc, ownerId])).toEqual([
      ['Kaya', false, undefined],
      ['Odo', false, undefined],
    ]);
  });

  it('saves nothing of a file that is wrong, too large, cancelled or more than the campaign holds', async () => {
    const { says, file, names } = await openCampaign();
    const wrong = file('wrong.csv', `${table('Kaya')}\nOdo,1,2,nine,1,2,3,1,2,2`);
    expect(await says(`gm: /sheet import file:${wrong}`)).toContain('row 3, column D (Turtle)');
    expect(await says(`gm: /sheet import file:${file('big.csv', 'x'.repeat(2 ** 20 + 1))}`)).toContain('limit is 1 MB');
    const crowd = (count) => file('crowd.csv', table(...Array.from({ length: count }, (_, at) => `Rat ${at}`)));
    expect(await says(`gm: /sheet import file:${crowd(301)}`)).toContain('300 characters at most');
    expect(await says(`gm: /sheet import file:${crowd(300)}\ngm: press "Page 2"`)).toMatch(/300 characters.*Rat 40/s);
    expect(await says('gm: press "Cancel"')).toBe('Nothing was imported.');
    expect(await names()).toEqual([]);

    expect(await says(`gm: /sheet import file:${crowd(300)}\ngm: press "Save"`)).toContain('and 290 more');
    expect(await says('ann: /sheet create name:Late')).toContain('300 characters at most');
  });

  it('lets a GM mark NPCs, which a later file leaves hidden unless it says otherwise', async () => {
    const { play, says, file, sheet } = await openCampaign();
    const foes = file('foes.csv', table('Warden', 'Jailer'));
    await play(`gm: /sheet import file:${foes} name:warden npc:true\ngm: press "Save"`);
    expect(await says(`gm: /sheet import file:${foes}`)).toMatch(
      /Warden\*\* · NPC · replaces.*Jailer\*\* · new, free/s,
    );
    await play(
      'gm: press "Mark as NPCs"\ngm: press "Save"\nexpect ann never sees "Jailer"\nexpect ann never sees "Warden"',
    );
    expect((await sheet('Jailer')).npc).toBe(true);
    expect(await says(`gm: /sheet import file:${foes} name:Cook`)).toContain('**Warden** and **Jailer**');
    expect(await says(`ann: /sheet import file:${foes} name:Warden`)).toContain('**Warden** · new, yours');
  });

  it('gives a player their one new character, and lets them replace only their own', async () => {
    const { play, answer, says, file, character, person, publicText } = await openCampaign();
    const kaya = (armour) => file('kaya.yaml', `name: Kaya\ntotems: 2 2 2 2 2 2 2 2\narmour: ${armour}`);
    expect(labels(await answer(`ann: /sheet import file:${kaya(7)}`))).toEqual(['Save', 'Cancel']);
    await play('ann: press "Save"');
    expect(publicText()).toContain(', Armour 7');
    await play(`ann: /sheet import file:${kaya(9)}\nann: press "Save"`);
    expect(publicText()).toContain('Armour 7 → 9');
    expect(await character('Kaya')).toMatchObject({ ownerId: person('ann').id, sheet: { armour: 9 } });

    expect(await says(`bob: /sheet import file:${kaya(0)}`)).toContain('is not yours');
    expect(await says(`bob: /sheet import file:${file('npc.csv', 'Name,NPC\nSpy,yes')}`)).toContain('only a GM');
    expect(await says(`bob: /sheet import file:${file('spy.csv', table('Spy'))} npc:true`)).toContain('GM');
  });

  it('asks again rather than replace a character who was made after the preview', async () => {
    const { play, says, file, character, person } = await openCampaign();
    await play(`gm: /sheet import file:${file('a.csv', table('Kaya'))}\nann: /sheet create name:Kaya`);
    expect(await says('gm: press "Save"')).toMatch(/Look again.*replaces the existing sheet · @ann/s);
    expect((await character('Kaya')).sheet.characteristics).toBeUndefined();
    await play('gm: press "Save"');
    expect(await character('Kaya')).toMatchObject({
      ownerId: person('ann').id,
      sheet: { characteristics: { turtle: 3 } },
    });
  });
});

describe('/sheet export', () => {
  it('gives a player their own sheets and a GM all of them, which import back the same in every format', async () => {
    const { play, answer, file, download, characters } = await openCampaign();
    await play(`
      ann: /sheet create name:"=Éowé, **the** \\"Bold\\"" from:seven
      ann: press "Edit"
      ann: press "Life"
      ann: fill life:7 conditions:Soaked counters:"Ammo 5/12"
      ann: press "Notes"
      ann: fill notes:"One\\nTwo"
      bob: /sheet create name:Odo
      gm: /sheet create name:Warden from:guard
      gm speaks ru`);
    expect(await answer('bob: /sheet export')).toMatchObject({ seenBy: ['bob'], files: [{ path: 'odo.csv' }] });
    await play('expect bob never sees "Warden"');

    const sheets = async () => (await characters()).map(({ sheet }) => ({ ...sheet, skills: new Set(sheet.skills) }));
    const original = await sheets();
    for (const format of ['csv', 'yaml', 'json']) {
      await play(`gm: /sheet export format:${format}`);
      const exported = file(`all.${format}`, await download('gm'));
      for (const name of ['Bold', 'Odo', 'Warden'])
        await play(`gm: /sheet delete name:${name}\ngm: press "Да, удалить"`);
      expect(await sheets()).toEqual([]);
      await play(`gm: /sheet import file:${exported}\ngm: press "Сохранить"`);
      expect(await sheets()).toEqual(original);
    }
  });
});
