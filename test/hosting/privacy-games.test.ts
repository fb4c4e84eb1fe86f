/** `/privacy` and a campaign's deletion, for what each game keeps. Ann's words hold "quince". */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { willContent } from '../../src/content/will.ts';
import { openCampaign } from '../support/campaign.ts';
import { scratchFolder } from '../support/scratch.ts';
import { deleting, exported, tracesIn } from './support.ts';

const CHANNELS = ['duel', 'edge', 'battle', 'cards'];

async function playedGames() {
  const server = await openCampaign();
  server.session.admin.rename(server.person('ann'), 'Annabel Quince');
  const list = join(scratchFolder(), 'deck.txt');
  const [{ ruler, main, stones }] = willContent().decks;
  writeFileSync(list, [ruler, ...main, ...stones].map(({ names }) => `1 ${names.en}`).join('\n'));
  await server.play(`gm: /campaign link channel:#battle
    gm: /campaign link channel:#cards
    in duel
    ann: /petal start opponent:@bob
    bob: press "Accept"
    ann: /petal attack text:"A duelling quince"
    bob: /petal attack text:"A duelling medlar"
    ann: /petal attack text:"A duelling quince"
    in edge
    bob: /petal start opponent:@gm
    gm: press "Accept"
    ann: /board
    ann: press "Stand by"
    ann: /petal interact text:"A watching quince"
    in battle
    ann: /kiumbi deck name:"Summoned quince" text:"2 Crabe, 2 Poison Ivy, 2 Lightning"
    ann: /kiumbi start opponent:@bob deck:"Summoned quince"
    bob: press "Accept"
    in cards
    ann: /will deck name:"Willed quince" file:<${list}>
    ann: /will start opponent:@bob deck:"Willed quince"
    bob: press "Accept"`);
  return server;
}

it("exports and then deletes a user's narration, hero and decks, and every game still opens", async () => {
  const server = await playedGames();
  const { play, person, session } = server;
  const file = await exported(server, 'ann');
  for (const word of ['duelling', 'watching', 'Summoned', 'Willed']) expect(file).toContain(`${word} quince`);
  expect(file).toContain('"hero"');
  expect(file).not.toContain('medlar');

  await play(deleting('ann'));
  for (const channel of CHANNELS) await play(`in ${channel}\nbob: /play\nbob: /export format:markdown`);
  await play('in edge\nbob: /petal attack\ngm: /petal attack');
  expect(await tracesIn(session.store, [person('ann').id, /quince/i])).toEqual([]);
});

it("a campaign's heroes go with it, and a battle that outlives it makes no more", async () => {
  const { play, session } = await openCampaign();
  await play('ann: /kiumbi start opponent:@bob\nbob: press "Accept"\nann: /kiumbi deck name:Few text:"5 Crabe"');
  expect(await tracesIn(session.store, [' kiumbi-locker/'])).not.toEqual([]);
  await play('gm: /campaign delete\ngm: press "Yes, delete it"\nbob: /resign');
  expect(await tracesIn(session.store, [' kiumbi-'])).toEqual([]);
});
