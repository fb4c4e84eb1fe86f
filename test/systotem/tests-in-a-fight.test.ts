import { describe, expect, it } from 'vitest';
import { openCampaign } from './campaign.ts';

async function openFight() {
  const server = await openCampaign();
  await server.play('gm: /combat start fighters:"Marta, Ilan, Guard 1"');
  return {
    ...server,
    /** Marta's, on her sheet and in the fight. */
    spirit: async () => [
      /(\d)\/5/.exec(await server.said('ann: /sheet show text:true'))[1],
      /Spirit (\d)\/5/.exec(await server.said('ann: /board text:true'))[1],
    ],
  };
}

describe('a test during a fight', () => {
  it("spends the fighter's Spirit and not its action, and no undo in the fight gives it back", async () => {
    const { play, said, spirit, story, position } = await openFight();
    await play('bob: /combat hold');
    expect(await said('ann: /test characteristic:owl spirit:2')).toContain('+ 2 Spirit');
    expect(await spirit()).toEqual(['3', '3']);
    expect(position().text).toContain('@ann');
    expect(story()).not.toContain('The GM');
    expect(await said('ann: /test characteristic:owl spirit:4')).toContain('only 3 left');
    await play('gm: /undo');
    expect(await spirit()).toEqual(['3', '3']);
    await play('gm: /combat end\ngm: press "Yes, end it"');
    expect(await said('ann: /sheet show text:true')).toContain('3/5');
  });

  it("spends it on the GM's call", async () => {
    const { play, spirit } = await openFight();
    await play('gm: /ask characteristic:owl who:@ann\nann: press "Roll with…"\nann: fill spirit:1');
    expect(await spirit()).toEqual(['4', '4']);
  });

  it('keeps it spent when corrected, and gives it back when voided', async () => {
    const { play, answer, spirit } = await openFight();
    const { id } = await answer('ann: /test characteristic:owl spirit:2');
    const correct = `gm: menu "Correct" on ${id}`;
    await play(`${correct}\ngm: press "Change…"\ngm: fill modifier:+1`);
    expect(await spirit()).toEqual(['3', '3']);
    await play(`${correct}\ngm: press "Void it"`);
    expect(await spirit()).toEqual(['5', '5']);
  });
});

describe('a test by someone who cannot act', () => {
  it('says that they are knocked out, or have no life left', async () => {
    const { play, said } = await openFight();
    const test = 'ann: /test characteristic:owl';
    expect(await said(test)).toContain('**Marta** · Owl');
    await play('gm: /play\ngm: press "GM\'s panel"\ngm: pick "Marta" in "Adjust, wake"\ngm: press "Knock out"');
    expect(await said(test)).toContain('**Marta** (⚠️ knocked out) · Owl');
    await play('gm: /combat end\ngm: press "Yes, end it"');
    expect(await said(test)).toContain('**Marta** · Owl');
    expect(await said(`gm: /gm adjust name:Marta figure:life value:0\n${test}`)).toContain('(⚠️ no life left)');
  });

  it('says it of an NPC to the GM alone', async () => {
    const { play, said } = await openCampaign();
    await play('gm: /gm adjust name:guard2 figure:life value:0\ngm: /test characteristic:owl as:"Guard 2"');
    expect(await said('gm: press "Show"')).toContain('**Guard 2** (⚠️ no life left)');
    await play('ann: /rolls\nexpect ann never sees "no life left"');
  });
});

describe('/rolls', () => {
  it("lists the latest fight's results as each reader may see them, ten at a time", async () => {
    const { play, said } = await openFight();
    const tagsIn = (text) => text.match(/#1\.\d+/g);
    const round =
      'ann: /combat act skill:Athlete\nbob: /combat act skill:Athlete\ngm: /combat act skill:Melee difficulty:77';
    await play(Array(4).fill(round).join('\n'));
    const listed = await said('passer-by: /rolls');
    expect(tagsIn(listed)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((number) => `#1.${number}`));
    expect(listed).not.toContain('77');
    expect(await said('gm: /rolls')).toContain('against 77');
    expect(tagsIn(await said('gm: press "Earlier results"'))).toEqual(['#1.1', '#1.2']);

    await play('gm: /combat end\ngm: press "Yes, end it"\nann: /roll dice:1d6');
    const anns = await said('bob: /rolls who:@ann');
    expect(anns).toContain('**#1** 🎲');
    expect([tagsIn(anns).length, anns.match(/Marta/g).length]).toEqual([4, 4]);
  });
});
