import { describe, expect, it } from 'vitest';
import { noteFor, openCampaign } from '../support/campaign.ts';
import { labels } from '../support/server.ts';

const totalIn = (text: string, name = '') => Number(text.match(new RegExp(`${name}.*?= \\*\\*(-?\\d+)\\*\\*`))[1]);
const spiritOf = async ({ answer }, name: string) =>
  Number((await answer('gm: /gm screen\ngm: pick "Characters"')).text.match(new RegExp(`${name}.*Spirit (\\d+)`))[1]);

describe('/test', () => {
  it('Y5 Y6 Y7 prints its formula, dice, modifiers, margin and post, and spends the Spirit', async () => {
    const server = await openCampaign();
    const { text, pings } = await server.answer(
      'ann: /test characteristic:Owl skill:pistage difficulty:difficile spirit:2 speciality:forests text:"*She kneels.* @everyone"',
    );
    const dice = text
      .match(/3d10 \((.*?)\) \+ 3 Owl \+ 2 Forests \+ 2 Spirit/)[1]
      .split(/, |\+/)
      .map(Number);
    const total = dice.reduce((a, b) => a + b) + 7;

    expect(totalIn(text, 'Éowé\\*\\* · Owl \\+ Tracking')).toBe(total);
    expect(text).toContain(total > 15 ? `**Success** by ${total - 15}, against 15 (hard)` : '**Failure**');
    expect([text.split('\n').at(-1), pings]).toEqual(['> \\*She kneels.\\* @everyone', []]);
    expect(await spiritOf(server, 'Éowé')).toBe(5);
  });

  it('Y2 asks a slip back, once, keeping the post, and says when a skill counts as 0', async () => {
    const { answer } = await openCampaign();
    const question = await answer('ann: /test characteristic:Coyote skill:Brwal text:"A swing."');
    expect([question.seenBy, labels(question)]).toEqual([['ann'], ['Brawl', 'Roll “Brwal” at 0']]);
    expect((await answer('ann: press "Brawl"')).text).toMatch(
      /^\*\*#1\*\*.*Coyote \+ Brawl.*\n-# 2d10.*\n> A swing\.$/,
    );
    expect(await answer('ann: press "Brawl"')).toMatchObject(noteFor('ann', 'has been rolled'));
    expect((await answer('ann: /test characteristic:Coyote skill:Juggling')).text).toContain(
      'Juggling is not on the sheet',
    );
  });

  it('refuses with the cause, rolls nothing, and hands the post back', async () => {
    const { answer } = await openCampaign();
    const refusals = {
      'spirit:8': 'with only 7 left',
      'speciality:Caves': 'no speciality “Caves”',
      'difficulty:tricky': 'is not a difficulty',
      'modifier:5': 'Only a GM gives a modifier',
      'as:"White Eagle"': 'not your character',
      'as:Warden': 'no character called',
      'against:Éowé': 'cannot oppose itself',
    };
    for (const [option, reason] of Object.entries(refusals)) {
      const note = await answer(`ann: /test characteristic:Owl ${option} text:"My long post."`);
      expect(note).toMatchObject(noteFor('ann', reason));
      expect(note.text).toMatch(/\nMy long post\.$/);
    }
    expect((await answer('ann: /rolls')).text).toContain('no such rolls');
  });

  it("Y5 Y7 opposes two characters, and shows players only an NPC's total", async () => {
    const { answer, play } = await openCampaign();
    const { text } = await answer('gm: /test characteristic:Bear skill:Brawl as:Warden against:eowe modifier:-1');
    const [warden, eowe] = [totalIn(text, 'Warden'), totalIn(text, 'Éowé')];
    expect(text).toContain(
      warden === eowe ? 'A tie' : `**${warden > eowe ? 'Warden' : 'Éowé'}** wins by ${Math.abs(warden - eowe)}`,
    );
    expect(text.match(/\d+d10/g)).toEqual(['2d10']);
    expect((await answer('gm: press "Show"')).text).toMatch(/5d10 .* \+ 3 Bear − 1 GM/);
    await play('ann: press "Show"\nann: suggest /test characteristic:Owl against:""\nexpect ann never sees "5d10"');
  });

  it("made in secret by the GM as a player's character is hidden from that player too", async () => {
    const { play } = await openCampaign();
    await play(
      'gm: /test characteristic:Owl as:Éowé secret:gm\nann: press "Show"\nann: /rolls\nexpect ann never sees "Owl"',
    );
    await play('expect ann sees "not yours to see"\nexpect gm sees "+ 3 Owl"');
  });

  it('spends the last point of Spirit once, when it is spent in two channels at once', async () => {
    const server = await openCampaign();
    const { play, person, session } = server;
    await play('gm: /gm adjust name:Éowé figure:Spirit value:1\nin second\ngm: /campaign link');
    const channels = ['table', 'second'].map((name) => session.chat.channel(name));
    const answers = await Promise.all(
      channels.map((channel) => person('ann').run(channel, 'test', { characteristic: 'owl', spirit: 1 })),
    );
    await session.settle();

    expect(answers.map(({ message }) => /\+ 1 Spirit/.test(message.text)).sort()).toEqual([false, true]);
    expect(await spiritOf(server, 'Éowé')).toBe(0);
  });
});

describe('/ask', () => {
  it('pings the party once, gathers answers made at the same instant in one message, then tells the GM', async () => {
    const { play, person, newest, session, publicMessages, answer } = await openCampaign();
    const [, call] = await play('gm: /ask characteristic:Owl skill:Tracking difficulty:10 modifier:2');
    expect(call).toMatchObject({
      pings: ['ann', 'bob'],
      text: expect.stringContaining('difficulty 10 (ordinary) · +2'),
    });
    expect(labels(call)).toEqual(['Roll', 'Roll with…']);
    expect(await answer('eve: press "Roll"')).toMatchObject(
      noteFor('eve', 'asked of someone else, so nothing changed'),
    );

    const card = newest('ann');
    await Promise.all(['ann', 'ann', 'bob'].map((name) => person(name).press(card, 'Roll')));
    await session.settle();
    const [gathered, notice] = publicMessages().slice(-2);
    expect([gathered.id, gathered.controls]).toEqual([card.id, []]);
    expect(gathered.text.match(/\+ 2 GM/g)).toHaveLength(2);
    expect(notice).toMatchObject({ mentioned: ['gm'], text: expect.stringContaining('everyone has answered') });
    expect((await answer('ann: /rolls')).text.match(/#\d/g)).toEqual(['#1', '#2']);
  });

  it('hides the difficulty and the margin, and takes Spirit, a speciality and a post with Roll with…', async () => {
    const { play, answer, publicMessages } = await openCampaign();
    await play(`gm: /ask characteristic:Owl who:@ann difficulty:137 secret:difficulty
      restart
      ann: /play
      ann: press "Roll with…"
      ann: fill spirit:"+3" speciality:Forests text:"She squints."
      ann: /rolls
      ann: press "Show"
      expect ann never sees "137"`);
    expect(publicMessages().at(-2).text).toMatch(/❌ \*\*Failure\*\*\n.*2 Forests \+ 3 Spirit.*\n> She squints\.$/);
    expect((await answer('gm: press "Show"')).text).toContain('against 137');
  });

  it.each([
    ['gm', true],
    ['blind', false],
  ])('with secret:%s shows a player their own result: %s, and never another’s', async (secret, seesOwn) => {
    const { play, answer } = await openCampaign();
    await play(`gm: /ask characteristic:Owl secret:${secret}\nbob: press "Roll"\nann: press "Roll"\nann: press "Show"`);
    await play(`expect ann never sees "+ 1 Owl"\nexpect ann ${seesOwn ? '' : 'never '}sees "+ 3 Owl"`);
    expect((await answer('gm: press "Show"')).text.match(/\+ \d Owl/g)).toEqual(['+ 3 Owl', '+ 1 Owl']);
  });

  it('lets the GM roll for someone, or move past them', async () => {
    const { play, answer, publicMessages } = await openCampaign();
    await play('gm: /ask characteristic:Owl\ngm: press "Roll"\ngm: pick "Éowé"');
    const card = publicMessages().at(-1);
    expect(await answer('bob: /gm skip')).toMatchObject(noteFor('bob', 'Only a GM'));
    expect((await answer('gm: /gm skip who:@bob')).text).toContain('White Eagle');
    expect(publicMessages().find(({ id }) => id === card.id).text).toMatch(
      /#1.*Éowé.*\n.*\n.*moved past \*\*White Eagle/,
    );
    expect(await answer('gm: /ask characteristic:Owl skill:Trackin')).toMatchObject(
      noteFor('gm', 'Did you mean **Tracking**?'),
    );
  });
});

describe('Correct', () => {
  it('keeps the dice, changes the modifier and the difficulty, and rewrites the result', async () => {
    const { play, answer, publicMessages } = await openCampaign();
    const { id, text } = await answer('ann: /test characteristic:Owl difficulty:100');
    expect(await answer(`ann: menu "Correct" on ${id}`)).toMatchObject(noteFor('ann', 'Only a GM'));
    const events = await play(`gm: menu "Correct" on ${id}\ngm: press "Change…"\ngm: fill modifier:"−2" difficulty:1`);

    const rewritten = publicMessages().find(({ number }) => String(number) === id).text;
    expect(totalIn(rewritten)).toBe(totalIn(text) - 2);
    expect(rewritten).toContain(text.match(/1d10 \(.*?\)/)[0]);
    expect(rewritten).toMatch(/Success.*corrected by the GM/);
    expect(events.at(-1)).toMatchObject({ seenBy: 'all', text: expect.stringContaining('@gm corrects roll 1') });
  });

  it('voids a test and gives its Spirit back, once', async () => {
    const server = await openCampaign();
    const { play, answer, person, panel, session } = server;
    const { id } = await answer('ann: /test characteristic:Owl spirit:3');
    await play(`ann: /test characteristic:Owl spirit:1\ngm: menu "Correct" on ${id}`);
    const offer = panel('gm');
    await Promise.all([1, 2].map(() => person('gm').press(offer, 'Void it')));
    await session.settle();

    expect(await spiritOf(server, 'Éowé')).toBe(6);
    expect((await answer('bob: /rolls')).text).toMatch(/#1\*\* ~~.*~~ · void/);
  });

  it("finds no result in a user's own message", async () => {
    const { answer } = await openCampaign();
    const { id } = await answer('ann: /roll dice:1d6\nann: type "**#1** mine"');
    expect(await answer(`gm: menu "Correct" on ${id}`)).toMatchObject(noteFor('gm', 'holds no result'));
  });
});
