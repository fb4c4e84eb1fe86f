import { describe, expect, it } from 'vitest';
import { crowdNames } from '../../commands/combat/crowds.ts';
import { groupNamed } from '../../src/engine/loose-names.ts';
import { openCampaign } from './campaign.ts';

describe("fighters' names", () => {
  it('may be mentions, plurals, or joined by a word for "and"', async () => {
    const { play, said, person } = await openCampaign();
    await play('gm: /sheet create from:beast name:"Tooth and Claw" npc:true');
    const [ann, bob] = ['ann', 'bob'].map((name) => `<@${person(name).id}>`);
    const everyone = ['Marta', 'Ilan', 'Guard 1', 'Guard 2', 'Guard 3', 'Tooth and Claw'];
    const lists = {
      '@ann, @bob': ['Marta', 'Ilan'],
      [`${ann} ${bob} guard2`]: ['Marta', 'Ilan', 'Guard 2'],
      [`${ann} et ${bob}, and Guard 1`]: ['Marta', 'Ilan', 'Guard 1'],
      'marta y guard3 И ilan': ['Marta', 'Ilan', 'Guard 3'],
      'marta, guards': ['Marta', 'Guard 1', 'Guard 2', 'Guard 3'],
      'Ilan and tooth and claw and Guard': everyone.slice(1),
    };
    for (const [typed, fighters] of Object.entries(lists)) {
      const board = await said(`gm: /combat start fighters:"${typed}"\ngm: /board text:true`);
      expect([typed, everyone.filter((name) => board.includes(name))]).toEqual([typed, fighters]);
      await play('gm: /combat end\ngm: press "Yes, end it"');
    }
    expect(await said('gm: /combat start fighters:"@ann, @gm"')).toContain('@gm has no character');
  });

  it('are told as a range where three or more follow on, under the marks that every game has', async () => {
    const { play, story } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Guard"');
    expect(story()).toMatch(/🔵 \*\*Marta\*\* joins.*\n.*🔶 \*\*Guard 1–3\*\* join /);
    const names = ['Rat', 'Rat 1', 'Rat 2', 'Rat 4', 'Rat 5', 'Rat 6', 'Bat 7'];
    expect(crowdNames(names.map((name) => ({ name })))).toEqual(['Rat', 'Rat 1', 'Rat 2', 'Rat 4–6', 'Bat 7']);
  });

  it('keep their number when they are cut short', () => {
    expect(crowdNames([{ name: `${'a'.repeat(50)} 12` }])).toEqual([`${'a'.repeat(36)}… 12`]);
  });

  it('need no space before their number', async () => {
    const { said } = await openCampaign();
    await said('gm: /combat start fighters:"Marta, Guard"');
    expect(await said('ann: /combat attack target:guard2 fallback:GUARD3')).toContain('Guard 2, or else Guard 3');
    expect(await said('gm: /combat stance as:guard1')).toContain('How **Guard 1** answers');
  });

  it.each([
    ['Wolf', 'wolves'],
    ['Cave rat', 'cave rats'],
    ['Garde royal', 'gardes royaux'],
    ['Ladrón', 'ladrones'],
    ['Охранник', 'охранники'],
    ['Крыса', 'крысы'],
  ])('stand for every %s as “%s”', (stem, plural) => {
    const group = [{ name: `${stem} 1` }, { name: `${stem} 2` }];
    expect(groupNamed([{ name: 'Marta' }, ...group], plural)).toEqual(group);
  });

  it('are taken as they are before they are taken for a plural', () => {
    expect(groupNamed([{ name: 'Guard 1' }, { name: 'Guards' }], 'guards')).toEqual([{ name: 'Guards' }]);
  });
});
