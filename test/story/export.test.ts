import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { PART_LIMITS } from '../../commands/story/limits.ts';
import { END_FIGHT, found, MARKUP, numbered, openStory } from './support.ts';

vi.mock('../../commands/story/limits.ts', async (original) => {
  const limits = await original();
  return { ...limits, PART_LIMITS: { ...limits.PART_LIMITS } };
});

function lowerLimits(limits) {
  const before = { ...PART_LIMITS };
  Object.assign(PART_LIMITS, limits);
  onTestFinished(() => void Object.assign(PART_LIMITS, before));
}

describe('/export', () => {
  it("gives this channel's scene, or else the campaign, and nothing from between scenes", async () => {
    const { play, post, answer, parts, exported, atTable } = await openStory();
    expect((await answer('ann: /export')).text).toContain('no scene for you to read yet');
    await post('gm', 'Small talk');
    await play('gm: /scene open title:"Éowé at the ../Ford"');
    await post('gm', 'First light');
    await atTable(undefined, (table) => table.append({ kind: 'story', topic: 'weather', data: 'Rain' }));
    await play('wait 2d\ngm: /combat start fighters:"Marta, Guard 1"');
    await play(`${END_FIGHT}\ngm: /scene close`);
    await post('gm', 'Small talk');

    const [page] = await parts('ann');
    expect(page.name).toBe('longtable-eowe-at-the-ford.html');
    expect(page.text).toMatch(/First light.*7 January 2026.*A fight.*<img src="data:image\/png.*alt="[^"]*Marta/s);
    expect(page.text).toMatch(/The fight is over.*End of the scene/s);
    expect(page.text).not.toMatch(/Small talk|Rain|<nav>/);
    expect(await exported('ann', 'format:markdown')).toMatch(/The fight is over.*\n- \*\*Marta\*\* · /s);

    await play('gm: /scene open title:Mill\nin lobby\nin table\ngm: /campaign link channel:#lobby');
    expect(await exported('ann')).not.toContain('First light');
    await play('in lobby\ngm speaks ru');
    const [book] = await parts('gm');
    expect(book.name).toBe('longtable-pelican-gm.html');
    expect(book.text).toMatch(/<html lang="ru">.*Оглавление.*Глава 1.*lang="en"><p>First light.*Глава 2/s);
  });

  it('strikes through an undone move, and gives a voided roll as it now stands', async () => {
    const { play, exported, adjust, recap } = await openStory();
    await play(`
      gm: /scene open title:Ford
      ann: /roll dice:1d1+40
      ann: /undo
      gm: press "Agree"
      gm: /combat start fighters:"Marta, Guard 1"`);
    await adjust('Marta', 'Life per box', '83');
    await play('gm: /play\ngm: press "Undo"');
    const page = await exported('ann');
    expect(page).toMatch(/<s>[^\n]*41[^\n]*<\/s>.*gm agrees to the undo that ann asked for/s);
    expect(page).toMatch(/<s>[^\n]*Marta[^\n]*<\/s>/);
    expect(await recap('bob')).toMatch(/~~.*Marta.*~~/);
  });

  it("keeps users' text as text and their emphasis as emphasis, and names whoever is mentioned", async () => {
    const { play, post, exported, person, script } = await openStory();
    await play('gm: /scene open title:"<b># [t](u) `v`"');
    await post('ann', `# Title\n${MARKUP}\n- dash\n1. one\n\n    indented\n===`, { speaker: '**<i>Éowé</i>**' });
    await post(
      'ann',
      `*Softly*, **now**, <@${person('bob').id}> and <@123456789012345678>, in <#${script.channel.id}>`,
    );

    const page = await exported('bob');
    expect(page).toContain('<h1>&lt;b&gt;# [t](u) `v`</h1>');
    expect(page).toContain('<b>**&lt;i&gt;Éowé&lt;/i&gt;**</b>');
    expect(page).toContain(
      `<p># Title<br>${MARKUP.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}<br>- dash<br>1. one`,
    );
    expect(page).toContain('<em>Softly</em>, <strong>now</strong>, bob and someone, in &lt;b&gt;');

    const markdown = await exported('bob', 'format:markdown');
    expect(markdown).toContain('# \\<b\\>\\# \\[t\\](u) \\`v\\`\n');
    expect(markdown).toContain('**\\*\\*\\<i\\>Éowé\\</i\\>\\*\\***  \n\\# Title  \n\\<script\\>');
    expect(markdown).toContain('\\- dash  \n1\\. one\n\nindented  \n\\===');
    expect(markdown).toContain('*Softly*, **now**, bob and someone');
    expect(markdown).not.toMatch(/(?<!\\)[<`[]/);
  });

  it('comes in whole documents under the limit, which together hold every passage once', async () => {
    const { play, post, parts, exported, paint } = await openStory();
    const words = numbered('w', 90);
    const padded = words.map((word) => `${word} ${'ё'.repeat(150)}`);
    const portrait = await paint('Marta', 'teal');
    await play('gm: /scene open title:Ford');
    await post('ann', padded.slice(0, 50));
    await play(`
      ann: /capsule start opponent:@bob
      in "Capsule Monsters · ann"
      bob: press "Accept"
      ann: press "Play"
      ann: press "Suggested team"
      bob: /resign
      in table
      gm: press "Add to the story"
      gm: /scene open title:Mill in:#table
      in Mill`);
    await post('ann', padded.slice(50));
    const passagesIn = (text) => text.match(/^(> .*|### .*|w\d+x)/gm);
    const whole = await exported('bob', 'scene:campaign format:markdown');

    lowerLimits({ bytes: 20_000 });
    const pages = await parts('bob', 'scene:campaign');
    expect(found('w', pages.map(({ text }) => text).join(''))).toEqual(words);
    expect(pages.length).toBeGreaterThan(3);
    pages.forEach(({ name, text, note }, index) => {
      expect(name).toBe(`longtable-pelican-part-${index + 1}.html`);
      expect(text).toMatch(new RegExp(`^<!doctype html>.*>Part ${index + 1}<.*</html>\\n$`, 's'));
      expect(note.includes('the last')).toBe(index === pages.length - 1);
      expect(text.split(portrait).length - 1).toBe(found('w', text).length > 0 ? 1 : 0);
      if (!text.includes('<img')) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(20_000);
    });
    expect(pages[1].text).toContain('Chapter 1, continued');

    Object.assign(PART_LIMITS, { entries: 17 });
    const files = await parts('bob', 'scene:campaign format:markdown');
    expect(files.length).toBe(6);
    expect(files.flatMap(({ text }) => passagesIn(text))).toEqual(passagesIn(whole));
    expect(found('w', await exported('bob', 'format:markdown'))).toEqual(words.slice(50));
  });
});
