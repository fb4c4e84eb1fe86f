import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { refuse, SPECTATOR, seated, toEveryone } from '../../src/engine/game.ts';
import { Transaction, transact } from '../../src/store/transaction.ts';
import { History, UNDO_DEPTH } from '../../src/table/history.ts';
import { Match } from '../../src/table/match.ts';
import { waitsOn } from '../../src/table/members.ts';
import { Table } from '../../src/table/table.ts';
import { answerUndo, askToUndo } from '../../src/table/undo.ts';
import { scratchStore } from '../support/scratch.ts';

/** A running total. It claims that everything is free to undo, even a roll, to show that the table checks. */
const tally = {
  id: 'tally',
  seats: ['one', 'two'],
  schemas: { state: z.object({ total: z.int(), turn: z.string() }), action: z.enum(['add', 'roll', 'pass']) },
  setup: () => ({ state: { total: 0, turn: 'one' }, events: [] }),
  waitingOn: ({ turn }) => [{ seat: turn }],
  legalActions: () => ['add', 'roll', 'pass'],
  apply({ total, turn }, actor, action, random) {
    if (actor.seat !== turn) return refuse('not-your-turn');
    const added = action === 'roll' ? random.below(1e9) : Number(action === 'add');
    const next = action === 'pass' ? tally.seats.find((seat) => seat !== turn) : turn;
    return { ok: true, state: { total: total + added, turn: next }, events: [toEveryone(added)], freeToUndo: true };
  },
  view: ({ total }) => total,
  result: () => undefined,
};

async function newMatch() {
  const store = await scratchStore();
  const inTable = async (work) =>
    (await transact(store, { scope: 's' }, async (transaction) => work(await Table.load(transaction, 'c', 0)))).value;
  const players = { one: { userId: 'ann', name: 'Ann' }, two: { userId: 'bob', name: 'Bob' } };
  const opening = { id: 1, game: tally, options: {}, language: 'en', players, seed: 'seed', makeSetup: () => null };
  await inTable((table) => Match.start(table, opening));
  const inMatch = (work) => inTable(async (table) => work(await Match.load(table, 1, () => tally), table));
  return {
    inMatch,
    async act(seat, ...actions) {
      for (const action of actions) await inMatch((match) => match.act(seated(seat), action));
    },
    undo: (seat) => inMatch((match) => askToUndo(match, seat)),
    total: () => inMatch((match) => match.view(SPECTATOR)),
    awaitedIn: async (user) => (await waitsOn(new Transaction(store, 's'), user)).map(({ channelId }) => channelId),
  };
}

describe('a match', () => {
  it('logs nothing of a refused action', async () => {
    const { inMatch } = await newMatch();
    expect(await inMatch((match) => match.act(seated('two'), 'add'))).toMatchObject({ reason: 'not-your-turn' });
    expect(await inMatch((_, table) => table.logLength)).toBe(1);
  });

  it("keeps the server's index of who is awaited, up to its end", async () => {
    const { act, awaitedIn, inMatch } = await newMatch();
    expect([await awaitedIn('ann'), await awaitedIn('bob')]).toEqual([['c'], []]);
    await act('one', 'pass');
    expect([await awaitedIn('ann'), await awaitedIn('bob')]).toEqual([[], ['c']]);
    await inMatch((match) => match.resign('one'));
    expect([await awaitedIn('ann'), await awaitedIn('bob')]).toEqual([[], []]);
  });

  it("raises only the actor's prompt number on an action, and everyone's on undo", async () => {
    const { act, undo, inMatch } = await newMatch();
    const prompts = () => inMatch((match) => match.seats.map((seat) => match.place(seat).prompt));
    await act('one', 'add');
    expect(await prompts()).toEqual([1, 0]);
    await undo('one');
    expect(await prompts()).toEqual([2, 1]);
  });

  it('has a final result', async () => {
    const { act, undo, inMatch } = await newMatch();
    await act('one', 'add');
    await inMatch((match) => match.resign('two'));
    expect(await undo('one')).toMatchObject({ reason: 'nothing' });
    await expect(act('one', 'add')).rejects.toThrow('final');
  });
});

describe('the history', () => {
  const states = [
    { content: ['heavy'], total: 0 },
    { content: ['heavy'], total: 1, pending: null },
    { content: ['heavy'], total: 1, pending: undefined, note: 'new' },
    { content: ['heavy'], total: 2 },
  ];

  async function remembered() {
    const [store, steps] = [await scratchStore(), []];
    await transact(store, { scope: 's' }, async (transaction) => {
      const history = new History(await Table.load(transaction, 'c', 0), steps);
      for (const entry of [0, 1, 2]) history.push({ entry, actor: seated('one') }, states[entry], states[entry + 1]);
    });
    return { store, history: new History(await Table.load(new Transaction(store, 's'), 'c', 0), steps) };
  }

  it.each([1, 2, 3])('restores fields that were changed, added or removed, %d steps back', async (count) => {
    const { history } = await remembered();
    expect((await history.pop(count, states[3])).stateBefore).toEqual(states[3 - count]);
  });

  it('saves nothing that no action changed', async () => {
    const { store } = await remembered();
    const saved = await store.read('s', ['snapshot/c/0', 'snapshot/c/1', 'snapshot/c/2']);
    expect(saved.map(({ value }) => value.includes('heavy'))).toEqual([false, false, false]);
  });
});

describe('undo', () => {
  it('goes back through the last 20 states, and no further', async () => {
    const { act, undo, total } = await newMatch();
    await act('one', ...Array(UNDO_DEPTH + 5).fill('add'));
    await undo('one');
    await act('one', 'add');
    for (let left = UNDO_DEPTH + 4; left >= 5; left--) {
      await undo('one');
      expect(await total()).toBe(left);
    }
    expect(await undo('one')).toMatchObject({ reason: 'nothing' });
  });

  it('needs consent for a roll, and the next roll is a new one', async () => {
    const { act, undo, total, inMatch } = await newMatch();
    await act('one', 'roll');
    const first = await total();
    expect(await undo('one')).toEqual({ ok: true, undone: false, entry: 1, judges: ['two'] });
    const agree = (seat) => inMatch((match) => answerUndo(match, seat, { entry: 1, agrees: true }));
    expect(await agree('one')).toMatchObject({ reason: 'not-yours-to-answer' });
    expect(await total()).toBe(first);

    await agree('two');
    expect(await total()).toBe(0);
    await act('one', 'roll');
    expect(await total()).not.toBe(first);
  });

  it('is no longer free once the opponent has answered, even if they took that back', async () => {
    const { act, undo } = await newMatch();
    await act('one', 'pass');
    await act('two', 'add');
    expect(await undo('two')).toMatchObject({ undone: true });
    expect(await undo('one')).toMatchObject({ undone: false });
  });

  it('counts asking for the same undo as agreeing to it', async () => {
    const { act, undo, total } = await newMatch();
    await act('one', 'roll');
    await undo('one');
    expect(await undo('one')).toMatchObject({ reason: 'already-asked' });
    expect(await undo('two')).toMatchObject({ undone: true });
    expect(await total()).toBe(0);
  });
});
