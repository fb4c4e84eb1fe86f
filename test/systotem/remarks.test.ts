import { describe, expect, it } from 'vitest';
import { openCampaign } from '../support/campaign.ts';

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
