import { describe, expect, it } from 'vitest';
import { BOT_ID } from '../../src/sandbox/world/ids.ts';
import { annToPlay, challenge } from '../capsule/match.ts';
import { labels, openServer } from '../support/server.ts';

describe('a challenge', () => {
  it('pings its opponent, gives its terms, and can be accepted by nobody else', async () => {
    const { answer } = await openServer();
    const posted = await answer('ann: /capsule start opponent:@bob map:glacier attacks:paid turns:12');
    expect(posted).toMatchObject({ seenBy: 'all', pings: ['bob'] });
    expect(posted.text).toContain('The Glacier · As many attacks as AP allow · 12 turns at most');

    expect(await answer('eve: press "Accept"')).toMatchObject({
      seenBy: ['eve'],
      text: expect.stringContaining('not yours'),
    });
    expect((await answer('eve: press "Decline"')).text).toContain('not yours to answer');
    expect((await answer('ann: press "Accept"')).text).toContain('your own challenge');
    expect(await answer('bob: press "Accept"')).toMatchObject({ event: 'edit', id: posted.id, controls: [] });
  });

  it('can be declined or withdrawn', async () => {
    const { answer } = await openServer();
    expect((await answer('ann: /capsule start opponent:@bob\nbob: press "Decline"')).text).toContain('@bob declines');
    expect((await answer('ann: /capsule start\nann: press "Withdraw"')).text).toContain('@ann withdraws');
    expect((await answer('bob: /play')).text).toContain('Nothing is waiting');
  });

  it("replaces the challenger's last one, and lapses when another's is accepted", async () => {
    const { answer } = await openServer();
    const ids = [];
    for (const name of ['ann', 'eve', 'ann']) ids.push((await answer(`${name}: /capsule start`)).id);
    expect((await answer(`bob: press "Accept" on ${ids[0]}`)).text).toContain('no longer open');
    expect((await answer(`bob: press "Accept" on ${ids[2]}`)).text).toContain('begins');
    expect((await answer(`gm: press "Accept" on ${ids[1]}`)).text).toContain('no longer open');
  });

  it.each([
    ['ann: /capsule start opponent:@ann', 'cannot challenge yourself'],
    [`${challenge()}\nann: /capsule start`, 'already being played here'],
  ])('is refused privately: %s', async (lines, reason) => {
    const { answer } = await openServer();
    expect(await answer(lines)).toMatchObject({ seenBy: ['ann'], text: expect.stringContaining(reason) });
  });

  it('of a bot is refused', async () => {
    const { person, script } = await openServer();
    const { message } = await person('ann').run(script.channel, 'capsule start', { opponent: { userId: BOT_ID } });
    expect(message).toMatchObject({ seenBy: ['ann'], text: expect.stringContaining('A bot cannot accept') });
  });

  it('names the permissions that the bot lacks', async () => {
    const { answer, session, script } = await openServer();
    session.admin.overwrite(script.channel, 'bot', { deny: ['AttachFiles', 'EmbedLinks'] });
    expect((await answer('ann: /capsule start')).text).toContain('Attach Files and Embed Links');
  });

  it("is in the server's language or the one that was chosen, while panels are in each player's", async () => {
    const { answer, play, session } = await openServer();
    session.admin.setGuildLocale('fr');
    expect((await answer('bob speaks es\nann: /capsule start')).text).toContain('veut jouer');
    const [, position] = await play('ann: /capsule start language:ru\nbob: press "Принять"').then((events) =>
      events.slice(1),
    );
    expect(position.text).toContain('пора тайно выбрать');
    expect((await answer('bob: press "Играть"')).text).toContain('Elige cuatro monstruos');
  });
});

describe('the end of a match', () => {
  it('by /resign is posted with its picture and Rematch, and pings the other player', async () => {
    const { play } = await annToPlay();
    const [, result] = await play('bob: /resign');
    expect(result).toMatchObject({
      seenBy: 'all',
      pings: ['ann'],
      files: [{ alt: expect.stringContaining('ann wins') }],
    });
    expect(result.text).toContain('@ann wins against @bob: by resignation');
    expect(labels(result)).toContain('Rematch');
  });

  it('by the button asks first', async () => {
    const { answer, play } = await annToPlay();
    expect(await play('ann: press "Play"\nann: press "Resign"\nann: press "Keep playing"')).toMatchObject(
      Array(3).fill({ seenBy: ['ann'] }),
    );
    expect((await answer('ann: press "Resign"\nann: press "Yes, resign"')).text).toContain('@bob wins');
  });

  it('leads to a rematch on the same terms, once both have pressed', async () => {
    const { play, answer } = await annToPlay('map:volcano turns:6');
    await play('bob: /resign');
    expect((await answer('eve: press "Rematch"')).text).toContain("Only this match's players");
    expect(await answer('bob: press "Rematch"')).toMatchObject({
      pings: ['ann'],
      text: expect.stringContaining('6 turns'),
    });
    expect((await answer('bob: press "Rematch"')).text).toContain('already offered');

    expect((await play('ann: press "Rematch"')).at(-1).text).toContain('The Volcano · set-up');
    expect((await answer('ann: press "Rematch"')).text).toContain('Another match has been started');
  });

  it('at the turn limit can be a draw', async () => {
    const { play } = await annToPlay('map:canals turns:2');
    const events = await play('ann: /capsule end\nbob: /capsule end');
    expect(events.find(({ seenBy, text }) => seenBy === 'all' && text.includes('🤝')).text).toContain(
      '@ann and @bob draw',
    );
  });
});
