/** Reads what a user typed as dice: a macro's name, or an expression that may name the figures of their sheet. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { Expression } from '../../src/dice/expression.ts';
import { type Lookup, parseDice } from '../../src/dice/parse.ts';
import type { Problem, Result } from '../../src/dice/problem.ts';
import { fold, isNamed } from '../../src/engine/names.ts';
import { nearNamed } from '../../src/engine/near-names.ts';
import { namedValues, type SheetValue } from '../../src/games/systotem/figures.ts';
import type { Sheet } from '../../src/games/systotem/sheet.ts';
import { joined, type Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { publicWords, rulebookOf } from '../campaign/access.ts';
import { actingCharacter, usualCharacter } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { problemText } from './problem-text.ts';

export interface ReadDice {
  expression: Expression;
  /** The sheet that it took a figure from, if it took any. */
  sheet?: Sheet;
}

export async function readDice(
  context: Context,
  campaign: Campaign | undefined,
  typed: string,
  as?: string,
): Promise<ReadDice> {
  const { accounts, user, words } = context;
  const plain = parseDice(typed);
  if (plain.ok) return { expression: plain.value };

  const macro = (await accounts.read(user.userId)).macros.find(({ name }) => fold(name) === fold(typed));
  const character =
    campaign && (await (as ? actingCharacter(context, campaign, as) : usualCharacter(context, campaign)));
  const values = campaign && character ? valuesOf(character.sheet, campaign) : [];
  const parsed = parseDice(macro?.dice ?? typed, lookupIn(values, publicWords(context, campaign)));
  if (!parsed.ok)
    throw new Refused(joined([problemText(parsed.problem, words), ...advice(parsed.problem, values, words)], '\n'));

  const expression = { ...parsed.value, comment: parsed.value.comment ?? macro?.name };
  return { expression, sheet: expression.parts.some(({ kind }) => kind === 'name') ? character?.sheet : undefined };
}

/** The value of a result, or else its problem as a refusal. */
export function orRefuse<Value>(result: Result<Value>, words: Words): Value {
  if (result.ok) return result.value;
  throw new Refused(problemText(result.problem, words));
}

/** A speaker has no totems, so a totem's name is free to mean one of its counters. */
function valuesOf(sheet: Sheet, campaign: Campaign): SheetValue[] {
  return namedValues(sheet, rulebookOf(campaign)).filter(
    ({ kind }) => sheet.characteristics || kind !== 'characteristic',
  );
}

function lookupIn(values: readonly SheetValue[], words: Words): Lookup {
  return (typed) => {
    const found = values.find(({ names }) => isNamed(names, typed));
    return found && { name: words.name(found.names), value: found.value };
  };
}

function advice({ name }: Problem, values: readonly SheetValue[], words: Words): Markup[] {
  if (name === undefined) return [];
  if (values.length === 0) return [words.markup('roll-no-sheet')];
  const [near] = nearNamed(values, ({ names }) => Object.values(names), name);
  return near ? [words.markup('roll-near-name', { name: words.name(near.names) })] : [];
}
