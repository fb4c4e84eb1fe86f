/** P14 at the table: nothing that a player can reach tells a staged cut from a real one. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { petalModule } from '../../commands/petal/module.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { wordsIn } from '../../src/text/words.ts';
import { openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';
import { Duel, showing } from './rules/duel.ts';
import { adjusting } from './table.ts';

const TELLTALE =
  /\b(luck|chance|suerte|staged?|truqu\w*|amañad\w*)\b|mises? en scène|escenific|удач[аиуе](?![а-я])|постановоч|🍀/i;

describe('P14 a staged cut', () => {
  it.each([false, true])('that wins (%s) is told, listed and drawn as the same real one is', async (wins) => {
    const cut = (npc, random) => {
      const duel = new Duel({ challenger: { npc }, defender: { boxes: 10 } });
      duel.state.secrets.challenger.luck = npc && wins ? 4 : 0;
      return duel.act('challenger', 'cut', random);
    };
    const staged = cut(true);
    const real = cut(false, showing(...staged.state.lastRoll.dice));
    const shown = (duel, language) => {
      const result = duel.state.result ?? undefined;
      const stage = { view: duel.view('defender'), words: wordsIn(language), names: {}, result };
      const desk = { ...stage, seat: 'defender', seats: ['defender'], legal: [{ type: 'cut' }] };
      const told = [petalModule.tell(stage, duel.events), petalModule.rolls(stage, duel.events)];
      return {
        texts: [told, petalModule.inWords(stage), petalModule.panel(desk, [])],
        picture: petalModule.picture(stage),
      };
    };
    expect(staged.state.result !== null).toBe(wins);
    for (const language of LANGUAGES) {
      const [one, other] = [staged, real].map((duel) => shown(duel, language));
      expect([one.texts, one.picture.alt]).toEqual([other.texts, other.picture.alt]);
    }
    const [one, other] = await Promise.all([staged, real].map((duel) => shown(duel, 'en').picture.png()));
    expect(one.equals(other)).toBe(true);
  });

  /** All that Ann and a bystander see as Isaure fails a cut, has it undone, and wins. Played by the GM, she is an NPC. */
  async function witnessed(cutter: string) {
    const { play, person, script } = await openCampaign();
    await play(`gm: /campaign invite who:@cleo
      gm: /scene open title:Garden
      ann: /petal start opponent:@${cutter} duellist:Aurore servant:"The Page of Thorns" attacks:sure
      in "Petal Duel · ann"
      ${cutter}: press "Accept as"
      ${cutter}: pick "Isaure"
      in table
      gm: press "Add to the story"
      in "Petal Duel · ann"`);
    const lookRound = ['ann', 'cleo']
      .flatMap((name) =>
        ['/play', '/board', '/board text:true', '/rolls', '/recap', '/inbox', '/export', '/export format:markdown'].map(
          (command) => `${name}: ${command}`,
        ),
      )
      .join('\n');
    const events = await play(`cleo: press "Stand by"
      cleo: press "Only watch"
      ann: /petal attack
      ${cutter}: /petal cut
      ann: /undo
      gm: press "Agree"
      ${cutter}: /petal cut
      ${lookRound}
      ${adjusting('Aurore · Gauge', 20)}
      ann: /petal attack
      ${cutter}: /petal cut
      ${lookRound}`);
    const seen = events.filter(
      ({ seenBy }) => seenBy === 'all' || seenBy.some((name) => ['ann', 'cleo'].includes(name)),
    );
    const files = person('ann')
      .messages(script.channel)
      .flatMap((message) => message.files.filter(({ name }) => !name.endsWith('.png')));
    const exported = await Promise.all(files.map(async ({ url }) => (await fetch(url)).text()));
    return {
      hasLuck: events.some(({ text }) => text.includes('Luck')),
      seen,
      exported: exported.map((text) => text.replace(/<style>.*<\/style>|base64,[^"]*|sha256-[^']*/gs, '')),
    };
  }

  it('has the form of a real one in every message, control, recap, list of rolls, export and undo', async () => {
    const [staged, real] = [await witnessed('gm'), await witnessed('bob')];
    expect([staged.hasLuck, real.hasLuck]).toEqual([true, false]);
    // The faces differ, and so does the name of whoever plays Isaure.
    const formOf = (text) =>
      text
        .replace(/(Roll \d+ ·).*?(→ \d succ)\w+/g, '$1 dice')
        .replace(/\d{10,}/g, '')
        .replace(/@?\b(gm|bob)\b/g, 'someone');
    const forms = ({ seen }) =>
      seen.map(({ event, text, controls, files, seenBy }) => ({
        ...{ event, seenBy, controls, text: formOf(text), files: files.map(({ path, alt }) => [path, alt]) },
      }));
    expect(forms(staged)).toEqual(forms(real));
    expect(staged.exported.map(formOf)).toEqual(real.exported.map(formOf));
    expect(staged.exported.at(-1)).toMatch(/petal holds.*petal falls/s);
    expect(JSON.stringify([staged.seen, staged.exported])).not.toMatch(TELLTALE);
  });
});

describe('P14 Luck', () => {
  it.each(LANGUAGES)('is named in the Storyteller’s panel, and in no other text of duels, in %s', (language) => {
    const messages = ['petal', 'petal-board'].flatMap((file) =>
      readFileSync(`locales/${language}/${file}.ftl`, 'utf8')
        .replace(/^#.*/gm, '')
        .split(/\n(?=[a-z])/),
    );
    const telling = messages.filter((message) => TELLTALE.test(message)).map((message) => message.split(' ')[0]);
    expect(telling).toEqual(['petal-secret-luck', 'petal-secret-staged']);
  });

  it('is on no page of /rules, and nor is a hidden power', async () => {
    const { play } = await openServer();
    const pages = await play(petalModule.rules.map(({ id }) => `ann: /rules game:petal topic:${id}`).join('\n'));
    const text = pages.map((page) => page.text).join('\n');
    expect(text).toMatch(/Dawn Rapier.*Mirror Bearer/s);
    expect(text).not.toMatch(TELLTALE);
    expect(text).not.toContain('First Light');
  });

  it('is in the Storyteller’s manual, and not in the players’', () => {
    expect(readFileSync('docs/petal-storyteller.md', 'utf8')).toMatch(/Luck.*staged/s);
    expect(readFileSync('docs/petal.md', 'utf8')).not.toMatch(/luck|staged/i);
  });
});
