import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/engine/names.ts';
import { annToPlay } from '../capsule/match.ts';
import { labels, openServer } from '../support/server.ts';

describe('/help', () => {
  it('starts from what this user can do here, now', async () => {
    const { answer } = await annToPlay();
    const helpFor = async (name) => (await answer(`${name}: /help`)).text;
    expect(await helpFor('ann')).toContain('is waiting for you');
    expect(await helpFor('bob')).toContain('is waiting for @ann');
    expect(await helpFor('eve')).toContain('is being played here');

    const elsewhere = await answer('in lounge\nann: /help');
    expect(elsewhere.text).toMatch(/No match is being played.*\nYou are awaited in #table/);
    expect((await answer('ann: press "Capsule Monsters"\nann: press "Anyone"\nbob: /help')).text).toContain(
      'A challenge is open to you',
    );
  });

  it('starts a game against the computer by presses alone', async () => {
    const { answer, play } = await openServer();
    const asked = await answer('ann: /help\nann: press "Capsule Monsters"');
    expect(asked.seenBy).toEqual(['ann']);
    expect(labels(asked)).toEqual(['Anyone here', 'Computer (easy)', 'Computer (hard)', 'Rules']);
    expect((await play('ann: press "Computer (easy)"'))[0].text).toMatch(/@ann plays .*against .*Computer \(easy\)/);
  });

  it('gives a newcomer a button that makes their character, as their welcome does', async () => {
    const { answer } = await openServer();
    const welcome = await answer('gm: /campaign create name:Pelican\ngm: /campaign invite who:@ann');
    const start = await answer(`ann: press "Make a character" on ${welcome.id}`);
    expect(start.seenBy).toEqual(['ann']);
    expect(labels(start)).toContain('Step by step');
    expect(labels(await answer('ann: /help'))).toContain('Make a character');
    expect(labels(await answer('ann: /sheet create name:Mara\nann: /help'))).not.toContain('Make a character');
  });

  it("takes a campaign's GM and its players a step at a time", async () => {
    const { answer } = await openServer();
    const helpAfter = async (lines, name) => (await answer(`${lines}\n${name}: /help`)).text;
    expect(await helpAfter('gm: /campaign create name:Pelican', 'gm')).toContain('/campaign invite');
    expect(labels(await answer('gm: /help'))).toContain('Invite players');
    expect(labels(await answer('ann: /help'))).toContain('Join');
    expect(await helpAfter('gm: /campaign invite who:@ann', 'ann')).toContain('/sheet create');
    expect(await helpAfter('ann: /sheet create name:Mara', 'gm')).toContain('/scene open');
    expect(await helpAfter('gm: /scene open title:Ford', 'ann')).toContain('nothing here is waiting for you');
    expect(await helpAfter('gm: /scene round', 'ann')).toContain('Something is waiting for you here');
  });

  it('explains any command by its name, in any language', async () => {
    const { answer } = await openServer();
    expect((await answer('ann: /help topic:/сцена')).text).toContain('**/scene round** · GM: have everyone');
    expect((await answer('in @ann\nann: /help topic:roll')).text).toContain('**secret** · Who sees');
  });

  it('says so when there is no such topic, and suggests topics from any language', async () => {
    const { answer } = await openServer();
    expect((await answer('ann: /help topic:"**nothing**"')).text).toContain('no page about “\\*\\*nothing\\*\\*”');
    expect((await answer('ann: suggest /help topic:ЯЗЫК')).controls[0].options).toEqual(['Languages']);
  });
});

describe('/help and /rules', () => {
  it.each(LANGUAGES)('show every page privately and whole, in %s', async (language) => {
    const { answer, person, panel, play } = await openServer();
    await play(`ann speaks ${language}`);
    for (const command of ['/help', '/rules game:capsule']) {
      const menu = (await answer(`ann: ${command}`)).controls.at(-1);
      for (const title of menu.options) {
        const { message } = await person('ann').pick(panel('ann'), menu.label, [title]);
        expect(message).toMatchObject({ seenBy: ['ann'], text: expect.stringContaining(`### ${title}\n`) });
        expect(message.text).not.toMatch(/…$/);
      }
    }
  });

  it('ask for the game with a menu when it is left out', async () => {
    const { answer } = await openServer();
    expect((await answer('ann: /rules\nann: pick "Capsule Monsters"')).text).toContain('The basics');
    expect((await answer('ann: /rules topic:terrain')).text).toContain('Whirlpool');
  });
});

describe('/play', () => {
  it('puts what I missed on top, and only until I act', async () => {
    const { answer } = await annToPlay();
    const { text } = await answer('ann: /capsule summon piece:c2\nann: /capsule end\nbob: /play');
    expect(text).toMatch(/^\*\*Since you last played\*\*\n.*Ember Imp.*\n.*ends the turn\.\n\n\*\*Your turn/);
    expect((await answer('bob: /capsule summon piece:c7\nbob: /play')).text).toMatch(/^\*\*Your turn/);
  });

  it('offers a challenge that waits on me, and shows a passer-by the board without controls to play', async () => {
    const { answer } = await openServer();
    expect(labels(await answer('ann: /capsule start opponent:@bob\nbob: /play'))).toContain('Accept');
    const watching = await answer('bob: press "Accept"\neve: press "Play"');
    expect(watching).toMatchObject({ seenBy: ['eve'], files: [expect.anything()], controls: [{ label: 'Rules' }] });
  });
});
