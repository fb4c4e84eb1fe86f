import { describe, expect, it } from 'vitest';
import { labels } from '../support/server.ts';
import { openCampaign } from './sheet-support.ts';

describe('/sheet create', () => {
  it('keeps the name of a new NPC out of the rolls of its GM, and of other channels once it is used', async () => {
    const { play, says, publicText, session } = await openCampaign();
    session.admin.addChannel('north');
    await play('gm: /campaign link channel:#north\ngm: /sheet create name:Villain from:soldier');
    expect(await says('gm: /test characteristic:Owl')).toContain('Say which character');
    await play('gm: /sheet use name:Villain\nin north\ngm: /test characteristic:Owl\ngm: /roll dice:1d10+Bear');
    expect(publicText()).not.toContain('Villain');
    expect(await says('in table\ngm: /test characteristic:Owl')).toContain('Villain');
  });

  it('does not announce a character of the GM, and offers to hide it', async () => {
    const { play, says, publicText, character } = await openCampaign();
    expect(await says('gm: /sheet create name:Traitor from:ilan')).toContain('players can read this sheet');
    await play('gm: press "NPC"\ngm: /test characteristic:Owl');
    expect(publicText()).not.toContain('Traitor');
    expect(await character('Traitor')).toMatchObject({ sheet: { npc: true } });
  });

  it.each([
    ['guards', 'Guard'],
    ['Matones', 'Matón'],
    ['охранники', 'Охранник'],
    ['звери', 'Зверь'],
  ])('makes a crowd of %s from the ready-made sheet', async (plural, singular) => {
    const { play, answer, names, sheet } = await openCampaign();
    await play(`gm: /sheet create name:${plural} count:2`);
    expect(await names()).toEqual([`${singular} 1`, `${singular} 2`]);
    expect((await sheet(`${singular} 2`)).weapons).not.toEqual([]);
    expect((await answer(`gm: /test characteristic:Owl as:${singular}2`)).text).toContain(`${singular} 2`);
  });

  it('says what each totem is good for, and that a menu gives a level, not a count', async () => {
    const { play, panel } = await openCampaign();
    await play('ann: /sheet create\nann: press "Step by step"\nann: fill name:Kaya');
    const [strong] = panel('ann').controls;
    expect(strong.label).toBe('Strong (level 3)');
    expect(strong.options).toContainEqual(expect.objectContaining({ label: 'Coyote 3', description: 'Attacks' }));
  });

  it('builds a character from menus, in which whatever is not picked stays ordinary', async () => {
    const { play, sheet, publicText, says } = await openCampaign();
    await play(`
      ann: /sheet create
      ann: press "Step by step"
      ann: fill name:Kaya
      ann: pick "Bear" "Owl" in "Strong"
      ann: pick "Raven" "Owl" in "Weak"
      ann: press "Next"
      ann: pick "Lore" in "Expert"
      ann: pick "Lore" "None" in "Expert"
      ann: pick "Brawl" "Dodge" in "Skilled"
      ann: press "Done"`);
    const { characteristics, skills } = await sheet('Kaya');
    expect(characteristics).toEqual({ eagle: 2, wolf: 2, turtle: 2, raven: 1, bear: 3, spider: 2, coyote: 2, owl: 1 });
    expect(skills).toEqual([
      { name: 'Dodge', level: 2 },
      { name: 'Brawl', level: 2 },
    ]);
    expect(publicText()).toContain('@ann now plays **Kaya**');
    expect(publicText()).toContain('+ Dodge 2, Brawl 2');
    expect(await says('ann: /test characteristic:bear skill:Brawl')).toContain('Kaya');

    await play(`
      bob: /sheet create name:Ogre
      bob: press "Step by step"
      bob: press "Type instead"
      bob: fill totems:"0 1 5 0 6 1 2 1"`);
    expect((await sheet('Ogre')).characteristics.bear).toBe(6);
  });

  it('offers ready-made sheets, asks for a name when theirs is taken, and fills in a speaker', async () => {
    const { play, answer, sheet, names, says } = await openCampaign();
    await play('ann: /sheet create\nann: pick "Marta Quill"');
    expect((await answer('bob: /sheet create\nbob: pick "Marta Quill"')).event).toBe('modal');
    await play('bob: fill name:Bruna');
    expect(await sheet('Bruna')).toEqual({ ...(await sheet('Marta Quill')), name: 'Bruna' });

    await play('gm: /sheet create name:Voice');
    expect((await sheet('Voice')).characteristics).toBeUndefined();
    await play('gm: pick "Ilan Reed"\ngm: press "Rename"\ngm: fill name:Scout');
    expect(await names()).toEqual(['Marta Quill', 'Bruna', 'Scout']);
    expect(await says('gm: /test characteristic:owl')).toContain('Scout');
  });

  it('makes a numbered crowd in one command, and keeps it from the players', async () => {
    const { play, answer, says, names, sheet, characters } = await openCampaign();
    await play(`
      gm: /sheet create name:Sentry from:guard count:3
      gm: /sheet create name:sentry count:1
      gm: /sheet create name:Cultist count:2
      gm: /sheet create from:hound
      gm: /sheet create from:hound`);
    expect((await names()).join()).toBe('Sentry 1,Sentry 2,Sentry 3,Sentry 4,Cultist 1,Cultist 2,Hound,Hound 2');
    expect((await characters()).every(({ sheet, ownerId }) => sheet.npc && !ownerId)).toBe(true);
    expect(await sheet('Sentry 4')).toEqual({ ...(await sheet('Sentry 1')), name: 'Sentry 4' });
    expect((await sheet('Cultist 2')).characteristics.bear).toBe(2);
    expect(await says('gm: /sheet create count:2')).toContain('Also give');

    for (const options of ['name:Spy npc:true', 'name:Spy count:2', 'from:beast npc:false']) {
      expect(await says(`ann: /sheet create ${options}`)).toMatch(/GM/);
    }
    for (const command of ['show', 'edit', 'use', 'give', 'delete', 'export']) {
      await answer(`ann: suggest /sheet ${command} name:s`);
      expect(await says(`ann: /sheet ${command} name:sentr`)).toContain('no character called');
    }
    await play('expect ann never sees "Sentry"');
    expect(await names()).toHaveLength(8);
  });

  it('keeps names unique whatever their case and accents, without revealing an NPC', async () => {
    const { play, says, names, putInFight } = await openCampaign();
    await play('ann: /sheet create name:"Éowé"');
    for (const typed of ['eowe', 'ÉOWÉ', 'Éowé'.normalize('NFD')]) {
      expect(await says(`bob: /sheet show name:"${typed}"`)).toContain('**Éowé**');
      expect(await says(`bob: /sheet create name:"${typed}"`)).toContain('already has a character called **Éowé**');
    }
    expect(await says('bob: /sheet create name:"\u200b"')).toContain('1 to 100');
    expect(await says(`bob: /sheet create name:${'x'.repeat(101)}`)).toContain('1 to 100');

    await play(`
      in screen
      in table
      gm: /campaign set gm-channel:#screen
      gm: /sheet create name:Mara npc:true
      gm: /sheet create name:Odo npc:true`);
    await putInFight('Odo');
    const [free, clashing] = [await says('bob: /sheet create name:Nara'), await says('bob: /sheet create name:Mara')];
    expect(clashing).toBe(free.replace('Nara', 'Mara'));
    await play('bob: /sheet create name:Odo\nexpect gm sees "is now **Mara (NPC)**"\nexpect gm sees "Rename one"');
    expect(await names()).toEqual(['Éowé', 'Mara (NPC)', 'Odo', 'Nara', 'Mara', 'Odo']);
  });

  it('shows markup in a name as it was typed, and lets a name notify nobody', async () => {
    const { play, sheet } = await openCampaign();
    const name = '# **a** `b` [c](d) <script> @everyone';
    const events = await play(`
      ann: /sheet create name:"${name}" from:ilan
      ann: /sheet show
      ann: press "Show to the channel"
      ann: press "All characters"
      ann: /sheet delete name:script`);
    expect((await sheet(name)).name).toBe(name);
    expect(events).toHaveLength(6);
    for (const { text, pings } of events) {
      expect(text).toContain('\\# \\*\\*a\\*\\* \\`b\\` \\[c\\](d) \\<script> @everyone');
      expect(pings).toEqual([]);
    }
  });

  it('is for members, or for anyone once the campaign is open, up to ten characters each', async () => {
    const { play, answer, says, names } = await openCampaign();
    expect(labels(await answer('cat: /sheet create name:Early'))).toEqual(['Join']);
    await play(`
      gm: /campaign set open:true
      gm: /sheet create name:Spare from:noor count:1 npc:false
      dan: /sheet use name:spare
      ${Array.from({ length: 10 }, (_, at) => `cat: /sheet create name:Cat${at}`).join('\n')}`);
    expect(await says('gm: /campaign show')).toMatch(/@dan.*@cat/s);
    expect(await says('cat: /sheet create name:More')).toContain('10 characters at most');
    expect(await says('dan: /sheet give to:@cat')).toContain('10 characters at most');
    expect(await names()).toHaveLength(11);
  });
});
