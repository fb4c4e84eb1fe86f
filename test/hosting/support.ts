import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { entriesIn } from '../../src/hosting/backup.ts';

export async function all(items) {
  const gathered = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

/** Every record and job of a store, a line each, in a fixed order. */
export async function linesIn(store): Promise<string[]> {
  const entries = await all(entriesIn(store));
  return entries
    .map(({ scope, key, value, id, due, payload }) => `${scope} ${key ?? `job ${id} ${due}`} ${value ?? payload}`)
    .sort();
}

/** Writes past every check, as a failing disk would. */
export function overwrite(store, scope: string, key: string, value: string) {
  const lease = { holder: 'rot', from: Date.now(), until: 0 };
  const writes = [{ key, value }];
  return store.commit({ id: randomUUID(), scope, expected: [], writes, jobs: [], cancelledJobs: [], lease });
}

/** The records and jobs that hold any of these. */
export async function tracesIn(store, sought: (string | RegExp)[]) {
  return (await linesIn(store)).filter((line) => sought.some((each) => line.search(each) >= 0));
}

export const deleting = (name: string) => `${name}: /privacy delete\n${name}: press "Delete my data"`;

/** The file that `/privacy export` gives. */
export async function exported({ person, session, script }, name) {
  const { message } = await person(name).run(script.channel, 'privacy export');
  expect(message.seenBy).toEqual([name]);
  return Buffer.from(session.chat.read(message.files[0])).toString();
}
