import { describe, expect, it } from 'vitest';
import { noteFor, openCampaign } from '../support/campaign.ts';

describe('/gm adjust', () => {
  it("sets or shifts any figure in public, an NPC's in private, and refuses what cannot be", async () => {
    const { answer, play } = await openCampaign();
    const adjust = (options) => answer(`gm: /gm adjust name:eowe ${options}`);
    expect(await adjust('figure:vie value:-5')).toMatchObject({
      seenBy: 'all',
      text: expect.stringContaining('Life 16 → **11**'),
    });
    expect((await adjust('figure:Медведь value:4')).text).toContain('Bear 1 → **4**');
    expect((await adjust('figure:luck value:=-7')).text).toContain('Luck -2 → **-7**');
    expect((await adjust('figure:Stealth value:+1')).text).toContain('Stealth 0 → **1**');
    expect((await adjust('figure:mutation value:1')).text).toContain('0 → **1**');

    expect(await adjust('figure:Bear value:9')).toMatchObject(noteFor('gm', 'from 0 to 6'));
    expect(await adjust('figure:Charm value:1')).toMatchObject(noteFor('gm', 'no figure “Charm”'));
    expect(await adjust('figure:life value:some')).toMatchObject(noteFor('gm', 'not a whole number'));
    expect(await answer('ann: /gm adjust name:eowe figure:life value:+5')).toMatchObject(noteFor('ann', 'Only a GM'));
    await play(
      'gm: /gm adjust name:Warden figure:life value:3\nann: suggest /gm adjust name:W\nexpect ann never sees "Warden"',
    );
  });
});

describe('/gm rest', () => {
  it('Y4 brings back Spirit, and life only if asked', async () => {
    const { answer, play } = await openCampaign();
    const eowe = async () => (await answer('gm: /gm screen')).text.match(/Éowé.*(Life.*)/)[1];
    await play('ann: /test characteristic:Owl spirit:4\ngm: /gm adjust name:Éowé figure:life value:9\ngm: /gm rest');
    expect(await eowe()).toBe('Life 9/16 · Spirit 7/7');
    await play('gm: /gm rest heal:true');
    expect(await eowe()).toBe('Life 16/16 · Spirit 7/7');
  });
});

describe('/gm screen', () => {
  it("shows the secrets and what is waiting across the campaign's channels", async () => {
    const { answer, play } = await openCampaign();
    await play(`ann: /roll dice:1d1+554 secret:blind
      gm: /gm note text:"The Warden lies."
      in second
      gm: /campaign link
      gm: /ask characteristic:Owl who:@bob difficulty:23 secret:difficulty
      in third
      gm: /campaign link
      gm: /combat start fighters:"Éowé, Warden"
      in table`);
    const screen = await answer('gm: /gm screen');
    expect(screen.seenBy).toEqual(['gm']);
    for (const secret of ['**555**', 'The Warden lies.', '#second', 'difficulty 23', '#third', 'Life 40/40'])
      expect(screen.text).toContain(secret);
  });

  it('pages notes so that none is lost, and deletes one', async () => {
    const { answer, play } = await openCampaign();
    const notes = ['a', 'b', 'c', 'd', 'e'].map((letter) => letter.repeat(1000));
    await play(notes.map((note) => `gm: /gm note text:${note}`).join('\n'));
    const pages = [await answer('gm: /gm note'), await answer('gm: press "More"')];
    expect(pages.flatMap(({ text }) => text.match(/[a-e]{1000}/g))).toEqual(notes.toReversed());
    expect((await answer('gm: pick "eee" in "Delete a note"')).text).not.toContain('eee');
    expect((await answer(`gm: /gm note text:${'z'.repeat(1001)}`)).text).toContain('z'.repeat(1001));
  });
});
