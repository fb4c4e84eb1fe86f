/** Parsing and rolling, from the text each time. */
import type * as Peer from '@dice-roller/rpg-dice-roller';
import { parseDice } from '../../src/dice/parse.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { Stream } from '../../src/engine/stream.ts';
import type { Row } from '../benchmark.ts';
import { requirePeer } from '../peers.ts';
import { compareRates } from '../sampling.ts';

/** These mean the same in both notations. */
const EXPRESSIONS = [
  ...['1d20', '1d20+5', '2d6+3', 'd%', '8d6', '4dF', '1d8+2d6+4', '(2d6+3)*2'],
  ...['2d20kh1+7', '4d6kh3', '4d6dl1', '3d6!', '2d6ro<3+4', '10d10>=8'],
];

export async function measure(): Promise<Row[]> {
  const { DiceRoll }: typeof Peer = requirePeer('@dice-roller/rpg-dice-roller');
  const random = new Stream('dice');
  const rollOurs = (text: string): number => {
    const parsed = parseDice(text);
    const rolled = parsed.ok ? rollDice(parsed.value, random) : parsed;
    if (!rolled.ok) throw new Error(`Cannot roll ${text}`);
    return rolled.value.total;
  };
  const [ours, theirs] = await compareRates(
    () => EXPRESSIONS.map(rollOurs),
    () => EXPRESSIONS.map((text) => new DiceRoll(text).total),
  );
  return [
    {
      work: 'expressions parsed and rolled',
      unit: 'a second',
      ours: ours * EXPRESSIONS.length,
      beside: { name: 'rpg-dice-roller', value: theirs * EXPRESSIONS.length },
      target: { atLeast: 5 },
    },
  ];
}
