import { describe, expect, it } from 'vitest';
import { labels, openServer } from '../support/server.ts';
import { annToPlay, optionsOf } from './table.ts';

describe('a battle', () => {
  it('starts in one step against the computer, whose answer is one press away', async () => {
    const { answer } = await openServer();
    const first = await answer(`ann: /kiumbi start computer:easy against:earth
      ann: press "Play"
      ann: press "Suggested cards"`);
    expect(first.text).toContain('Your turn, with 2 mana');
    const waiting = await answer('ann: press "End turn"');
    expect(labels(waiting)).toContain('Play');
    const next = await answer(`ann: press "Play" on ${waiting.id}`);
    expect(next).toMatchObject({
      event: 'edit',
      id: waiting.id,
      text: expect.stringContaining('Since you last played'),
    });
  });

  it('K15 gives the defender blocks and their own turn in one visit, and says why each kiumbi died', async () => {
    const { answer, play, publicMessages } = await annToPlay(['Crabe', 'Poison Ivy', 'Heal']);
    await play(`ann: /kiumbi summon card:crabe portal:1
      ann: /kiumbi attack with:none
      gm: /kiumbi summon card:rocko portal:2
      gm: /kiumbi attack with:none
      ann: /play
      ann: press "Return"
      ann: press "Attack with Crabe"
      gm: /play`);
    const blocks = await answer('gm: press "Return"');
    expect(blocks.text).toMatch(/Crabe\*\* \(1\) · 1\/\d\nAs it stands, your hero takes/);
    const turn = await answer('gm: pick "Rockopendra (2)" in "Block Crabe"');
    expect(turn.text).toContain('**Round 4**: the turn of 🔶 **gm**');
    expect(optionsOf(turn, 'Choose 2 to return')).toBeDefined();
    expect(publicMessages().at(-1).text).toMatch(
      /Crabe\*\* \(1\) hits 🔶 \*\*Rockopendra\*\* \(2\) for \d \(0 left\), and takes \d \(0 left\)\. 💀 🔶 .* dies\. 💀 🔵 .* dies\./,
    );
  });

  it('K10 K26 keeps hands, portal cards and pendants from the opponent, even a GM, and from onlookers', async () => {
    const { play, panel } = await annToPlay(['Threetail', 'Crabe', 'Sleep']);
    await play(`ann: /kiumbi portal card:spike portal:4
      ann: /kiumbi attack with:none
      gm: /kiumbi attack with:none
      ann: /play
      ann: press "Return"
      ann: /kiumbi pendant card:Threetail
      gm: /play
      gm: /board text:true
      gm: /recap
      bob: /board text:true
      bob: /recap`);
    const [, condition] = /plays \*\*Threetail\*\* when (.*)\./.exec(panel('ann').text);
    expect(panel('ann').text).toContain('🔶 4 **Spike Pit**');
    await play(`expect bob sees "covers portal 🔶 4"
      expect bob sees "loads a pendant"
      expect bob never sees "${condition}"
      expect bob never sees "Rockopendra"
      expect ann never sees "Rockopendra"`);
    for (const secret of ['Threetail', 'Crabe', 'Spike Pit', 'War Totem']) {
      await play(`expect gm never sees "${secret}"\nexpect bob never sees "${secret}"`);
    }
  });

  it('plays a card that has one target at one press, and attacks with those picked in one menu', async () => {
    const { answer } = await annToPlay(['Crabe', 'Crabe, copy 2', 'Lightning'], { mana: 12 });
    expect((await answer('ann: press "Lightning → 🔶 gm"')).text).toContain('**gm** takes 3 (❤️ 13)');
    const ready = await answer('ann: press "Crabe"\nann: press "🔵 5"\nann: press "Crabe"\nann: press "🔵 2"');
    expect(labels(ready)).toContain('Attack with all 2');
    expect((await answer('ann: pick "Crabe (5)" in "Attack with some"')).text).toContain(
      'attacks with 🔵 **Crabe** (5).',
    );
  });
});

describe('the short cuts', () => {
  it('take names in any language, and ask for what is left out', async () => {
    const { answer } = await annToPlay(undefined, { mana: 12 });
    expect((await answer('ann: /kiumbi portal card:"тотем" portal:"enemy 3"')).text).toContain('portal 🔶 3');
    expect((await answer('ann: /kiumbi portal card:"Puits" portal:3')).text).toContain('portal 🔵 3');
    expect(labels(await answer('ann: /kiumbi summon card:крабе'))).toContain('🔵 3 · Healing Well');
    await answer('ann: press "🔵 1"\nann: /kiumbi summon card:Crabe portal:4');
    const offered = await answer('ann: suggest /kiumbi cast card:boost target:cr');
    expect(offered.text).toMatch(/Crabe \(1\).*Crabe \(4\)/s);
    const cast = await answer('ann: /kiumbi cast card:"Aumento de daño" target:"🔵 Crabe (4) · 1/3"');
    expect(cast.text).toContain('on 🔵 **Crabe** (4)');
    expect((await answer('ann: /kiumbi attack with:"4 1"')).text).toContain('(1) and 🔵 **Crabe** (4)');
  });

  it('are refused in private, with the reason', async () => {
    const { answer, play } = await annToPlay(['Crabe', 'Crabe, copy 2', 'Threetail'], { mana: 6 });
    await play('ann: /kiumbi summon card:Crabe portal:1');
    const refusals = {
      'ann: /kiumbi summon card:Crabe portal:1': '**Crabe** stands on portal 1',
      'ann: /kiumbi summon card:Crabe portal:9': 'There is no portal 9',
      'ann: /kiumbi summon card:Crabe portal:left': '“left” is not a portal',
      'ann: /kiumbi summon card:Crabe portal:"enemy 2"': 'your own half only',
      'ann: /kiumbi summon card:Threetail': 'and you have 4',
      'ann: /kiumbi summon card:Kraken': 'not in your hand',
      'ann: /kiumbi summon card:Crabbe': 'Try one of these: Crabe',
      'ann: /kiumbi cast card:Crabe': 'not a spell',
      'ann: /kiumbi portal card:"War Totem"': 'before any kiumbi or spell',
      'ann: /kiumbi pendant card:Crabe': 'no empty pendant',
      'ann: /kiumbi attack with:"1, 1"': 'already named',
      'ann: /kiumbi attack with:2': 'No kiumbi stands on portal 2',
      'ann: /kiumbi attack with:,': 'is no kiumbi that fits',
      'ann: /kiumbi block blocker:1': 'Nobody is attacking you',
      'gm: /kiumbi summon card:Rockopendra': 'not your turn',
    };
    for (const [line, reason] of Object.entries(refusals)) {
      expect(await answer(line), line).toMatchObject({
        seenBy: [line.split(':')[0]],
        text: expect.stringContaining(reason),
      });
    }
    const twins = await answer('ann: /kiumbi summon card:Crabe portal:2\nann: /kiumbi attack with:Crabe');
    expect(twins.text).toContain('fits Crabe (1) and Crabe (2)');
  });
});

it('has a page of /rules for each topic, and a picture of any card', async () => {
  const { answer } = await openServer();
  const topics = optionsOf(await answer('ann speaks fr\nann: /rules game:kiumbi'), '');
  const pages = [];
  for (const topic of topics) pages.push((await answer(`ann: pick "${topic}"`)).text);
  expect(pages.join()).toMatch(/Tribut de sang.*Kraken.*Boule de feu.*Besace sans fond/s);
  expect((await answer('ann: /kiumbi card name:молния')).files[0].alt).toContain('Éclair. Sort · Forêt');
});
