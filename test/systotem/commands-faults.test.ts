import { describe, expect, it } from 'vitest';
import { openCampaign, pingsIn } from './campaign.ts';

/** Someone's own message, with a control of another message put on it. */
const withControlsOf = (own, other) => ({ ...own, controls: other.controls });

describe('a fight', () => {
  it("refuses a player who presses another's or the GM's control, and says why", async () => {
    const { play, said, panel, person, position, session } = await openCampaign();
    await play('ann: /combat stance\nbob: /combat stance\ngm: /combat start');
    const [lineUp, annsStances] = [panel('gm'), panel('ann')];
    const asBob = async (other, use) => {
      const { message } = await use(person('bob'), withControlsOf(panel('bob'), other));
      await session.settle();
      return message.text;
    };
    const press = (other, label) => asBob(other, (bob, message) => bob.press(message, label));
    const pick = (other, menu, option) => asBob(other, (bob, message) => bob.pick(message, menu, [option]));
    expect(await press(lineUp, 'Start the fight')).toContain('Only a GM can do that');
    expect(await pick(annsStances, 'Defence', 'Defence: ask me')).toContain('not your character');

    await play('gm: pick "Guard 1" in "Their foes"\ngm: press "Start the fight"\nann: /play\nbob: /play');
    const guards = panel('gm');
    await play(`gm: press "GM's panel"`);
    const before = [position().text, await said('gm: /board text:true')];
    await play('gm: /play\ngm: press "GM\'s panel"');
    const gms = panel('gm');
    expect(await pick(panel('ann'), 'Attack…', 'Guard 1')).toContain('That fighter is not yours');
    expect(await pick(guards, 'Attack…', 'Marta')).toContain('That fighter is not yours');
    expect(await pick(gms, 'Play as…', 'Guard 1')).toContain('That fighter is not yours');
    expect(await press(gms, 'Skip everyone awaited')).toContain('for the GM alone');
    expect(await pick(gms, 'Adjust, wake', 'Ilan')).toContain('for the GM alone');
    expect(await press(gms, 'Add fighters')).toContain('Only a GM can do that');

    await play('bob: /play');
    const other = panel('bob').controls.find(({ label }) => label === 'Other action');
    const forged = { controls: [{ ...other, customId: other.customId.replace('other', 'end:sure') }] };
    expect(await press(forged, 'Other action')).toContain('for the GM alone');
    for (const command of ['next', 'end', 'add', 'remove fighter:Marta']) {
      expect(await said(`bob: /combat ${command}`)).toContain('Only a GM can do that');
    }
    expect(await said('bob: /combat hold as:Marta')).toContain('That fighter is not yours');
    expect([position().text, await said('gm: /board text:true')]).toEqual(before);
    expect(session.takeProblems()).toEqual([]);
  });

  it('goes on to the next fighter when the acting one is removed, and says so when nobody is left', async () => {
    const { play, said, position, adjust } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Ilan" order:turns');
    await adjust('Marta', 'Initiative', '99');
    await adjust('Ilan', 'Initiative', '0');
    await adjust('Ilan', 'Archery', '0');
    await play('gm: /combat add fighters:"Guard 1"');
    await adjust('Guard 1', 'Initiative', '40');
    await adjust('Guard 1', 'Melee', '0');
    expect(pingsIn(await play('gm: /combat next'))).toEqual(['ann']);
    expect(await said('bob: /combat hold')).toContain("not this fighter's turn");
    expect(pingsIn(await play('ann: /combat act text:"She shouts."'))).toEqual(['gm']);
    expect(position().text).toContain('**Round 1** · Waiting for @gm to act as **Guard 1**');

    expect(pingsIn(await play('gm: /combat remove fighter:"Guard 1"'))).toEqual(['bob']);
    expect(position().text).toContain('**Round 1** · Waiting for @bob to act as **Ilan**');

    await play('gm: /combat remove fighter:Marta\ngm: /combat remove\ngm: pick "Ilan" in "Remove…"');
    expect(position().text).toContain('Nobody is left to fight.');
    expect(await said('gm: /combat next')).toContain('Add someone, or end the fight');
    expect(await said('ann: /combat stance defence:ask')).toContain('How **Marta** answers');
    await play(
      'gm: /combat end\ngm: press "Yes, end it"\ngm: /combat start fighters:Marta\ngm: /combat remove fighter:Marta',
    );
    expect(position().text).toContain('Nobody is left to fight.');
  });

  it("shows no player an NPC's figures or another's declaration, wherever they look", async () => {
    const { play, answer, said, adjust, person, script } = await openCampaign();
    await play('gm: /sheet create from:beast name:Lurker npc:true\ngm: /combat start fighters:"Marta, Ilan, Guard 1"');
    await adjust('Guard 1', 'Life per box', '97');
    await adjust('Guard 1', 'Damage so far', '7531');
    await play(`
      gm: /combat attack target:Marta text:"A feint"
      bob: /combat attack target:"Guard 1" weapon:rifle text:"From the roof"
      ann: /undo
      expect gm sees "which is secret"
      ann: /play
      ann: /board text:true
      ann: suggest /combat attack target:""
      ann: suggest /combat attack as:""
      ann: suggest /combat stance as:""
      ann: suggest /combat attack as:"Guard 1" weapon:""
      ann: suggest /combat add fighters:""
      ann: /combat attack target:Lurke
      ann: /combat stance as:Lurke
      expect gm sees "388/388"
      expect ann never sees "A feint"
      expect ann never sees "From the roof"
      expect ann never sees "Baton"
      expect ann never sees "(Rifle)"`);
    await play(
      'ann: /combat attack target:"Guard 1"\nann: /undo\ngm: press "Agree"\nann: /combat attack target:"Guard 1"',
    );
    expect(await said('gm: /play')).toMatch(/Coyote \+ Melee \dd10 .*(passive|active) defence/);
    for (const secret of ['388', '753', 'Lurker', '% to hit', 'GM only'])
      await play(`expect ann never sees "${secret}"`);

    const seen = person('ann').messages(script.channel);
    const guardsRolls = seen.flatMap(({ text }) => [
      ...text.matchAll(/^- \S+ \*\*Guard 1\*\*.*\n-# #1\.\d+ · (.*?) ·/gm),
    ]);
    expect(guardsRolls.length).toBeGreaterThan(0);
    for (const [, roll] of guardsRolls) expect(roll).toMatch(/^attack \*\*-?\d+\*\*$/);
    const ids = seen.flatMap(({ controls }) => controls.map(({ customId }) => customId));
    expect(ids.filter((id) => !/^[a-z-]+(:[a-z-]*|:\d{1,2})*$/.test(id))).toEqual([]);
    expect((await answer('ann: /board')).files.map(({ path }) => path)).toEqual(['tracker.png']);
  });

  it('spends the last point of Spirit once, and sends a change from elsewhere to the fight', async () => {
    const { play, said, adjust, person, script, session } = await openCampaign();
    const table = script.channel;
    await play('in tavern\ngm: /campaign link\nin table\ngm: /combat start fighters:"Marta, Guard 1"');
    await adjust('Marta', 'Spirit', '1');
    await play('gm: /combat act text:"He waits."');

    const [ann, tavern] = [person('ann'), session.chat.channel('tavern')];
    await Promise.all([
      ann.run(table, 'combat act', { characteristic: 'owl', spirit: '1' }),
      ann.run(tavern, 'test', { characteristic: 'owl', spirit: '1' }),
    ]);
    await session.settle();
    const told = [table, tavern].flatMap((channel) => person('passer-by').messages(channel));
    expect(told.filter(({ text }) => text.includes('+ 1 Spirit'))).toHaveLength(1);
    expect(await said('ann: /sheet show text:true')).toContain('0/5');

    await play('in tavern');
    for (const line of ['ann: /combat concentrate', 'ann: /combat stance defence:ask', 'ann: /combat attack']) {
      expect(await said(line)).toContain('**Marta** is in a fight in #table');
    }
    expect(await said('gm: /combat start fighters:"Ilan, Guard 1"')).toContain('**Guard 1** is in a fight in #table');
    expect(session.takeProblems()).toEqual([]);
  });

  it('goes on after a restart, and an undo takes back the sheets too', async () => {
    const { play, said, panel, person, position, story } = await openCampaign();
    await play('gm: /combat start fighters:"Marta, Ilan, Guard 1"\nann: /play\nann: pick "Guard 1" in "Attack…"');
    expect(await said('ann: press "Undo"')).toContain('Whom does **Marta** attack?');
    await play('ann: press "Post, Spirit"\nann: fill spirit:3\nrestart\nann: pick "Guard 1" in "Attack…"');
    await play('gm: /play\ngm: press "Other action"\ngm: press "Pass"\nbob: /play\nrestart');
    const firstRound = panel('ann');
    await play('bob: pick "Guard 1" in "Attack…"');
    expect(await said('ann: /sheet show text:true')).toContain('2/5');
    expect((await person('ann').press(firstRound, 'Change action')).message.text).toContain('out of date');

    expect(pingsIn(await play('bob: press "Undo"'))).toEqual(['gm']);
    expect(await said('ann: press "Agree"')).toContain('for the GM alone');
    await play('gm: press "Agree"');
    expect(position().text).toContain('**Round 1** · Waiting for @bob to');
    expect(await said('ann: /sheet show text:true')).toContain('5/5');

    await play('gm: /play\ngm: pick "Ilan" in "Play as"\ngm: press "Other action"\ngm: press "Pass"');
    expect(story()).toContain('The GM plays for **bob**');
    expect(position().text).toContain('**Round 2**');
  });

  it("lets the GM correct a result from the panel, and rule on a fighter, in everyone's sight", async () => {
    const { play, said, position, adjust } = await openCampaign();
    await play('ann: /combat stance defence:passive counter:never\ngm: /combat start fighters:"Marta, Ilan, Guard 1"');
    await adjust('Marta', 'Damage so far', '30');
    await play('gm: press "Back"\ngm: pick "Guard 1" in "Adjust, wake"');
    await play('gm: press "Modifier"\ngm: fill value:-90\ngm: /combat attack target:Marta\ngm: /combat next');
    const correct = (lines) =>
      said(`gm: /play\ngm: press "GM's panel"\ngm: press "Correct"\ngm: pick "#1.1 ·"\n${lines}`);
    const life = async () => /(\d+)\/32/.exec(await said('ann: /sheet show text:true'))[1];
    const untouched = await life();

    expect(await correct('gm: press "Modifier"\ngm: fill value:lots')).toContain('not a whole number');
    await correct('gm: press "Modifier"\ngm: fill value:+40');
    const hit = await life();
    await correct('gm: press "Damage"\ngm: fill value:7');
    const harder = await life();
    await correct('gm: press "Void"');
    expect([untouched, hit, harder, await life()]).toEqual(['32', '29', '26', '32']);
    expect(position().text).toContain('The GM voids #1.1');
    await correct('gm: press "Restore"');
    expect(await correct('gm: pick "Ilan" in "Another target"')).toMatch(/\*\*Guard 1\*\* \w+ \*\*Ilan\*\*/);
    expect(await life()).toBe('32');

    const rule = (lines) => play(`gm: /play\ngm: press "GM's panel"\ngm: pick "Marta" in "Adjust, wake"\n${lines}`);
    await rule('gm: press "Condition"\ngm: fill value:Prone');
    await rule('gm: press "Knock out"');
    expect(await said('ann: /combat hold')).toContain('knocked out cannot act');
    expect(await said('ann: /board text:true')).toContain('Knocked out · Prone');
    await rule('gm: pick "Prone" in "Lift"');
    expect(pingsIn(await rule('gm: press "Wake"'))).toEqual(['ann']);
  });
});
