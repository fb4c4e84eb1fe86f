import type { Command } from 'commander';
import { forEachTotal } from '../dice/distribution.ts';
import type { Expression } from '../dice/expression.ts';
import { type Odds, oddsOf } from '../dice/odds.ts';
import { parseDice } from '../dice/parse.ts';
import type { Problem, Result } from '../dice/problem.ts';
import { rollDice } from '../dice/roll.ts';
import { Stream } from '../engine/stream.ts';
import { InputError } from '../input-error.ts';
import { repeatableSeeds, unpredictableSeeds } from '../seeds.ts';
import { report, wholeNumber } from './output.ts';

const MOST_TIMES = 1_000_000;
/** More rolls than this are printed as bare totals. */
const MOST_IN_DETAIL = 100;

interface RollOptions {
  times: number;
  seed?: string;
  json?: boolean;
}

/** `longtable roll` and `longtable odds`. The languages and the canvas are loaded only if there are words to print. */
export function addDiceCommands(program: Command): void {
  const argument = ['<expression...>', 'dice, such as 4d6kh3+2; put -- before one that starts with a minus'] as const;
  program
    .command('roll')
    .description('roll dice')
    .argument(...argument)
    .option('--times <n>', `how many rolls, up to ${MOST_TIMES}`, wholeNumber(1, MOST_TIMES), 1)
    .option('--seed <seed>', 'make the run repeatable')
    .option('--json', 'print JSON alone')
    .action(roll);
  program
    .command('odds')
    .description('work out the chance of each total')
    .argument(...argument)
    .option('--json', 'print JSON alone')
    .action(odds);
}

async function roll(typed: string[], options: RollOptions): Promise<void> {
  const { times, seed, json } = options;
  const expression = await read(typed);
  const random = new Stream((seed === undefined ? unpredictableSeeds : repeatableSeeds(seed))('roll'));
  const describe =
    json || times > MOST_IN_DETAIL ? undefined : (await import('../../commands/dice/roll-text.ts')).plainRollText;
  const totals: number[] = [];
  const lines: string[] = [];
  while (totals.length < times) {
    const result = rollDice(expression, random);
    const rolled = result.ok ? result.value : await refused(result.problem);
    totals.push(rolled.total);
    if (describe) lines.push(describe(rolled));
  }
  report(options, { totals }, (describe ? lines : totals).join('\n'));
}

async function odds(typed: string[], options: { json?: boolean }): Promise<void> {
  const expression = await read(typed);
  const found = await accepted(oddsOf(expression));
  const readable = options.json ? '' : (await import('../../commands/dice/odds-text.ts')).plainOddsText(found);
  report(options, asJson(found), readable);
}

function asJson({ min, max, mean, distribution, estimate }: Odds): object {
  const chances: Record<number, number> = {};
  forEachTotal(distribution, (total, chance) => {
    chances[total] = chance;
  });
  return { min, max, mean, distribution: chances, ...(estimate && { estimated: true }) };
}

function read(typed: string[]): Promise<Expression> {
  return accepted(parseDice(typed.join(' ')));
}

async function accepted<Value>(result: Result<Value>): Promise<Value> {
  return result.ok ? result.value : refused(result.problem);
}

async function refused(problem: Problem): Promise<never> {
  const { plainProblemText } = await import('../../commands/dice/problem-text.ts');
  throw new InputError(plainProblemText(problem));
}
