import { describe, expect, it } from 'vitest';
import { labels, openServer } from '../../support/server.ts';
import { fileWith, listOf, openMatch, openWithCards, optionsOf } from './tables.ts';

const nameIn = (label: string) => label.match(/^\w+ [A-J]/)[0];

describe('a match', () => {
  it('starts in one step against the computer, which then takes its turns', async () => {
    const { play, publicMessages } = await openServer();
    await play(`ann: /will start computer:easy
      ann: press "Play"
      ann: press "Keep this hand"
      ann: /will pass until:"Until my turn, without blocking"
      ann: /will end`);
    expect(publicMessages().at(-1).text).toMatch(/^@ann/);
    await play('expect ann sees "**Computer (easy)** calls a stone"');
  });

  it('W21 takes one visit and one ping for a turn with no answer and no block, and keeps a hand secret', async () => {
    const { play, first, second, opening } = await openMatch('Imp');
    const [card] = optionsOf(opening, 'Play a card');
    const events = await play(`${first}: press "Call a stone"
      ${first}: pick "${card}" in "Play a card"
      ${first}: pick "${nameIn(card)} 1000/300 → ${second}" in "Attack"
      ${first}: press "End turn"`);
    expect(events.flatMap(({ pings }) => pings)).toEqual([second]);
    const { text, files } = events.at(-1);
    expect(text).toContain(`@${second}, it is your turn`);
    expect(files[0].alt).toContain(`${second}: 3000 life`);
    expect(files[0].alt).toContain(`${nameIn(card)} 1000/300, rested`);
    expect(opening.files[0].alt).toContain('Your hand: Imp');
    await play('expect cleo never sees "Your hand"');
  });

  it('can be played with commands, which say why they refuse', async () => {
    const { answer, first, second, opening } = await openMatch('Imp');
    const said = async (player, command) => (await answer(`${player}: /will ${command}`)).text;
    const mine = nameIn(optionsOf(opening, 'Play a card')[0]);
    expect(await said(second, 'call')).toContain(`waiting for **${first}**`);
    expect(await said(first, 'judgment')).toContain('That costs (9)');
    expect(await said(first, 'call')).toContain('calls a stone: Ember Stone');
    expect(await said(first, 'call')).toContain('already called');
    expect(await said(first, 'play card:Dragon')).toContain('Nothing here fits “Dragon”');
    expect(await said(first, 'pass')).toContain('**/will end** ends your turn');
    expect(await said(first, 'manual')).toContain('nothing to do by hand');
    await said(first, `play card:"${mine.toLowerCase()}"`);
    await said(first, 'end');

    const [offer] = optionsOf(await answer(`${second}: suggest /will play card:imp`), 'card');
    await said(second, `play card:"${offer}"`);
    expect(await said(second, `attack attacker:imp target:"${mine}"`)).toContain('is not rested');
    await said(second, 'attack attacker:imp');
    expect(await said(first, 'block blocker:imp')).toContain(`**${mine}** is destroyed`);
    const graveyard = await answer(
      `${second}: /play\n${second}: press "Read cards"\n${second}: press "Graveyard: ${first} (1)"`,
    );
    expect(graveyard.text).toContain(`${mine} (0)`);
    expect((await answer('cleo: /board text:true')).text).toContain(`Graveyard, newest first: ${mine}`);
  });
});

describe('a card that is played by hand', () => {
  it('stops for its text, whose steps both players see and can take back', async () => {
    const { answer, play, publicMessages, first, second, opening } = await openMatch('Riddle');
    const panel = await answer(`${first}: pick "${optionsOf(opening, 'Play a card')[0]}" in "Play a card"`);
    expect(panel.text).toContain('> Each player ponders.');
    await play(`${first}: press "Damage"\n${first}: press "${second}"\n${first}: pick "700"`);
    expect(publicMessages().at(-1).text).toContain(`**${second}** takes 700 damage (**3300** life)`);
    expect((await answer(`${first}: press "Undo"`)).files[0].alt).toContain(`${second}: 4000 life`);

    // A card that has been seen cannot be unseen, so the opponent has to agree.
    await play(`${first}: /will manual step:draw\n${first}: press "${first}"\n${first}: pick "2"`);
    expect(publicMessages().at(-1).text).toContain('draws 2 cards');
    await play(`${first}: press "Undo"\n${second}: press "Agree"`);
    const after = await answer(`${first}: /play\n${first}: press "Done"`);
    expect(after.files[0].alt).toContain(`${first}: 4000 life, 5 in hand`);
    expect(labels(after)).toContain('End turn');
  });
});

describe('/will deck', () => {
  it('suggests a name, takes a pasted list, and keeps a deck until it is deleted', async () => {
    const { answer } = await openWithCards();
    const misspelt = fileWith('deck.txt', listOf('Imp').replace('Ember Stone', 'Embr Stone'));
    expect((await answer(`ann: /will deck file:<${misspelt}>`)).text).toMatch(/not saved.*Embr Stone.*Ember Stone/s);
    const saved = await answer(
      `ann: press "Import a deck"\nann: fill text:${JSON.stringify(listOf('Imp'))} name:"*Imps*"`,
    );
    expect(saved.text).toContain('**\\*Imps\\*** is saved');
    expect(saved.text).toContain('4 × Imp J');
    expect((await answer('bob: /will deck')).text).not.toContain('Imps');
    expect((await answer('in elsewhere\nann: /will start deck:imps')).text).toContain('needs cards');
    const list = await answer('ann: /will deck name:imps\nann: press "Delete"\nann: press "Yes, delete it"');
    expect(optionsOf(list, 'Look at')).toHaveLength(5);
  });

  it('lends the computer only a deck that is wholly refereed', async () => {
    const { answer, play } = await openWithCards();
    await play(`ann: /will deck file:<${fileWith('a.txt', listOf('Imp'))}> name:Imps
      ann: /will deck file:<${fileWith('b.txt', listOf('Riddle'))}> name:Riddles`);
    expect((await answer('ann: /will start computer:hard against:Riddles')).text).toContain('40 cards played by hand');
    await play('ann: /will start computer:easy against:Imps\nexpect ann sees "Computer (easy) has Old King"');
  });
});

it('/will card finds a card by either face, in any language, or offers the nearest', async () => {
  const { answer } = await openWithCards();
  const read = (name: string) => answer(`ann: /will card name:"${name}"`);
  expect((await read('young king')).files[0].alt).toMatch(/^Old King.*Young King, J-Ruler, 500\/500/);
  expect((await read('brakka embrasee')).text).toContain('Forge Chief Brakka');
  expect(optionsOf(await read('Keg Gobblin'), 'Read a card')).toContain('Keg Goblin');
  expect((await answer('ann: pick "Keg Goblin"')).text).toContain('**Explode** · When it deals battle damage');
  expect((await read('Xyzzy')).text).toContain('No card here is called “Xyzzy”');
});
