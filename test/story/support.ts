import { createCanvas } from '@napi-rs/canvas';
import { portraitFrom } from '../../renderers/portrait.ts';
import { campaignAt } from '../../src/campaign/campaign.ts';
import { savePortrait } from '../../src/campaign/characters.ts';
import { recordPost } from '../../src/campaign/posts.ts';
import { transact } from '../../src/store/transaction.ts';
import { Table } from '../../src/table/table.ts';
import { labels } from '../support/server.ts';
import { openCampaign } from '../systotem/campaign.ts';

export const MARKUP = '<script>alert(1)</script> [a](https://b.example) `tick` <!-- hid --> <img src=x onerror=y>';

/** A campaign in which ann plays Marta and bob plays Ilan, with three guards. */
export async function openStory(options?) {
  const server = await openCampaign(options);
  const { session, script, person } = server;
  const home = script.channel;

  /** Works on the current channel's table as this user, or as nobody. */
  const atTable = async (name, work) => {
    const outcome = await transact(session.store, { scope: home.guildId }, async (transaction) => {
      const table = await Table.load(transaction, script.channel.id, session.clock.now(), name && person(name).id);
      return work(table, await campaignAt(transaction, [home.id]));
    });
    return outcome.value;
  };
  const post = (name, texts, details = {}) =>
    atTable(name, async (table, campaign) => {
      const author = { userId: person(name).id, name };
      const character = campaign.roster.find((each) =>
        details.speaker ? each.name === details.speaker : each.ownerId === author.userId && !each.npc,
      );
      const isNarration = name === 'gm' && !details.speaker;
      const voice = { speaker: isNarration ? 'Narrator' : character?.name, characterId: character?.id, isNarration };
      const blank = { kind: 'said', author, campaignId: campaign.id, rolls: [], messageIds: [] };
      for (const text of [texts].flat()) await recordPost(table, { ...blank, ...voice, text, ...details });
    });
  /** Plays a line, then presses a button for as long as it is offered. Gives every answer. */
  const answers = async (name, line, button) => {
    await server.play(`${name}: ${line}`);
    const all = [server.panel(name)];
    for (let label = ''; label !== undefined; label = labels(all.at(-1)).find((each) => button.test(each))) {
      if (label) all.push(await server.play(`${name}: press "${label}"`).then(() => server.panel(name)));
    }
    return all;
  };
  const pages = (name, line = '/recap') => answers(name, line, /^Read on/);
  const parts = async (name, options = '') =>
    Promise.all(
      (await answers(name, `/export ${options}`, /^Part/)).map(async ({ files: [file], text }) => ({
        name: file.name,
        note: text,
        text: await (await fetch(file.url)).text(),
      })),
    );
  const recap = async (name) => (await pages(name)).map(({ text }) => text).join('\n');
  const exported = async (name, options = '') => (await parts(name, options)).map(({ text }) => text).join('\n');
  return {
    ...server,
    ...{ atTable, post, pages, parts, recap, exported },
    whisper: (from, to, text) => post(from, text, { kind: 'whisper', toUserId: person(to).id }),
    /** The recap without its ids, then the campaign as a page without its pictures and style, then as Markdown. */
    tellings: async (name) => [
      (await recap(name)).replace(/\d{10,}/g, ''),
      (await exported(name, 'scene:campaign')).replace(/<style>.*<\/style>|base64,[^"]*|sha256-[^']*/gs, ''),
      await exported(name, 'scene:campaign format:markdown'),
    ],
    /** Gives a character a portrait of one colour, and returns it in base 64. */
    async paint(name, colour) {
      const canvas = createCanvas(64, 64);
      Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 64, 64);
      const portrait = await portraitFrom(canvas.toBuffer('image/png'));
      await atTable(undefined, ({ transaction }, { roster }) =>
        savePortrait(transaction, roster.find((each) => each.name === name).id, portrait),
      );
      return portrait.toString('base64');
    },
  };
}

export const numbered = (word, count) => Array.from({ length: count }, (_, index) => `${word}${index}x`);

/** The words of `numbered` that a text holds, in order. */
export const found = (word, text) => text.replace(/base64,[^"]*/g, '').match(new RegExp(`${word}\\d+x`, 'g')) ?? [];

export const END_FIGHT = `gm: press "Play"\ngm: press "GM's panel"\ngm: press "End the fight"\ngm: press "Yes, end it"`;
