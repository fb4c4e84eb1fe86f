import { describe, expect, it } from 'vitest';
import { noteFor, openCampaign } from '../support/campaign.ts';

describe('a stance', () => {
  it('is confirmed when it is set, in a fight or outside one', async () => {
    const { play, answer } = await openCampaign();
    for (const before of ['', 'gm: /combat start fighters:"eowe and Warden"']) {
      await play(before);
      expect((await answer('ann: /combat stance')).text).not.toContain('Saved.');
      expect((await answer('ann: /combat stance defence:ask counter:never')).text).toContain(
        'Saved. **Defence: ask me · Counter: never**',
      );
      expect((await answer('ann: pick "Defence: always passive" in "Defence"')).text).toContain(
        'Saved. **Defence: always passive**',
      );
    }
  });
});

describe('a skill that the sheet lacks', () => {
  it("is remarked on in a fight's tests and its menu of weapons, and not at each initiative and attack", async () => {
    const { play, answer, publicMessages } = await openCampaign();
    const story = () =>
      publicMessages()
        .map(({ text }) => text)
        .join('\n');
    const { controls } = await answer(
      'gm: /combat start fighters:"eowe, Warden"\nann: suggest /combat attack weapon:bow',
    );
    expect(controls[0].options[0]).toContain('Archery is not on the sheet');

    await play('gm: /combat act text:"He waits."\nann: /combat attack target:Warden weapon:bow');
    expect(story()).toMatch(/Initiative \+ Archery.*Coyote \+ Archery/s);
    expect(story()).not.toContain('not on the sheet');
    await play('gm: /combat act text:"He waits."\nann: /combat act skill:Archery');
    expect(story().match(/not on the sheet/g)).toHaveLength(1);
  });
});

describe('an adjustment', () => {
  it("tells players of an NPC's health only when that has changed", async () => {
    const { play, publicMessages } = await openCampaign();
    const told = () => publicMessages().flatMap(({ text }) => text.match(/The GM .*/g) ?? []);
    await play(`gm: /combat start fighters:"eowe, Warden"
      gm: /gm adjust name:Warden figure:Brawl value:+1
      gm: /gm adjust name:Warden figure:life value:-1`);
    expect(told()).toEqual([
      'The GM changes something on the sheet of **Warden**.',
      'The GM adjusts **Warden**: Grazed.',
    ]);
  });

  it('is refused in private if it would change nothing, in a fight or outside one', async () => {
    const { play, answer } = await openCampaign();
    for (const before of ['', 'gm: /combat start fighters:"eowe, Warden"']) {
      await play(before);
      for (const value of ['+1', '7']) {
        expect(await answer(`gm: /gm adjust name:eowe figure:spirit value:${value}`)).toMatchObject(
          noteFor('gm', 'would change nothing: the figure stays at 7'),
        );
      }
    }
  });

  it("takes a figure's usual short names, and says what a slip may have meant", async () => {
    const { answer } = await openCampaign();
    const adjust = async (figure) => (await answer(`gm: /gm adjust name:eowe figure:"${figure}" value:-1`)).text;
    for (const [lost, name] of ['hp', 'PV', 'points de vie', 'хп'].entries())
      expect(await adjust(name)).toContain(`Life ${16 - lost} → `);
    expect(await adjust('lfie')).toContain('Did you mean **Life**?');
    expect(await adjust('trakcing')).toContain('Did you mean **Tracking**?');
    expect(await adjust('Charm')).not.toContain('Did you mean');
  });
});

describe('the rules', () => {
  it("open on tests, except from a fight's panel", async () => {
    const { answer } = await openCampaign();
    expect((await answer('ann: /rules game:systotem')).text).toMatch(/^### Tests/);
    const inFight = await answer('gm: /combat start fighters:"eowe, Warden"\nann: /play\nann: press "Rules"');
    expect(inFight.text).toMatch(/^### A round of combat/);
  });
});
