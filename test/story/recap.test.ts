import { describe, expect, it, vi } from 'vitest';
import { missedInScene } from '../../commands/story/latest.ts';
import { wordsIn } from '../../src/text/words.ts';
import { labels, openServer } from '../support/server.ts';
import { found, MARKUP, numbered, openStory } from './support.ts';

describe('/recap', () => {
  it('tells this channel first, then the other scenes, each since I last acted', async () => {
    const { play, post, recap, pages, whisper } = await openStory();
    await play('gm: /scene open title:Mill in:#table\ngm: /scene open title:Tower in:#table\nin Mill');
    await post('gm', 'old news');
    await post('ann', 'my own words');
    await post('gm', 'n1x');
    await play('in Tower');
    await post('gm', ['older', 'oldest', 'long ago']);
    await play('wait 1h\nin table\ngm: /scene open title:Ford');
    await post('ann', 'my own words');
    await play('wait 1h\nin Tower');
    await post('bob', 'n2x');
    await whisper('gm', 'ann', 'n3x');
    await play('in table');
    await post('bob', 'n0x', { messageIds: ['123456789012345678'] });
    await post('bob', 'taken back', { fate: 'undone' });
    await post('bob', 'regretted', { fate: 'deleted' });

    const [page] = await pages('ann');
    expect(found('n', page.text)).toEqual(numbered('n', 4));
    expect(page.text).not.toMatch(/\bold|long ago|my own|taken back|regretted/);
    expect(page.content).toMatch(/discord\.com\/channels\/\d+\/\d+\/123456789012345678/);
    expect(page).toMatchObject({ ephemeral: true, mentioned: [] });
    expect(labels(page)).toEqual(['Play']);

    await play('in Mill\ngm: /scene close\nin table');
    expect(found('n', await recap('ann'))).toEqual(['n0x', 'n2x', 'n3x']);
  });

  it('works with no campaign, and offers the last few things when nothing is new', async () => {
    const { play, answer } = await openServer();
    await play('ann: /recap');
    expect((await answer('ann: press "The last few things"')).text).toContain('nothing to tell');
    await play('ann: /roll dice:1d1+40\nbob: /roll dice:1d1+50');
    const { text } = await answer('ann: /recap');
    expect(text).toMatch(/\*\*51\*\*.*discord\.com\/channels/);
    expect(text).not.toContain('**41**');
    expect((await answer('bob: /recap')).text).toBe('Nothing new since you last acted.');
    expect((await answer('bob: press "The last few things"')).text).toMatch(/\*\*41\*\*.*\*\*51\*\*/s);

    await play(`
      ann: /capsule start opponent:@bob
      bob: press "Accept"
      ann: press "Play"
      ann: press "Suggested team"
      bob: /resign`);
    expect((await answer('ann: /recap')).text).toMatch(/resigns.*wins against/s);
  });

  it('loses nothing between pages, however long a post is, and reads a bounded stretch for each', async () => {
    const { play, post, pages, whisper, session, recap } = await openStory();
    await play('gm: /scene open title:Ford\ngm: /scene open title:Mill in:#table');
    const words = numbered('w', 1500);
    await post('gm', [...words.slice(0, 60), `||${words.slice(60, 700).join(' ')}||`, `${'*'.repeat(3998)}z`]);
    await whisper('gm', 'bob', numbered('hidden', 1000));
    await play('in Mill');
    await post('bob', words.slice(700).join('\n'));
    await play('in table');

    const read = vi.spyOn(session.store, 'read');
    const all = await pages('ann');
    const entriesRead = read.mock.calls.flatMap(([, keys]) => keys).filter((key) => key.startsWith('log'));
    expect(found('w', all.map(({ text }) => text).join('\n'))).toEqual(words);
    expect(entriesRead.length).toBeGreaterThan(1000);
    expect(entriesRead.length / all.length).toBeLessThan(230);
    const spoilt = all.flatMap(({ text }) => text.split('\n')).filter((row) => /w[1-6]\d\dx/.test(row));
    expect(spoilt.filter((row) => !/^> \|\|.*\|\|$/.test(row))).toEqual([]);

    await post('ann', 'Here');
    await post('bob', `# ${MARKUP} @everyone *softly*`, { speaker: '**Bold** `name`' });
    await post('bob', undefined, { kind: 'typed', messageIds: ['123456789012345678'] });
    const text = await recap('ann');
    expect(text).toContain('**\\*\\*Bold\\*\\* \\`name\\`**');
    expect(text).toContain('> \\# \\<script>alert(1)\\</script> \\[a\\](https\\://b.example) \\`tick\\`');
    expect(text).toMatch(/\*softly\*.*123456789012345678\n-# A post that can be read only on Discord/s);
  });

  it("gives a panel the end of what was missed in this channel's scene", async () => {
    const { play, post, whisper, atTable, person } = await openStory();
    const missed = (name) =>
      atTable(undefined, async (table) => {
        const user = { userId: person(name).id, name };
        const context = { user, words: wordsIn('en'), transaction: table.transaction, table: async () => table };
        return (await missedInScene(context)).map(({ source }) => source).join('\n');
      });
    await post('gm', 'Before any scene');
    expect(await missed('ann')).toBe('');
    await play('gm: /scene open title:Ford');
    await post('ann', 'Hello');
    await whisper('gm', 'bob', 'Psst');
    expect(await missed('ann')).toBe('');
    expect(await missed('bob')).toMatch(/Hello.*Psst$/s);
    await post('gm', numbered('n', 40));
    expect(await missed('ann')).toMatch(/n38x.*n39x.*\/recap/s);
    expect(await missed('ann')).not.toContain('n0x');
  });
});
