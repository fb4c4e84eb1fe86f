import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { mapSection } from '../../commands/capsule/sections.ts';
import { namesSchema } from '../../src/engine/names.ts';
import { deletePacks, saveLibrary, shelfOfCampaign } from '../../src/packs/library.ts';
import { sameEverywhere } from '../../src/packs/pack.ts';
import { storePack } from '../../src/packs/stored-pack.ts';
import { openStore } from '../../src/store/open.ts';
import { transact } from '../../src/store/transaction.ts';
import { scratchFolder } from '../support/scratch.ts';

const card = (number) => ({ id: `c${number}`, names: sameEverywhere(`Card ${number}`), text: 'x'.repeat(400) });
const CARDS = Array.from({ length: 5340 }, (_, at) => card(at));
const schema = z.object({ id: z.string(), names: namesSchema, text: z.string() });
const section = { key: 'cards', schema, builtIn: () => [card('ours')], example: '' };

async function openLibrary() {
  const store = await openStore({ folder: scratchFolder(), namespace: 'packs' });
  onTestFinished(() => store.destroy());
  /** Gives the work's result, and the keys that it read and wrote. */
  async function watch(work) {
    let keys;
    const { value } = await transact(store, { scope: '1' }, async (transaction) => {
      const value = await work(transaction, await shelfOfCampaign(transaction, 1));
      const { expected, writes } = transaction.toCommit('');
      keys = { read: expected.map(({ key }) => key), written: writes.map(({ key }) => key) };
      return value;
    });
    return { value, ...keys };
  }
  const { written } = await watch((transaction) =>
    saveLibrary(transaction, 1, { packs: [storePack(transaction, 2, { name: 'Real', items: { cards: CARDS } }, [])] }),
  );
  return { watch, left: async () => (await store.read('1', written)).filter(Boolean).length };
}

describe('a pack of thousands', () => {
  it('is loaded only as far as it is needed', async () => {
    const { watch } = await openLibrary();
    const deck = await watch((_, shelf) => shelf.withIds(section, ['c5339', 'gone', 'c7', 'cours', 'c7']));
    expect(deck.value).toEqual([card('ours'), card(7), card(5339)]);
    expect(deck.read).toHaveLength(4);

    const index = await watch((_, shelf) => shelf.index(section));
    expect([index.value.length, index.value[1]]).toEqual([5341, { id: 'c0', names: card(0).names }]);
    expect(index.read).toHaveLength(2);

    expect((await watch((_, shelf) => shelf.all(mapSection))).read).toEqual(['packs/1']);
    expect((await watch((_, shelf) => shelf.all(section))).value.slice(1)).toEqual(CARDS);
  });

  it('leaves no record behind', async () => {
    const { watch, left } = await openLibrary();
    expect(await left()).toBe(269);
    await watch((transaction) => deletePacks(transaction, 1));
    expect(await left()).toBe(0);
  });
});
