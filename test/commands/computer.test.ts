import { describe, expect, it } from 'vitest';
import { ANN_TEAM, chooseTeam } from '../capsule/match.ts';
import { noteFor, openCampaign } from '../support/campaign.ts';
import { labels, openServer } from '../support/server.ts';

const ready = (player) => `${chooseTeam(player, ANN_TEAM)}\n${player}: press "Ready"`;
const position = (server) => server.publicMessages().findLast(({ files }) => files.length > 0);

async function againstComputer(options = '') {
  const server = await openServer();
  await server.play(`ann: /capsule start computer:easy map:canals ${options}\n${ready('ann')}`);
  return server;
}

describe('a match against the computer', () => {
  it('begins at once, and comes back to the player after each turn, with a ping', async () => {
    const server = await againstComputer();
    expect(server.publicMessages()[0].text).toContain('@ann plays **Capsule Monsters** against **Computer (easy)**');
    const shown = await server.play('ann: /capsule end');
    expect(shown.at(-1)).toMatchObject({ event: 'post', pings: ['ann'], text: expect.stringMatching(/^@ann/) });
    expect(shown.flatMap(({ pings = [] }) => pings)).toEqual(['ann']);
    await server.play('expect ann sees "**Computer (easy)** is to play."');
  });

  it('lets the player go on from the panel in which they ended their turn', async () => {
    const server = await againstComputer();
    const waiting = await server.answer('ann: /capsule end');
    const next = await server.answer(`ann: press "Play" on ${waiting.id}`);
    expect(next).toMatchObject({ event: 'edit', id: waiting.id, text: expect.stringContaining('Your turn') });
  });

  it('plays the same again from the same seed', async () => {
    const told = async () => {
      const server = await againstComputer();
      await server.play('ann: /capsule end\nann: /capsule end');
      return position(server).text;
    };
    expect(await told()).toBe(await told());
  });

  it('names the computer in the result, and starts a rematch with one press', async () => {
    const server = await againstComputer();
    await server.play('ann: /resign');
    expect(position(server).text).toContain('**Computer (easy)** wins against @ann');
    expect(await server.answer('bob: press "Rematch"')).toMatchObject(noteFor('bob', "Only this match's players"));
    await server.play('ann: press "Rematch"');
    expect(labels(position(server))).toContain('Play');
  });

  it("does not take back the computer's move", async () => {
    const server = await againstComputer();
    await server.play('ann: /capsule end');
    expect(await server.answer('ann: /undo')).toMatchObject(noteFor('ann', 'Against the computer'));
  });

  it('refuses two opponents', async () => {
    const server = await openServer();
    const answer = await server.answer('ann: /capsule start opponent:@bob computer:hard');
    expect(answer).toMatchObject(noteFor('ann', 'not both'));
  });
});

describe('/gm computer', () => {
  it("hands the GM's side to the computer, through a restart, and takes it back", async () => {
    const server = await openCampaign();
    await server.play(`gm: /capsule start opponent:@ann map:canals\nann: press "Accept"\ngm: /gm computer level:easy`);
    await server.play(`restart\n${ready('ann')}\nann: /capsule end`);
    expect(position(server).text).toMatch(/^@ann/);
    expect((await server.answer('gm: /inbox')).text).not.toContain('Capsule Monsters');

    await server.play('gm: /gm computer level:off\nann: /capsule end');
    expect(position(server).text).toMatch(/^@gm/);
  });

  it('is for a GM who has a side', async () => {
    const server = await openCampaign();
    await server.play('ann: /capsule start opponent:@bob\nbob: press "Accept"');
    expect(await server.answer('gm: /gm computer')).toMatchObject(noteFor('gm', 'no side'));
    expect(await server.answer('ann: /gm computer')).toMatchObject(noteFor('ann', 'GM'));
  });
});
