import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { labels } from '../support/server.ts';
import { openCampaign } from './sheet-support.ts';

const KAYA = 'ann: /sheet create name:Kaya from:marta';

function redPicture() {
  const canvas = createCanvas(600, 900);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 600, 900);
  return canvas.toBuffer('image/png');
}

describe('/sheet edit', () => {
  it("changes every part of a sheet, and reports a player's figures but not their notes", async () => {
    const { play, sheet, publicText } = await openCampaign();
    await play(`
      ann: /sheet create name:Kaya
      ann: press "Step by step"
      ann: press "Next"
      ann: /sheet edit
      ann: press "Totems"
      ann: fill totems:"2 2 2 2 3 2 2 2"
      ann: press "Skills"
      ann: fill skills:"Bagarre 2\\nWhittling 1" specialities:Docks
      ann: press "Weapons"
      ann: fill weapons:"Knife\\nSpear (Melee 5)" armour:2 defence-skill:esquive
      ann: press "Derived"
      ann: fill initiative:7 full-spirit:9 life-per-box:10
      ann: press "Derived"
      ann: fill initiative:""
      ann: press "Life"
      ann: fill life:31 spirit:4 conditions:Soaked counters:"Gold 3\\nAmmo 5/6"
      ann: pick "Ammo"
      ann: press "+5"
      ann: press "−1"
      ann: press "Stance"
      ann: fill Defence:"Defends actively" Counter-attack:"Never counters"
      ann: press "Notes"
      ann: fill notes:"Owes the ferryman"
      expect bob never sees "ferryman"`);
    expect(await sheet('Kaya')).toEqual({
      ...{ name: 'Kaya', npc: false, armour: 2, defenceSkill: 'Dodge', mutation: 0, notes: 'Owes the ferryman' },
      ...{ spirit: 9, lifePerBox: 10, lifeLost: 9, spiritSpent: 5, specialities: ['Docks'], conditions: ['Soaked'] },
      characteristics: { eagle: 2, wolf: 2, turtle: 2, raven: 2, bear: 3, spider: 2, coyote: 2, owl: 2 },
      skills: [
        { name: 'Brawl', level: 2 },
        { name: 'Whittling', level: 1 },
      ],
      weapons: [
        { name: 'Knife', skill: 'Melee', damage: 4 },
        { name: 'Spear', skill: 'Melee', damage: 5 },
      ],
      counters: [
        { name: 'Gold', value: 3 },
        { name: 'Ammo', value: 5, max: 6 },
      ],
      stance: { defence: 'active', counter: 'never', spirit: 'always' },
    });
    for (const change of ['Bear 2 → 3', 'Armour 0 → 2', 'Life 40/40 → 31/40', 'Ammo 6 / 6 → 5 / 6']) {
      expect(publicText()).toContain(change);
    }

    const before = publicText();
    await play('gm: /sheet edit name:Kaya\ngm: press "Life"\ngm: fill mutation:1\ngm: press "Make an NPC"');
    expect(await sheet('Kaya')).toMatchObject({ mutation: 1, npc: true });
    await play('ann: /sheet edit\nann: press "+1"');
    expect(publicText()).toBe(before);
  });

  it('names each mistake, and reopens the form with what was typed, even after a restart', async () => {
    const { play, says, sheet } = await openCampaign();
    const mistakes = await says(`${KAYA}
      ann: press "Edit"
      ann: press "Life"
      ann: fill life:999 conditions:Soaked counters:Gold`);
    expect(mistakes).toMatch(/Life left.*999 is out of range.*Counters.*“Gold”/s);
    expect((await sheet('Kaya')).conditions).toEqual([]);
    expect(await says('restart\nann: press "Reopen"')).toMatch(/999.*Soaked.*Gold/s);
    await play('ann: fill life:3 counters:"Gold 1"');
    expect((await sheet('Kaya')).conditions).toEqual(['Soaked']);

    await play('bob: /sheet create name:Odo\nann: press "Name"');
    expect(await says('ann: fill name:ODO')).toContain('already has a character called **Odo**');
  });

  it("never undoes someone else's change without saying so", async () => {
    const { play, says, sheet } = await openCampaign();
    const gmSets = (fields) => `gm: /sheet edit name:Kaya\ngm: press "Life"\ngm: fill ${fields}`;
    await play(`${KAYA}\nann: press "Edit"\nann: press "Life"\n${gmSets('life:5')}\nann: fill conditions:Soaked`);
    expect(await says('ann: /sheet show text:true')).toMatch(/Life\*\*: 5\/.*Soaked/s);

    await play(`ann: /sheet edit\nann: press "Life"\n${gmSets('conditions:Cursed')}`);
    expect(await says('ann: fill conditions:Dry')).toContain('is now: Cursed');
    expect((await sheet('Kaya')).conditions).toEqual(['Cursed']);
    await play('ann: press "Reopen"\nann: fill conditions:"Dry, Cursed"');
    expect((await sheet('Kaya')).conditions).toEqual(['Dry', 'Cursed']);
  });

  it('counts both of two presses at once, and refuses the old controls of a former owner', async () => {
    const { play, panel, person, session, sheet, pressOld, names } = await openCampaign();
    await play(`${KAYA}\nann: press "Edit"\nann: press "Life"\nann: fill counters:"Ammo 5"`);
    const editing = panel('ann');
    await Promise.all([person('ann').press(editing, '−1'), person('ann').press(editing, '−1')]);
    await session.settle();
    expect((await sheet('Kaya')).counters[0].value).toBe(3);

    await play('ann: /sheet delete name:Kaya');
    const deleting = panel('ann');
    await play('ann: /sheet give');
    const giving = panel('ann');
    await play('gm: /sheet give name:Kaya to:@bob');
    const before = await sheet('Kaya');
    const presses = [
      [editing, '+1'],
      [editing, 'Notes'],
      [editing, 'Portrait'],
      [deleting, 'Yes, delete'],
      [giving, 'Set free'],
    ];
    for (const [message, label] of presses)
      expect(await pressOld('ann', message, label)).toContain('is not your character');
    expect(await sheet('Kaya')).toEqual(before);

    await play('bob: /sheet delete\nbob: pick "Kaya"\nbob: press "Yes, delete"');
    expect(await names()).toEqual([]);
    expect(await pressOld('ann', editing, '+1')).toContain('has been deleted');
  });

  it('leaves a player only the name, stance, notes and portrait while sheets are locked', async () => {
    const { play, answer, says, sheet, file } = await openCampaign();
    await play(`${KAYA}\nann: press "Edit"\nann: press "Weapons"\ngm: /campaign set locked:true`);
    expect(await says('ann: fill armour:9')).toContain('locked');
    expect(labels(await answer('ann: /sheet edit'))).toEqual(['Name', 'Stance', 'Notes', 'Portrait']);
    await play('ann: press "Notes"\nann: fill notes:Mine');
    expect(await says(`ann: /sheet import file:${file('a.csv', 'Name\nZed')}`)).toContain('locked');
    expect(await says('ann: /sheet delete name:Kaya')).toContain('locked');
    expect(labels(await answer('bob: /sheet create'))).toEqual(['Ready-made sheets', 'Just a name']);
    await play('gm: /sheet edit name:Kaya\ngm: press "Weapons"\ngm: fill armour:4');
    expect(await sheet('Kaya')).toMatchObject({ armour: 4, notes: 'Mine' });
  });

  it('changes only the portrait of a character who is in a fight', async () => {
    const { play, says, character, putInFight, file, portrait } = await openCampaign();
    await play(`${KAYA}\nann: press "Edit"\nann: press "Notes"`);
    await putInFight('Kaya');
    const before = await character('Kaya');
    for (const lines of [
      'ann: fill notes:Late',
      'gm: /sheet give name:Kaya to:@bob',
      'gm: /sheet delete name:Kaya',
      'gm: /sheet edit name:Kaya\ngm: press "Make an NPC"',
      `gm: /sheet import file:${file('kaya.csv', 'Name\nKaya')}`,
    ]) {
      expect(await says(lines)).toContain('is in a fight');
    }
    await play(`ann: /sheet edit portrait:${file('red.png', redPicture())}`);
    expect(await portrait('Kaya')).toBeDefined();
    expect(await character('Kaya')).toEqual(before);
  });

  it('keeps a portrait after its link has expired, until it is removed', async () => {
    const { play, says, file, download } = await openCampaign();
    const shown = async () => {
      await play('ann: /sheet show');
      return download('ann');
    };
    await play(KAYA);
    const plain = await shown();
    await play(`ann: press "Edit"\nann: press "Portrait"\nann: fill portrait:${file('red.png', redPicture())}`);
    const withPortrait = await shown();
    expect(withPortrait.equals(plain)).toBe(false);
    await play('wait 3d\nrestart');
    expect(await says(`ann: /sheet edit portrait:${file('fake.png', 'text')}`)).toContain(
      'cannot read that as a picture',
    );
    expect((await shown()).equals(withPortrait)).toBe(true);
    await play('ann: press "Edit"\nann: press "Remove portrait"');
    expect((await shown()).equals(plain)).toBe(true);
  });
});
