import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { Script } from '../../src/sandbox/script/script.ts';
import { Session } from '../../src/sandbox/session.ts';
import { pings, posts, texts } from '../waiting/support.ts';

const DAY = 24 * 60 * 60 * 1000;
const LINES = readFileSync('examples/three-weeks.txt', 'utf8').split(/\r?\n/);

/** For each line: what it showed, the time after it, and whether its thread was archived at each change meanwhile. */
const steps = [];

beforeAll(async () => {
  const session = await Session.start({ seed: 'example' });
  // A file's "path" is its text, so that the tests can read the exports.
  const script = new Script(session, { saveFile: (file) => new TextDecoder().decode(session.chat.read(file)) });
  const archived = [];
  session.server.world.onChange(() => archived.push(script.channel.thread?.archived));
  try {
    for (const line of LINES) {
      const events = await script.play(line);
      steps.push({ line, events, now: session.clock.now(), archived: archived.splice(0) });
    }
  } finally {
    await session.close();
  }
}, 60_000);

function indexOf(start: string) {
  const index = LINES.findIndex((line) => line.startsWith(start));
  if (index < 0) throw new Error(`No line of the example starts with ${start}`);
  return index;
}

const step = (start: string) => steps[indexOf(start)];
const between = (first: string, last: string) =>
  steps.slice(indexOf(first), indexOf(last)).flatMap(({ events }) => events);
const recapOf = (name: string) => texts(step(`${name}: /recap`).events);
const bookOf = (name: string) => step(`${name}: /export`).events[0].files[0].path;

describe('the example of a campaign in a forum', () => {
  it('lasts three weeks', () => {
    expect(steps.at(-1).now - steps[0].now).toBe(21 * DAY);
    expect(bookOf('dan')).toContain('5 – 26 January 2026');
  });

  it("keeps the split party's secret out of the others' recaps and exports", () => {
    expect(bookOf('cleo')).toMatch(/The Belfry.*I cracked it/s);
    for (const copy of [recapOf('ann'), recapOf('dan'), bookOf('ann'), bookOf('dan')]) {
      expect(copy).toContain('somebody is hammering');
      expect(copy).not.toMatch(/belfry|ladder|I cracked it|my boot/i);
    }
  });

  it('plays rounds without the absent player, and calls her again once she is back', () => {
    const absence = between('ann: /away', 'ann: /back');
    expect(texts(absence)).toMatch(/Round 1.*Round 2.*Round 3/s);
    expect(texts(absence)).not.toContain('@ann');
    expect(pings(absence)).not.toContain('ann');
    expect(posts(between('ann: /back', 'restart'))).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining('Round 1'), pings: expect.arrayContaining(['ann']) }),
    );
  });

  it('reminds the silent player once for each deadline, then tells the GM', () => {
    expect(pings(between('gm: /say text:"Far off', 'gm: /gm replace'))).toEqual(['bob', 'gm', 'bob', 'gm']);
  });

  it('gives the newcomer the character and the turn of the player who left', () => {
    expect(texts(step('dan: /inbox').events)).toContain('A post in “The Salt Marsh”');
    expect(posts(step('dan: /say').events).filter(({ seenBy }) => seenBy === 'all')).toMatchObject([
      { author: 'Ilan', text: expect.stringContaining('I follow the hammering') },
      { text: expect.stringContaining('Round 3') },
    ]);
    expect(pings(between('gm: /gm replace', 'cleo: /export'))).not.toContain('bob');
  });

  it('strikes the undone post, and leaves it out of the book', () => {
    expect(texts(step('gm: press "Undo this"').events)).toContain('~~A sea serpent');
    expect(bookOf('dan')).toContain('a tinker is polishing the bell');
    expect(bookOf('dan')).not.toContain('serpent');
  });

  it('brings back the archived thread, where play goes on', () => {
    const { archived } = step('restart');
    expect(archived).toContain(true);
    expect(archived.at(-1)).toBe(false);
    expect(step('dan: type').events).toContainEqual(expect.objectContaining({ channel: 'The Fog', author: 'Ilan' }));
  });

  it('costs nobody a turn for the downtime', () => {
    expect(posts(between('restart', 'cleo: /inbox'))).toMatchObject(
      ['dan', 'cleo'].map((name) => ({ pings: [name], text: expect.stringMatching(/still waiting.*or you pass/) })),
    );
    expect(texts(step('cleo: /say text:"I tie').events)).toMatch(/Round 1.*\n.*✅ ann +✅ cleo +⏳ dan/);
    expect(texts(step('dan: type').events)).toContain('Round 2');
  });
});
