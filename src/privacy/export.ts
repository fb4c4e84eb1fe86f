import type { Transaction } from '../store/transaction.ts';
import { policyOf } from './erase.ts';
import { recordsIn, unlessMisshapen } from './sweep.ts';
import { tracesOf } from './traces.ts';

/** What one scope holds of a user, by kind and id. A kind gives only what its policy picks. */
export async function dataOfUser(transaction: Transaction, userId: string): Promise<Record<string, unknown>> {
  const traces = await tracesOf(userId, () => transaction.scan());
  const byKind: Record<string, Record<string, unknown>> = {};
  for await (const { kind, id, data } of recordsIn(transaction.scan())) {
    const shown = unlessMisshapen(() => policyOf(kind).show?.(data, traces, id));
    if (shown === undefined) continue;
    byKind[kind] ??= {};
    byKind[kind][id] = shown;
  }
  return traces.names.length > 0 ? { names: traces.names, ...byKind } : byKind;
}
