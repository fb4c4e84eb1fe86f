/** What follows from any change to a match, in the same commit. */
import type { Table } from '../../src/table/table.ts';
import type { Context } from '../kit/context.ts';
import { callComputer } from './computer.ts';
import { sittingAt } from './sitting.ts';
import { keepTimer } from './timer.ts';

export async function followMatch(context: Context, table: Table): Promise<void> {
  if (table.matchId === undefined) return;
  const sitting = await sittingAt(table, table.matchId);
  const { match, module } = sitting;
  if (match.conclude()) await module.concluded?.(context, table, match);
  await keepTimer(sitting);
  callComputer(sitting);
}
