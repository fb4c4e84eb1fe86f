import { describe, expect, it } from 'vitest';
import { openStory } from './support.ts';

describe('what people say and type', () => {
  it('is told in order with its dice, and without asides or the whispers of others', async () => {
    const { play, tellings, recap } = await openStory();
    await play(`
      gm: /scene open title:Ford
      gm: /say text:"The river is high."
      ann: /say text:"I wade in. [[1d1+40]] ((back soon))"
      ann: type "It is cold."
      gm: /whisper to:@ann text:"Something brushes your leg."`);
    for (const telling of await tellings('bob')) {
      expect(telling).toMatch(/river is high.*Marta.*I wade in.*41.*It is cold/s);
      expect(telling).not.toMatch(/back soon|brushes/);
    }
    expect(await recap('ann')).toMatch(/whispered to ann.*brushes/s);
  });

  it('is a link to its message where the bot may not read it', async () => {
    const { play, tellings, newest } = await openStory({ messageContent: false });
    await play('gm: /scene open title:Ford\nann: type "It is cold."');
    const { id } = newest('ann');
    const [recap, page, markdown] = await tellings('bob');
    expect(recap).toContain('can be read only on Discord');
    expect(page).toMatch(new RegExp(`<a href="https://discord.com/channels/\\d+/\\d+/${id}">`));
    expect(markdown).toMatch(new RegExp(`\\]\\(https://discord.com/channels/\\d+/\\d+/${id}\\)`));
  });
});
