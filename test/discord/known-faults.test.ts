/** Kinds of fault that bots like this one have had, each tried through discord.js. */
import { describe, expect, it } from 'vitest';
import { ANN_TEAM, annToPlay, BOB_TEAM, challenge, chooseTeam, setUp } from '../capsule/match.ts';
import { labels, openServer } from '../support/server.ts';

const count = (messages, text) =>
  messages.map((message) => message.text.split(text).length - 1).reduce((a, b) => a + b);

describe('mentions', () => {
  it('in a name notify nobody, and a turn notice pings its player alone', async () => {
    const server = await openServer();
    const { session, person, play } = server;
    const role = session.admin.setRole('Knights', [], [person('eve')]);
    session.admin.rename(person('ann'), `@everyone <@&${role.id}>`);
    session.admin.rename(person('bob'), `@here <@${person('eve').id}>`);
    await setUp(server);

    const events = await play('ann: /capsule summon piece:c2\nann: /capsule end\nbob: /capsule end');
    expect(events.map(({ pings }) => pings).filter(({ length }) => length > 0)).toEqual([['bob'], ['ann']]);
    expect(new Set(server.publicMessages().flatMap(({ mentioned }) => mentioned))).toEqual(new Set(['ann', 'bob']));
  });
});

describe('markup', () => {
  it.each(['**bold**', '`tick', '# big', '[a](b)', '<script>'])('in the name %s is shown as typed', async (name) => {
    const server = await openServer();
    server.session.admin.rename(server.person('ann'), name);
    await setUp(server);
    const [, position] = await server.play('ann: /capsule end');

    expect(position.text).not.toContain(`**${name}**`);
    expect(position.text.replaceAll('\\', '')).toContain(`**${name}** ends the turn`);
    expect(position.files[0].alt).toContain(`${name} (100 AP)`);
  });
});

describe('accents', () => {
  it.each(['rainette de rosee', 'RAINETTE DE ROSÉE', 'Rainette de rose\u0301e', 'rana del rocio', 'квакша'])(
    'do not matter: %s is the Dew Frog',
    async (typed) => {
      const { answer } = await annToPlay();
      expect((await answer(`ann: /capsule summon piece:"${typed}"`)).text).toContain('**Dew Frog** is summoned on d2');
    },
  );
});

describe('races', () => {
  it('keep both set-ups that are sent at the same instant, and start the game once', async () => {
    const { play, person, panel, session, publicMessages, answer } = await openServer();
    await play([challenge(), chooseTeam('ann', ANN_TEAM), chooseTeam('bob', BOB_TEAM)].join('\n'));
    await Promise.all(['ann', 'bob'].map((name) => person(name).press(panel(name), 'Ready')));
    await session.settle();

    expect(count(publicMessages(), 'wins the toss')).toBe(1);
    expect((await answer('ann: /board text:true')).text).toContain('c2 Ember Imp');
    expect((await answer('bob: /board text:true')).text).toContain('c7 Tin Sentry');
  });

  it('give an open challenge to only one of two who accept at once', async () => {
    const { play, person, newest, session, publicMessages } = await openServer();
    await play('ann: /capsule start');
    const open = newest('bob');
    const answers = await Promise.all(['bob', 'eve'].map((name) => person(name).press(open, 'Accept')));
    await session.settle();

    expect(answers.filter(({ message }) => message.ephemeral && /no longer open/.test(message.text))).toHaveLength(1);
    expect(count(publicMessages(), 'choose your team')).toBe(1);
  });
});

describe('a double press', () => {
  it('makes one action, and a private note for the second', async () => {
    const { play, person, panel, session, publicMessages } = await annToPlay();
    await play('ann: /capsule summon piece:c2\nann: /capsule summon piece:d2');
    const pressed = panel('ann');
    const answers = await Promise.all([1, 2].map(() => person('ann').press(pressed, 'Undo')));
    await session.settle();

    expect(count(publicMessages(), 'takes back')).toBe(1);
    const notes = answers.filter(({ message }) => message.text.includes('out of date'));
    expect(notes.map(({ message }) => message.seenBy)).toEqual([['ann']]);
  });
});

describe('a player in two games', () => {
  it('changes only the first by pressing a button of the first', async () => {
    const server = await annToPlay();
    await server.play('ann: /play');
    const first = server.panel('ann');
    await server.play('in second');
    await setUp(server);
    await server.person('ann').press(first, 'End turn');
    await server.session.settle();

    expect((await server.answer('ann: /board')).text).toContain('@ann, it is your turn');
    expect((await server.answer('in table\nann: /board')).text).toContain('@bob, it is your turn');
  });
});

describe('a stale button', () => {
  it.each([
    ['an earlier prompt', 'ann: /capsule summon piece:c2', 'out of date'],
    ['a finished game', 'bob: /resign', 'That match is over'],
    ['the game before this one', `bob: /resign\n${challenge()}`, 'That match is over'],
  ])('of %s changes nothing, and shows the way to the current state', async (_, meanwhile, note) => {
    const { play, panel, publicMessages } = await annToPlay();
    await play('ann: /play');
    const { number } = panel('ann');
    await play(meanwhile);
    const before = publicMessages();

    const events = await play(`ann: press "End turn" on ${number}`);
    expect(events).toMatchObject([{ event: 'post', seenBy: ['ann'], text: expect.stringContaining(note) }]);
    expect(labels(events[0])).toEqual(['Play']);
    expect(publicMessages()).toEqual(before);
  });

  it('is never Play', async () => {
    const { play, publicMessages, answer } = await annToPlay();
    const oldest = publicMessages().find((message) => labels(message).includes('Play'));
    await play('ann: /capsule end\nrestart');
    expect((await answer(`bob: press "Play" on ${oldest.number}`)).text).toContain('Your turn');
  });
});

describe('undo', () => {
  it("of the other's move changes nothing until the mover agrees", async () => {
    const { play, answer } = await annToPlay();
    const request = await answer('ann: /capsule summon piece:c2\nbob: /undo');
    expect(request).toMatchObject({ seenBy: 'all', pings: ['ann'], text: expect.stringContaining('Ember Imp') });

    expect((await answer('bob: press "Agree"')).text).toContain('The other player has to answer');
    expect((await answer('eve: press "Agree"')).text).toContain("Only this match's players");
    expect((await answer('ann: /play')).text).toContain('with 90 AP');
    await play('ann: press "Agree"');
    expect((await answer('ann: /play')).text).toContain('with 100 AP');
  });

  it("of an action that learnt a secret takes the opponent's consent, and the asker is called back", async () => {
    const { play, answer } = await annToPlay();
    await play(
      'ann: /capsule summon piece:e2\nann: /capsule move piece:e2 to:h5\nann: /capsule attack piece:h5 target:f7',
    );
    expect(await answer('ann: /undo')).toMatchObject({ seenBy: 'all', pings: ['bob'] });

    const [, position] = await play('bob: press "Decline"');
    expect(position).toMatchObject({ pings: ['ann'], text: expect.stringContaining('declines to undo') });
    expect((await answer('ann: /undo')).text).toContain('has been declined');
    expect((await answer('ann: /play')).text).toContain('with 30 AP');
  });

  it('of the toss takes consent too, and a request lapses when play goes on', async () => {
    const { answer, play } = await openServer();
    await play(
      [challenge(), chooseTeam('ann', ANN_TEAM), 'ann: press "Ready"', chooseTeam('bob', BOB_TEAM)].join('\n'),
    );
    expect(await answer('bob: press "Ready"\nbob: /undo')).toMatchObject({ seenBy: 'all', pings: ['ann'] });
    expect((await answer('ann: /capsule end\nbob: /capsule end\nann: press "Agree"')).text).toContain('has moved on');
  });
});

describe('leaks', () => {
  /** All that reaches Bob and a passer-by, control ids and the bytes of pictures included. */
  async function seenByOthers(team: string[]) {
    const server = await openServer();
    const { session, play } = server;
    const seen = [];
    session.chat.subscribe((shown) => {
      if (shown.seenBy !== 'all' && shown.seenBy.includes('ann')) return;
      const files = shown.files?.map((file) => [
        file.name,
        file.alt,
        Buffer.from(session.chat.read(file)).toString('base64'),
      ]);
      seen.push([shown.text, shown.components, shown.suggestions, files]);
    });
    await play(`${challenge()}
      ${chooseTeam('ann', team)}
      ann: press "Ready"
      bob: /board text:true
      bob: /undo
      ann: press "Agree"
      ${chooseTeam('ann', team)}
      ann: press "Ready"
      ${chooseTeam('bob', BOB_TEAM)}
      bob: press "Ready"
      ann: /capsule end
      bob: /capsule summon piece:e7
      bob: /capsule move piece:e7 to:e4
      bob: suggest /capsule attack piece:e4 target:""
      bob: suggest /capsule move piece:e4 to:""
      bob: /capsule attack piece:e4 target:"Ember Imp"
      bob: /capsule attack piece:e4 target:c2
      bob: /capsule summon piece:c2
      bob: /play
      bob: press "e4"
      bob: /capsule end
      eve: /play
      eve: /board text:true
      gm: /board
      bob: /resign`);
    return seen;
  }

  it('show nothing of a closed capsule: two different teams look the same to everyone else', async () => {
    const seen = await seenByOthers(ANN_TEAM);
    expect(seen.length).toBeGreaterThan(30);
    expect(await seenByOthers(['Cinder Dragon', 'Puffcap', 'Spark Sprite', 'Tomb King'])).toEqual(seen);
  });

  it('show nothing of the seed', async () => {
    const { session, play, script, person } = await annToPlay();
    await play('ann: /play\nann: /board\nann: /undo');
    const [{ value }] = await session.store.read(session.chat.home.id, [`match/${script.channel.id}/1`]);
    const { seed } = JSON.parse(value).data.stream;
    expect(seed).toHaveLength(43);
    expect(JSON.stringify(person('ann').messages(script.channel))).not.toContain(seed.slice(0, 8));
  });
});

describe('threads', () => {
  it('that were archived are opened again for an edit', async () => {
    const server = await openServer();
    const thread = server.session.admin.addThread(server.script.channel, 'side-game');
    await server.play('in side-game');
    await setUp(server);
    // The edit is held up until the thread has been archived behind it.
    server.faults.delay({ on: /^PATCH \/channels\/\d+\/messages/ }, 300);
    await server.person('ann').run(thread, 'capsule summon', { piece: 'c2' });
    server.session.admin.setThread(thread, { archived: true });
    await server.session.settle();

    expect(count(server.publicMessages(), 'is summoned')).toBe(1);
    expect(server.session.takeProblems()).toEqual([]);
  });
});

describe('downtime', () => {
  it('keeps the move, gives one reminder, and the buttons work', async () => {
    const { play, answer } = await annToPlay();
    await play('ann: /capsule summon piece:c2');
    expect(await play('restart 30d')).toMatchObject([
      { pings: ['ann'], text: expect.stringContaining('still waiting') },
    ]);
    expect((await answer('ann: pick "c4" in "Move to"')).text).toContain('Your turn, with 80 AP');
  });
});

describe('length', () => {
  it('of a turn never loses a line: it goes on in a new message, without a ping', async () => {
    const server = await annToPlay();
    const before = server.publicMessages().length;
    const events = await server.play(Array(30).fill('ann: /capsule move piece:e1 to:d1\nann: /undo').join('\n'));

    expect(server.publicMessages().length).toBeGreaterThan(before);
    expect(count(server.publicMessages(), 'takes back')).toBe(30);
    expect(events.flatMap(({ pings }) => pings)).toEqual([]);
  });
});
