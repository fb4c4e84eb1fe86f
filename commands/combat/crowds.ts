/** Fighters' names in a message. A crowd keeps its numbers, and takes one name's room. */
import { stemOf } from '../../src/engine/loose-names.ts';
import { quoted } from '../kit/suggest.ts';

const LONGEST_NAME = 40;
const SMALLEST_CROWD = 3;

interface Named {
  name: string;
}

/** Short enough that a whole side fits in a message. */
export function nameOf({ name }: Named): string {
  const number = / \d{1,3}$/.exec(name)?.[0] ?? '';
  return quoted(name.slice(0, name.length - number.length), LONGEST_NAME - number.length) + number;
}

/** Such as "Marta" and "Guard 1–12". */
export function crowdNames(fighters: readonly Named[]): string[] {
  const runs: [Named, ...Named[]][] = [];
  for (const fighter of fighters) {
    const run = runs.at(-1);
    if (run && fighter.name === `${stemOf(run[0].name)} ${numberOf(run[0]) + run.length}`) run.push(fighter);
    else runs.push([fighter]);
  }
  return runs.flatMap((run) =>
    run.length < SMALLEST_CROWD ? run.map(nameOf) : `${nameOf(run[0])}–${numberOf(run[0]) + run.length - 1}`,
  );
}

function numberOf({ name }: Named): number {
  return Number.parseInt(name.slice(stemOf(name).length), 10);
}
