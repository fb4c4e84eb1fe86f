import { describe, expect, it } from 'vitest';
import { noteFor, openCampaign } from '../support/campaign.ts';
import { labels, openServer } from '../support/server.ts';
import { adjusting, annToAct, BOTH_ATTACK, challenge } from './table.ts';

const position = (server) => server.publicMessages().at(-1).text;

describe('a duellist', () => {
  it('reads each deed’s cost and chance on its button, and can give it a line', async () => {
    const server = await annToAct();
    expect(labels(await server.answer('ann: press "Play"')).slice(0, 5)).toEqual([
      'Attack · 3 seg. · 100%',
      'Needle · 2 seg. · 87%',
      'Cut · 4 seg. · 1%',
      'Tire · 3 seg. · 75%',
      'Wound · 3 seg. · 75%',
    ]);
    await server.play('ann: press "Add a line"\nann: fill text:"En *garde*, @everyone"\nrestart\nann: press "Attack"');
    expect(position(server)).toMatch(/Isaure\*\*: \+2 boxes \(2\/20\).*\n> En \\\*garde\\\*, @everyone/);
    expect(await server.answer('ann: /petal cut')).toMatchObject(noteFor('ann', '**Isaure** is to act'));
    await server.play('gm: /petal attack text:"She bows."\nexpect ann sees "She bows."\nann: /petal attack');
    expect(position(server)).not.toContain('garde');
  });

  it('P16 is asked before a strike that could kill, and keeps the line meanwhile', async () => {
    const server = await annToAct();
    const question = await server.answer(`${adjusting('Isaure · Wounds', 4)}\nann: /petal wound text:"Enough!"`);
    expect(question).toMatchObject(noteFor('ann', 'the killer loses'));
    await server.play('expect bob never sees "Enough!"\nann: press "Strike anyway"\nexpect bob sees "Enough!"');
  });

  it('P17 may yield, and loses', async () => {
    const server = await annToAct();
    await server.play('ann: /resign');
    expect(position(server)).toContain('@gm wins against @ann');
  });

  it('P5 leaves the duel to a plan against the computer, which nobody else hears of', async () => {
    const server = await openServer();
    await server.play('ann: /petal start computer:easy\nann: /play\nann: pick "Come what may: 15"');
    expect(position(server)).toContain('the petal is cut');
    await server.play('expect bob never sees "Come what may"\nexpect ann never sees "Luck"');
  });

  it('meets another player with no Storyteller, and neither sees a hidden power', async () => {
    const { play, answer } = await openServer();
    await play('ann: /petal start opponent:@bob duellist:Aurore\nbob: press "Accept"\nann: /play\nbob: /play');
    expect((await answer('ann: /petal reveal')).text).toContain("Only this duel's Storyteller");
    await play('expect ann never sees "First Light"\nexpect bob never sees "First Light"');
  });
});

describe('a bystander', () => {
  it('P8 joins with one press, is called when the power fires, and loses the moment after a quarter of the pace', async () => {
    const server = await annToAct('duel:3 pace:8');
    const events = await server.play(`bob: press "Stand by"\n${BOTH_ATTACK}`);
    expect(events.at(-1)).toMatchObject({ pings: ['bob'], text: expect.stringContaining('**3 segments** to share') });
    await server.play('restart\nwait 119m\nexpect ann never sees "moment has passed"\nwait 1m');
    expect(position(server)).toMatch(/^🌹 @ann.*moment has passed/s);
  });

  it('P9 acts by command in any language, and in words on which the Storyteller rules', async () => {
    const server = await annToAct('duel:3');
    await server.play(
      `bob: press "Stand by"\n${BOTH_ATTACK}\nbob: /petal interact how:"encourager aurore" text:"Bravo!"`,
    );
    expect(position(server)).toMatch(/Aurore\*\*: \+1 die on the next test\.\n> Bravo!/);
    expect((await server.answer('bob: /petal interact how:distract')).text).toContain('Distract 🔵 Aurore / Distract');
    await server.play('bob: /petal interact text:"I ring the bell." cost:2');
    expect((await server.answer('gm: /play')).text).toContain('> I ring the bell.');
    await server.play('gm: pick "Isaure: +1 fatigue"');
    expect(position(server)).toContain('The Storyteller rules (**bob**). 🔶 **Isaure**: +1 fatigue.');
  });

  it('P8 queues in secret, and is then not waited for', async () => {
    const server = await annToAct('duel:4');
    await server.play('bob: press "Stand by"\nbob: press "Do something else"\nbob: fill text:"I faint."');
    await server.play(`ann: /play\nann: /recap\nexpect ann never sees "I faint."\n${BOTH_ATTACK}`);
    expect(position(server)).toMatch(/^🌹 @ann.*I faint\./s);
    expect((await server.answer('bob: /play\nbob: press "Only watch"')).text).toContain('does not wait for you');
    await server.play(BOTH_ATTACK);
    expect(position(server)).toMatch(/^🌹 @ann.*Segment 6.*\n.*fires \*\*a second time/s);
  });
});

describe('the Storyteller', () => {
  it('P3 is told of three failures running, and reveals a power with a line', async () => {
    const server = await annToAct();
    await server.play(`${adjusting('Isaure · Segments', '+12')}\nann: /petal cut\nann: /petal cut`);
    expect((await server.answer('gm: /play')).text).not.toContain('rolls running');
    expect((await server.answer('ann: /petal cut\ngm: /play')).text).toContain('has failed 3 rolls running');
    await server.play('expect ann never sees "First Light"\ngm: /petal reveal text:"Dawn breaks."');
    await server.play('gm: press "Reveal for 🔵 Aurore"');
    expect(position(server)).toMatch(/\*\*First Light\*\*.*\+4 boxes.*price.*\+2 fatigue\.\n> Dawn breaks\./);
  });

  it('P17 adjusts, is told of a bad figure, moves on, and ends the duel', async () => {
    const server = await annToAct('duel:3');
    expect((await server.answer(adjusting('Aurore · Gauge', 'lots'))).text).toContain('“lots” is not a figure');
    expect((await server.answer(adjusting('Aurore · Gauge', 21))).text).toContain('from 0 to 20');
    expect((await server.answer(adjusting('Aurore · Gauge', 20))).text).toContain('A cut is now **certain**');
    await server.play('bob: press "Stand by"\nann: /petal attack\ngm: /petal tire\ngm: press "Move on"');
    expect(position(server)).toMatch(/^🌹 @ann.*moves on/s);
    await server.play('gm: press "End"\ngm: press "Aurore wins"');
    expect(position(server)).toContain('@ann wins against @gm: the Storyteller ended the duel');
  });

  it('leaves the NPC to act by itself, and takes it back', async () => {
    const server = await annToAct();
    const events = await server.play('gm: /play\ngm: press "Let the NPC act"\nann: /petal attack\nann: /petal attack');
    expect(events.flatMap(({ pings }) => pings)).not.toContain('gm');
    await server.play('gm: /play\ngm: press "Take over"\nann: /petal cut');
    expect(position(server)).toMatch(/^🌹 @gm/);
  });

  it('finds her secrets beneath the news, however much she has missed', async () => {
    const server = await annToAct('duel:4');
    const speech = `ann: /petal special text:"${'Words. '.repeat(40)}"\n`;
    await server.play(`${adjusting('Isaure · Segments', '+12')}\n${speech.repeat(7)}`);
    const { text } = await server.answer('gm: /play');
    expect(text).toMatch(/- …\n.*Words.*Deep Roots\*\*\n.*segments spent$/s);
  });

  it('hands the NPC to the computer, and keeps her own panel', async () => {
    const server = await openCampaign();
    await server.play(challenge());
    await server.play('gm: /gm computer level:easy\nann: /petal attack');
    expect(position(server)).toMatch(/^🌹 @ann/);
    expect((await server.answer('gm: /play')).text).toContain('Luck');
  });
});

describe('in a campaign', () => {
  it('P1 asks a character once for its weapon and figures', async () => {
    const { play, answer } = await openCampaign();
    await play(`gm: /petal start opponent:@ann
      ann: press "Accept as"
      ann: pick "Éowé"
      ann: press "Make a duellist"
      ann: pick "Moon Fan"
      ann: fill virtue:6 attack:5
      ann: pick "Éowé"
      ann: /resign
      gm: /petal start opponent:@ann
      ann: press "Accept"`);
    expect((await answer('ann: /play')).text).toMatch(/\*\*Éowé\*\*, it is your turn.*Dance 11d6/s);
    await play('ann: suggest /petal start npc:""\nexpect ann never sees "Warden"');
  });

  it('P6 counts the duels that were won or lost against NPCs, and lets the GM set the count', async () => {
    const server = await openCampaign();
    const duelAfter = async (lines) => {
      await server.play(`${lines}\n${challenge()}`);
      return position(server).match(/(\w+) duel ·/)[1];
    };
    expect(await duelAfter('ann: /petal start opponent:@bob\nbob: press "Accept"\nbob: /resign')).toBe('First');
    expect(await duelAfter('ann: /resign')).toBe('Second');
    expect(await duelAfter('gm: /play\ngm: press "End"\ngm: press "No winner"')).toBe('Second');
    expect(await duelAfter('ann: /resign\ngm: /petal story finished:7')).toBe('Fourth');
    expect((await server.answer('ann: /petal story finished:0')).text).not.toContain('The story has');
  });

  it('has a rematch between the same duellists, which a bystander cannot call', async () => {
    const server = await openCampaign();
    await server.play(`${challenge()}\nbob: press "Stand by"`);
    expect((await server.answer('bob: /resign')).seenBy).toEqual(['bob']);
    await server.play('ann: /resign\nbob: press "Rematch"\ngm: press "Rematch"');
    expect(position(server)).not.toContain('The bells ring');
    await server.play('ann: press "Rematch"');
    expect(position(server)).toMatch(/Second duel.*\*\*Aurore\*\* .* challenges 🔶 \*\*Isaure/s);
    expect((await server.answer('gm: /play')).text).toContain('**0/6** Luck');
  });

  it('makes the GM the Storyteller of two players, and lets no player take the NPC', async () => {
    const { play, answer } = await openCampaign();
    expect((await answer('ann: /petal start opponent:@bob npc:Octave')).text).toContain('only a GM or the computer');
    await play('ann: /petal start opponent:@bob duellist:Aurore\nbob: press "Accept"');
    const { text } = await answer('gm: /play');
    expect([text.includes('First Light'), text.includes('Luck')]).toEqual([true, false]);
  });
});
