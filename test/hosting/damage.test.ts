import { expect, it, vi } from 'vitest';
import { StoreUnavailable } from '../../src/store/store.ts';
import { openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';
import { all, overwrite } from './support.ts';

const ROT = '{"format":1,"data":';

it('any record of a table or its campaign can be damaged: it is left as it is, and another table plays on', async () => {
  const { play, script, session, person } = await openCampaign();
  await play(`gm: /scene open title:Docks
    gm: /scene round
    gm: /gm note text:Tide
    ann: /say text:"Hello [[1d6]]"
    gm: /combat start fighters:"Éowé, Warden"`);
  const { store } = session;
  const scope = session.chat.home.id;
  // Her own record in the server is needed at each of her tables.
  const records = (await all(store.scan(scope))).flat().filter(({ key }) => key !== `member/${person('ann').id}`);
  const oneOfEachKind = new Map(records.map((record) => [record.key.split('/')[0], record]));
  expect(oneOfEachKind.size).toBeGreaterThan(12);

  const other = session.chat.channel('other');
  for (const { key } of oneOfEachKind.values()) {
    const [{ value }] = await store.read(scope, [key]);
    await overwrite(store, scope, key, ROT);
    for (const line of ['ann: /say text:Again', 'gm: /gm note text:Again', 'ann: /roll dice:d6'])
      await script.step(line);
    const { message } = await person('ann').run(other, 'roll', { dice: 'd6' });
    expect([key, message.seenBy, (await store.read(scope, [key]))[0].value]).toEqual([key, 'all', ROT]);
    await overwrite(store, scope, key, value);
  }
});

it('a player whose move may have been saved is told so, and pressing again cannot make it twice', async () => {
  const { play, session, person, newest } = await openServer();
  await play('ann: /capsule start\nbob: press "Accept"\nann: /play');
  const panel = newest('ann');
  const commit = session.store.commit.bind(session.store);
  vi.spyOn(session.store, 'commit').mockImplementationOnce(async (saved) => {
    await commit(saved);
    throw new StoreUnavailable('unknown');
  });
  expect((await person('ann').press(panel, 'Suggested team')).message.text).toContain('do not know yet');
  expect((await person('ann').press(panel, 'Suggested team')).message.text).toContain('out of date');
});
