/** Walks the embedded file's tables whose keys start with a scope. */
import type { Database, Transaction } from 'lmdb';

type ByScope<Value> = Database<Value, [scope: string, key: string]>;

interface Range {
  after?: string;
  limit?: number;
  transaction?: Transaction;
}

export function entriesOf<Value>(table: ByScope<Value>, scope: string, range: Range = {}): [string, Value][] {
  const { after, ...rest } = range;
  const start = after === undefined ? [scope] : [scope, after];
  const entries = table.getRange({ start, exclusiveStart: after !== undefined, end: pastScope(scope), ...rest });
  return Array.from(entries, ({ key, value }) => [key[1], value]);
}

export function scopesOf(table: ByScope<unknown>): string[] {
  const scopes: string[] = [];
  for (let [key] = table.getKeys({ limit: 1 }); key; [key] = table.getKeys({ start: pastScope(key[0]), limit: 1 })) {
    scopes.push(key[0]);
  }
  return scopes;
}

/** A scope holds no white space, so this sorts after all of its keys and before the next scope's. */
function pastScope(scope: string): [string] {
  return [`${scope} `];
}
