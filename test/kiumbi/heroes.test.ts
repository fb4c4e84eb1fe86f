import { describe, expect, it } from 'vitest';
import { lockerOf, saveLocker } from '../../src/campaign/heroes.ts';
import { transact } from '../../src/store/transaction.ts';
import { labels, openServer } from '../support/server.ts';
import { annToPlay, opening, openTable, optionsOf } from './table.ts';

const SUMMON = 'ann: /kiumbi summon card:Crabe portal:1';

async function giveExperience({ session, script, person }, experience) {
  await transact(session.store, { scope: script.channel.guildId }, async (transaction) => {
    const locker = await lockerOf(transaction, 1, person('ann').id);
    await saveLocker(transaction, { ...locker, hero: { ...locker.hero, experience } });
  });
}

describe('K6 experience', () => {
  it('is given once, through restarts, a press that arrives twice, and attempts to end it again', async () => {
    const { answer, play, faults, publicMessages } = await annToPlay();
    await play(`${SUMMON}\nrestart\nann: /resign`);
    faults.repeatInteractions();
    await play('ann: press "Resign"');
    await play('restart 25h\nann: /undo\nann: /resign\ngm: /resign\nrestart\nwait 3d');
    expect((await answer('ann: /kiumbi hero')).text).toMatch(/Crabe ×2 · experience 1$/m);
    expect(publicMessages().filter(({ text }) => text.includes('Crabe +1, now 1'))).toHaveLength(1);
    expect((await answer('gm: /kiumbi hero')).text).toContain('Choose your hero’s faction');
  });

  it('comes from a battle that is won, adds up over a rematch, and leads to a skill that the next battle uses', async () => {
    const server = await openTable();
    const { answer, play } = server;
    const win = `${opening('bob', 'Heal', 'Indrik', 'Life Boost')}
      ${opening('ann', 'Crabe', 'Heal', 'Sleep')}
      ann: /board`;
    await play(`gm: /kiumbi hero who:@bob
      gm: pick "Earth"
      gm: press "Change figures"
      gm: fill life:1
      ann: /kiumbi hero
      ann: pick "Forest"`);
    await giveExperience(server, { crabe: 4 });
    const battle = async (start) => {
      await play(`${start}\nbob: press "Accept"\n${win}`);
      if (server.publicMessages().at(-1).text.startsWith('@bob')) await play('bob: /kiumbi attack with:none');
      return play(`${SUMMON}\nann: /kiumbi attack with:all`);
    };
    const texts = (events) => events.map(({ text }) => text).join('\n');
    expect((await answer('ann: /kiumbi learn kiumbi:Crabe')).text).toContain('has 4 experience, and needs 5');
    expect(texts(await battle('ann: /kiumbi start opponent:@bob'))).toContain('Crabe +1, now 5 · ⭐');
    expect((await answer('bob: press "Learn a skill"')).text).toContain('None of your kiumbi can learn');
    await play('ann: press "Learn a skill"\nann: pick "Thick Hide"');
    expect((await answer('ann: /kiumbi learn kiumbi:Crabe skill:claws')).text).toContain(
      'already knows **Thick Hide**',
    );
    expect(texts(await battle('ann: press "Rematch"'))).toMatch(
      /summons \*\*Crabe\*\* \([2-9]\/3\).*Crabe \+1, now 6/s,
    );
  });

  it('K3 is not given in an open battle', async () => {
    const { answer, play } = await openTable();
    await play(`ann: /kiumbi hero
      ann: pick "Forest"
      ann: /kiumbi start solo:true open:true deck:Water
      gm: press "Accept"
      gm: /play
      gm: press "Suggested cards"
      ${opening('ann', 'Reed Heron', 'Kraken', 'Bog Leech')}
      ann: /kiumbi summon card:heron portal:1
      ann: /resign
      ann: press "Resign"
      expect ann never sees "Experience"`);
    expect((await answer('ann: /kiumbi hero')).text).toMatch(/Forest(?!.*experience)/s);
  });
});

describe('a hero', () => {
  it('K3 gets cards and artifacts from the GM alone, who can take them back', async () => {
    const { answer } = await openTable();
    expect((await answer('ann: /gm grant who:@ann card:Kraken')).seenBy).toEqual(['ann']);
    const granted = await answer('gm: /gm grant who:@ann card:"2 Kraken, Бездонная сума"');
    expect(granted).toMatchObject({
      pings: ['ann'],
      text: expect.stringContaining('**Kraken** ×2, **Bottomless Satchel** ×1'),
    });
    expect((await answer('gm: /gm grant who:@ann card:Kraken count:-1')).text).toContain('gives **Kraken** ×1 back');
    expect((await answer('gm: /gm grant who:@ann card:Krakn')).text).toContain('Did you mean Kraken');
    expect((await answer('gm: /gm grant who:@eve card:Kraken')).text).toContain('not in this campaign');
    const hero = await answer('restart\nann: /kiumbi hero\nann: pick "Fire"');
    expect(hero.text).toMatch(/Fire.*Satchel.*Salamander ×2.*Kraken ×1/s);
    expect(hero.text).not.toContain('Crabe');
    expect(optionsOf(hero, 'Faction')).toBeUndefined();
    expect((await answer('bob: /kiumbi hero who:@ann')).text).not.toContain('Kraken');
    expect((await answer('ann: /kiumbi deck name:Big')).text).toContain('cards 0/20');
  });

  it('K1 has figures that the GM changes, within their ranges', async () => {
    const { answer } = await openTable();
    const form = 'gm: /kiumbi hero who:@ann\ngm: press "Change figures"\ngm: fill';
    expect((await answer(`${form} life:0 hand:many`)).text).toMatch(/Life.*not “0”.*Hand.*not “many”/s);
    expect((await answer(`${form} min-mana:9`)).text).toContain('cannot be above the maximum');
    expect((await answer(`${form} life:20`)).text).toContain('Life 20');
    expect(labels(await answer('ann: /kiumbi hero'))).not.toContain('Change figures');
  });
});

describe('a deck', () => {
  it('is built with menus from what the hero owns, kept, and brought to the next battle', async () => {
    const { answer, play } = await openTable();
    const half = await answer(`ann: /kiumbi deck
      ann: press "New deck"
      ann: pick "Crabe" "Threetail" "Poison Ivy" in "Add kiumbi"`);
    expect(half.text).toContain('at least 5 kiumbi and spells, and this has 3');
    expect(optionsOf(half, 'Add kiumbi').join()).not.toMatch(/Threetail|Kraken/);
    expect((await answer('ann: /kiumbi start solo:true deck:"Deck 1"')).text).toContain('cannot be brought');
    const whole = await answer(`restart
      ann: pick "Lightning" "Sleep" "Heal" in "Add spells"
      ann: pick "Sleep" in "Remove"`);
    expect(whole.text).toContain('Ready for battle');
    const panel = await answer('ann: /kiumbi start solo:true\ngm: press "Accept"\nann: /play');
    expect(optionsOf(panel, 'Choose my own').sort()).toEqual(['Crabe', 'Heal', 'Lightning', 'Poison Ivy', 'Threetail']);
    await play('expect bob never sees "Deck 1"');
  });

  it('is refused with all its problems at once, and can be corrected', async () => {
    const { answer } = await openTable();
    const refused = await answer(
      'ann: /kiumbi deck name:"**Claws**" text:"4 Crabe, Kraken x1, Молния. 2шт., 1 Rockfall, 2 Crabbe"',
    );
    for (const problem of ['at most 3 copies', 'your hero owns 0', 'spell of Earth', 'Did you mean Crabe']) {
      expect(refused.text).toContain(problem);
    }
    expect((await answer('ann: press "Correct it"')).text).toContain('2 Crabbe');
    const saved = await answer('ann: fill text:"2 Crabe\\nМолния. 2шт.\\nHeal"');
    expect(saved.text).toMatch(/### \\\*\\\*Claws.*Ready for battle/s);
  });

  it('is read from a file outside a campaign too, and can be picked when accepting', async () => {
    const { answer } = await openServer();
    expect((await answer('bob: /kiumbi deck name:Quick file:<examples/decks/kiumbi.txt>')).text).toContain(
      'cards 15/15',
    );
    const panel = await answer(`ann: /kiumbi start
      bob: press "Accept with a deck"
      bob: pick "Quick"
      bob: press "Play"`);
    expect(optionsOf(panel, 'Choose my own')).toContain('Crabe, copy 3');
    const left = await answer('bob: /kiumbi deck name:quick\nbob: press "Delete"\nbob: press "Delete it"');
    expect(left.text).toContain('no deck of your own');
  });
});
