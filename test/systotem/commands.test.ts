import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Script } from '../../src/sandbox/script/script.ts';
import { labels, openServer } from '../support/server.ts';
import { openCampaign, pingsIn } from './campaign.ts';

const optionsOf = ({ controls }, label?) => controls.find((each) => (label ?? each.label) === each.label).options;

describe('a round', () => {
  it('pings each person once, and takes one visit from each, in the example fight', async () => {
    const { session } = await openServer({ seed: 'another' });
    const script = new Script(session, { folder: 'examples', saveFile: ({ name }) => name });
    const rounds = [];
    for (const line of readFileSync('examples/fight.txt', 'utf8').split('\n')) {
      const [, visitor] = /^(\S+): /.exec(line) ?? [];
      const visits = rounds.at(-1)?.visits;
      if (visitor && visits?.at(-1) !== visitor) visits?.push(visitor);
      const events = await script.play(line);
      const opening = events.find(({ event, seenBy, text }) => event === 'post' && seenBy === 'all' && /^⚔️/.test(text));
      if (opening) rounds.push({ number: /Round (\d)/.exec(opening.text)[1], pings: [], visits: [] });
      rounds.at(-1)?.pings.push(...pingsIn(events));
    }
    const everyone = ['ann', 'bob', 'gm', 'zoé'];
    expect(rounds).toEqual([
      { number: '1', pings: everyone, visits: ['gm', 'ann', 'bob', 'zoé'] },
      { number: '2', pings: everyone, visits: ['bob', 'zoé', 'gm', 'ann'] },
      { number: '3', pings: everyone, visits: ['zoé', 'ann', 'bob', 'gm'] },
      { number: '4', pings: ['ann', 'bob', 'gm'], visits: ['gm'] },
    ]);
  });

  it('asks what a stance leaves open, and lets a held action wait until the end', async () => {
    const { play, said, position, story, panel, adjust } = await openCampaign();
    await play('ann: /combat stance defence:ask counter:never\nann: pick "Knock-out: ask me"');
    await play('gm: /combat start fighters:"Marta, Guard 1"');
    await adjust('Marta', 'Initiative', '99');
    await play('gm: /combat attack target:Marta weapon:rifle');
    await play('gm: pick "Guard 1" in "Adjust, wake"\ngm: press "Modifier"\ngm: fill value:+50');
    await adjust('Marta', 'Life per box', '5');
    await adjust('Marta', 'Damage so far', '20');

    await play('ann: /combat hold text:"She circles."');
    expect(position().text).toContain('@ann, **Marta** is under attack');
    expect(labels(panel('ann'))).toEqual(expect.arrayContaining(['Passive', 'Active', 'Active + counter']));
    expect(await said('ann: /combat attack target:"Guard 1"')).toContain('a blow to answer first');
    expect(await said('ann: press "Passive"')).toContain('unless you spend 1 Spirit of the 5 left');
    await play('ann: press "Spend 1 Spirit"');
    expect(story()).toMatch(
      /> She circles\.\n.*waits for an opening[\s\S]*−7 life: Wounded, 13 left\. ✨ Stays standing/,
    );

    await play('gm: /combat act text:"He reloads."\nann: /combat hold');
    expect(position().text).toContain('**Round 2** · @ann, last chance for **Marta**');
    await play('ann: press "Other action"\nann: press "Pass"');
    expect(position().text).toContain('**Round 3**');
  });

  it('asks again, and hands the post back, when a target has gone; a fallback needs no asking', async () => {
    const { play, said, position, story, adjust } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Ilan, Guard 1, Guard 2"');
    await adjust('Ilan', 'Initiative', '99');
    await play(`
      ann: /combat attack target:"Guard 1" text:"For the docks!"
      bob: /combat attack target:"Guard 1" fallback:"Guard 2"
      gm: /combat remove fighter:"Guard 1"`);
    expect(pingsIn(await play('gm: press "Other action"\ngm: press "Pass"'))).toEqual(['ann']);
    expect(story()).toMatch(/\*\*Ilan\*\* \w+ \*\*Guard 2\*\*/);
    expect(story()).not.toContain('For the docks!');
    expect(position().text).toContain('Waiting for @ann to act');
    expect(await said('ann: /play')).toMatch(/is out of the fight[\s\S]*> For the docks!/);
  });
});

describe('the commands', () => {
  it('start a fight from a list of names, which is completed as it is typed', async () => {
    const { play, answer, said, position, panel } = await openCampaign();
    const suggested = async (typed) => optionsOf(await answer(`gm: suggest /combat start fighters:"${typed}"`));
    expect(await suggested('Marta, gu')).toEqual([
      'Marta, Guard ×3',
      ...[1, 2, 3].map((number) => `Marta, Guard ${number}`),
    ]);
    expect(await suggested('Guard, Ilan,')).toEqual(['Guard, Ilan, Marta']);
    expect(await said('gm: /combat start fighters:"Marta, Gaurd 1"')).toContain('Who is “Gaurd 1”?');
    expect(await said('gm: /sheet create name:Voice npc:true\ngm: /combat start fighters:Voice')).toContain(
      'no totems',
    );

    await play('gm: /combat start fighters:Guard');
    expect(panel('gm').text).toMatch(/Party\*\* · Marta and Ilan\n.*Foes\*\* · Guard 1–3/);
    await play('gm: pick "Marta" "Guard 3" in "The party"\ngm: press "Start the fight"');
    expect(position().text).toContain('**Marta** and **Guard 3** join the fight, for the party');
    expect(await said('gm: /combat start')).toContain('already being played');
    expect(await said('bob: /combat attack')).toContain('You have no character in this fight');
    expect(await said('gm: /combat add fighters:Marta')).toContain('already in this fight');

    const added = await play(`gm: /play\ngm: press "GM's panel"\ngm: press "Add fighters"
      gm: pick "Ilan" in "Their foes"\ngm: press "Send them in"`);
    expect(pingsIn(added)).toEqual(['bob']);
    expect(optionsOf(await answer('bob: /play'), 'Attack…')).toEqual(['Marta', 'Guard 3']);
    expect(await said('gm: /undo')).toContain('nothing left to undo');
  });

  it('ask in the panel for what is left out, and hand back a post that is refused', async () => {
    const { play, answer, said, story } = await openCampaign();
    expect(await said('ann: /combat attack text:"Too early."')).toMatch(/no fight in this channel.*\nToo early\./);
    await play('gm: /combat start fighters:"Marta, Ilan, Guard 1"');

    const refusals = {
      'target:Nobody': 'Nobody in this fight is called',
      'target:Marta': 'its own target',
      'weapon:wand': 'does not name one of',
      'spirit:9': 'only 5 left',
      'speciality:Juggling': 'no speciality',
      'fallback:Ilan': 'same side',
      'target:Ilan standing:true': 'same side',
    };
    for (const [options, reason] of Object.entries(refusals)) {
      expect(await said(`ann: /combat attack ${options} text:"Kept."`)).toMatch(new RegExp(`${reason}.*\nKept\\.$`));
    }
    expect(await said(`ann: /combat act text:${'a'.repeat(1001)}`)).toContain('a'.repeat(1001));

    expect(await said('ann: /combat attack target:Ilan')).toContain('Attack all the same?');
    await play('ann: /combat attack weapon:couteau spirit:2 speciality:wrestling text:"@everyone **look**"');
    expect(await said('ann: pick "Guard 1" in "Attack…"')).toContain('attack Guard 1 (Knife) · +2 Spirit · Wrestling');
    expect(await said('bob: /combat act skill:Trackin difficulty:10')).toContain('If you meant **Tracking**');
    await play('bob: pick "Tracking" in "Skill"\nbob: press "Make this test"');
    expect(optionsOf(await answer('gm: suggest /combat attack target:mar'))[0]).toMatch(/^Marta · \d+% to hit/);

    expect(pingsIn(await play('gm: /combat next'))).toEqual(['ann', 'bob', 'gm']);
    expect(story()).toContain('> @everyone \\*\\*look\\*\\*');
    expect(story()).toMatch(/-# #1\.\d · Coyote \+ Melee 3d10 \(.*\) \+ 2 Coyote \+ 2 Wrestling \+ 2 Spirit = /);
    expect(story()).toMatch(/\*\*Ilan\*\* \w+ a test .* against 10/);
  });

  it('let a player change an action, and leave a standing attack that plays every round', async () => {
    const { play, said, position } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Guard 1, Guard 2"\nann: /combat hold');
    expect(await said('ann: /combat attack target:"Guard 1" fallback:"Guard 2" weapon:punch standing:true')).toContain(
      'attack Guard 1, or else Guard 2 (Punch)',
    );
    expect(pingsIn(await play('gm: /combat next'))).toEqual(['gm']);
    await play('ann: /play\nann: press "Standing attack"\nann: press "Stop it"');
    expect(position().text).toContain('**Round 2** · Waiting for @ann and @gm');
  });

  it('offer the end first once one side is left, and ask about it with no Undo beside the answer', async () => {
    const { play, answer, panel, adjust } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Guard 1"');
    await adjust('Guard 1', 'Life', '0');
    await play('gm: /combat next\ngm: /play');
    expect(panel('gm').controls.slice(0, 2)).toMatchObject([{ label: 'End the fight' }, { label: 'Next round' }]);
    expect((await answer('gm: press "End the fight"')).controls).toMatchObject([
      { label: 'Yes, end it' },
      { label: 'Back' },
    ]);
  });

  it('keep wounds on the sheet after the fight, where concentrating heals at once', async () => {
    const { play, answer, said, position, adjust } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Guard 1"');
    await adjust('Marta', 'Life', '−11');
    expect(await said('ann: /sheet show text:true')).toContain('21/32');
    expect(await said('gm: /combat end')).toContain('End the fight?');
    expect(position().text).toContain('Round 1');
    expect(pingsIn(await play('gm: press "Yes, end it"'))).toEqual([]);
    expect(position().text).toContain('The fight is over');

    expect(await answer('ann: /combat concentrate text:"She breathes."')).toMatchObject({
      seenBy: 'all',
      text: '💚 **Marta** concentrates, and regains 3 life for 2 Spirit. Life 24/32, Spirit 3.\n> She breathes.',
    });
    expect(await said('bob: /combat concentrate')).toContain('no life to regain');
    expect(await said('bob: /combat stance as:Marta defence:passive')).toContain('not your character');
  });

  it('explain the rules, and give the tracker in words, in every language', async () => {
    const { play, answer, said } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Guard 1"');
    for (const [language, round] of Object.entries({ en: 'Round', fr: 'Round', es: 'Ronda', ru: 'Раунд' })) {
      const pages = optionsOf(await answer(`ann speaks ${language}\nann: /rules game:combat`));
      expect(pages).toHaveLength(7);
      for (const title of pages) expect(await said(`ann: pick "${title}"`)).toContain(`### ${title}`);
      expect(await said('ann: /board text:true')).toMatch(new RegExp(`${round} 1[^]*Marta[^]*32/32[^]*Guard 1`));
    }
  });
});
