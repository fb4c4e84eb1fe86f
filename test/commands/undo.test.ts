import { describe, expect, it } from 'vitest';
import { setUp } from '../capsule/match.ts';
import { noteFor, openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';

const textsOf = ({ publicMessages }) =>
  publicMessages()
    .map(({ text }) => text)
    .join('\n');
const eoweOn = async ({ answer }) =>
  (await answer('gm: /gm screen\ngm: pick "Characters"')).text.match(/Éowé.*(Life.*)/)[1];

describe('a player who misses a roll', () => {
  it('gets it back only when the GM agrees, and the next roll is a new one', async () => {
    const server = await openCampaign();
    const { answer, play } = server;
    expect(await answer('ann: /test characteristic:Owl spirit:2 difficulty:99\nann: /undo')).toMatchObject({
      seenBy: 'all',
      pings: ['gm'],
    });
    for (const name of ['ann', 'bob'])
      expect(await answer(`${name}: press "Agree"`)).toMatchObject(noteFor(name, 'Only a GM'));
    expect(await eoweOn(server)).toContain('Spirit 5/7');

    await play('gm: press "Agree"');
    expect(await eoweOn(server)).toContain('Spirit 7/7');
    expect(textsOf(server)).toMatch(/#1\*\* ~~.*Failure.*~~ · void/);
    expect(await answer('ann: /undo')).toMatchObject(noteFor('ann', 'nothing left to undo'));
    expect((await answer('ann: /test characteristic:Owl')).text).toContain('#2');
  });

  it('takes back a post without dice at once, unless something has followed it', async () => {
    const server = await openCampaign();
    const { answer, play } = server;
    await play('gm: /scene open title:Ford\nann: /say text:"I cross."\nann: /undo');
    expect(textsOf(server)).toContain('~~I cross.~~');
    expect(await answer('ann: /say text:"I wait."\nbob: type "I go."\nann: /undo')).toMatchObject({ pings: ['gm'] });
    expect(textsOf(server)).toMatch(/^I wait\.$/m);
  });

  it('takes back a post and its dice with one request', async () => {
    const server = await openCampaign();
    await server.play('gm: /scene open title:Ford\nann: /say text:"I jump [[1d1+6]]"\nann: /undo\ngm: press "Agree"');
    expect(textsOf(server)).toMatch(/~~I jump.*\n.*#1.*Éowé.*void/);
  });

  it('has their turn back, unless another of their posts stands in the round', async () => {
    const server = await openCampaign();
    const inbox = async (lines) => (await server.answer(`${lines}\nann: /inbox`)).text;
    await server.play('gm: /scene open title:Ford\ngm: /scene round');
    const awaited = await inbox('');
    expect(await inbox('ann: type "One."\nann: type "Two."\nann: /undo')).not.toContain('#table');
    expect(textsOf(server)).toMatch(/↩️ ~~.*Éowé.*Two\.~~/);
    expect([awaited, await inbox('ann: /undo')]).toEqual(Array(2).fill(expect.stringContaining('#table')));
  });

  it('is asked again for a test that was called for', async () => {
    const { answer, play, publicMessages } = await openCampaign();
    await play('gm: /ask characteristic:Owl who:@ann\nann: press "Roll"\nann: /undo');
    const events = await play('gm: press "Agree"');
    expect(events.flatMap(({ pings }) => pings ?? [])).toEqual(['ann']);
    await answer('ann: press "Roll"');
    expect(publicMessages().find(({ text }) => text.includes('Owl')).text).toContain('#2');
  });

  it('in a fight takes back whichever came last, a post or a declaration', async () => {
    const server = await openCampaign();
    const { answer, play } = server;
    await play(`gm: /scene open title:Ford
      gm: /combat start fighters:"Éowé, White Eagle, Warden"
      ann: /combat act text:Waits.
      ann: /say text:Typo
      ann: /undo`);
    expect(textsOf(server)).toContain('~~Typo~~');
    expect((await answer('ann: /inbox')).text).not.toContain('#table');
    expect((await answer('ann: /undo\nann: /inbox')).text).toContain('#table');

    await play('ann: /combat act text:Runs.\nbob: /say text:Stop!');
    const { controls } = await answer('gm: /undo');
    expect(controls[0].options.slice(0, 2)).toEqual([expect.stringContaining('Stop!'), expect.stringContaining('ann')]);
    await play('gm: pick "2."\ngm: press "Undo these 2"');
    expect(textsOf(server)).toContain('~~Stop!~~');
    expect((await answer('ann: /inbox')).text).toContain('#table');
  });

  it('keeps it where there is no GM', async () => {
    const { answer } = await openServer();
    expect(await answer('ann: /roll dice:1d20\nann: /undo')).toMatchObject(noteFor('ann', 'outside a campaign stands'));
  });
});

describe("the GM's undo", () => {
  it('in a scene lists points, shows what will be lost, then restores figures and strikes messages', async () => {
    const server = await openCampaign();
    const { answer, play } = server;
    await play(`gm: /scene open title:Ford
      bob: /roll dice:1d1+10
      gm: /gm adjust name:Éowé figure:life value:-6
      ann: /test characteristic:Owl spirit:3`);
    const list = await answer('gm: /undo');
    expect(list.controls[0].options).toEqual(
      [/^1\. #2 Éowé/, /^2\. .*Life 16 → 10/, /^3\. #1 .*11$/].map((each) => expect.stringMatching(each)),
    );

    const preview = await answer('gm: pick "2."');
    expect(preview.text).toMatch(/will be lost.*\n.*Life 16 → 10.*\n.*#2[^\n]*$/);
    expect(await eoweOn(server)).toBe('Life 10/16 · Spirit 4/7');
    await play('gm: press "Undo these 2"');
    expect(await eoweOn(server)).toBe('Life 16/16 · Spirit 7/7');
    expect(textsOf(server)).toMatch(/#1\*\* 🎲.*\n~~.*Life 16.*~~\n\*\*#2\*\* ~~.*\n.*@gm undoes the last 2/);
  });

  it('changes nothing if something has happened since the list was made', async () => {
    const { answer } = await openCampaign();
    await answer('ann: /roll dice:1d6\ngm: /undo\ngm: pick "1."\nbob: /roll dice:1d6');
    expect(await answer('gm: press "Undo this"')).toMatchObject(noteFor('gm', 'Something has happened'));
  });

  it("in a game goes back across turns, strikes the earlier turn's message, and shows the GM no secret", async () => {
    const server = await setUp(await openCampaign());
    const { answer, play, publicMessages } = server;
    await play(
      'ann: /capsule summon piece:c2\nann: /capsule move piece:c2 to:c4\nann: /capsule end\nbob: /capsule summon piece:c7',
    );
    const earlier = publicMessages().at(-2);
    const events = await play('gm: /undo\ngm: pick "3."\ngm: press "Undo these 3"');

    expect(events.at(-1)).toMatchObject({
      event: 'post',
      pings: ['ann'],
      text: expect.stringContaining('GM undoes the last 3'),
    });
    const struck = publicMessages().find(({ id }) => id === earlier.id);
    expect(struck.text).toMatch(/- 🔵 \*\*Ember Imp\*\* is summoned on c2\.\n- ~~.*c2 → c4\.~~$/);
    expect([struck.files, struck.controls]).toEqual([earlier.files, earlier.controls]);
    expect((await answer('ann: /play')).text).toContain('with 90 AP');
    await play('expect gm never sees "Dew Frog"');
  });

  it("can stand in for an opponent's consent, but not from a GM who plays in the match", async () => {
    const { answer, play } = await setUp(await openCampaign());
    await play('ann: /capsule summon piece:c2\nbob: /undo\ngm: press "Agree"');
    expect((await answer('ann: /play')).text).toContain('with 100 AP');

    await play('ann: /capsule summon piece:c2\ngm: /campaign gm who:@bob');
    expect(await answer('bob: /undo')).toMatchObject({ seenBy: 'all', pings: ['ann'] });
    expect((await answer('bob: press "Agree"')).text).toContain('The other player has to answer');
  });
});
