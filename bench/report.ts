import { availableParallelism, cpus, loadavg } from 'node:os';
import { isMissed, type Row, ratioOf } from './benchmark.ts';

const HEADINGS = ['work', 'ours', 'beside', 'ratio', 'target', 'verdict'];

/** In Markdown. */
export function printTable(rows: readonly Row[]): void {
  const lines = [HEADINGS, HEADINGS.map(() => '---'), ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  for (const cells of lines) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  }
  const load = loadavg()[0]?.toFixed(1);
  console.log(`\nNode ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${load}`);
}

function cellsOf(row: Row): string[] {
  const { work, unit, ours, beside, target } = row;
  const amount = (value: number): string => `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
  return [
    work,
    amount(ours),
    ...(beside ? [`${beside.name}: ${amount(beside.value)}`, ratioOf(row).toFixed(2)] : ['', '']),
    ...(target ? [wordsFor(target), isMissed(row) ? 'MISSED' : 'met'] : ['', '']),
  ];
}

function wordsFor(target: NonNullable<Row['target']>): string {
  return 'atLeast' in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`;
}
