import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Stream } from '../../src/engine/stream.ts';
import { capsule } from '../../src/games/capsule/game.ts';
import { Transaction } from '../../src/store/transaction.ts';
import { MATCH } from '../../src/table/match-record.ts';
import { Table } from '../../src/table/table.ts';
import { openServer } from '../support/server.ts';

it("replays a table's stored log to its stored state, through an undone toss and a restart", async () => {
  const { play, session, script } = await openServer();
  const example = readFileSync('examples/capsule.txt', 'utf8');
  const tossAgain = 'bob: /undo\nann: press "Agree"\nbob: /play\nbob: press "Equipo sugerido"';
  await play(example.slice(0, example.indexOf('# If Bob has won')));
  await play(
    `${tossAgain}\nrestart\nann: /capsule summon piece:c2\nann: /capsule end\nbob: /capsule end\nann: /capsule end`,
  );

  const transaction = new Transaction(session.store, session.chat.home.id);
  const table = await Table.load(transaction, script.channel.id, 0);
  const match = await transaction.get(MATCH, table.idOf(1));
  const stream = new Stream(match.stream.seed);
  const before = new Map();
  let state;
  for (const { number, happening } of await table.entries(0)) {
    before.set(number, state);
    if (happening.type === 'start') state = capsule.setup(happening.setup, stream).state;
    if (happening.type === 'action') state = capsule.apply(state, happening.actor, happening.action, stream).state;
    if (happening.type === 'undo') state = before.get(happening.undone[0]);
  }
  expect(state.turn).toBeGreaterThan(2);
  expect([state, stream.position]).toEqual([match.state, match.stream.position]);
});
