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
  return store.commit({ id: `rot/${key}`, scope, expected: [], writes, jobs: [], cancelledJobs: [], lease });
}
