import { InvalidArgumentError } from 'commander';

/** Prints a command's result: as JSON alone with `--json`, and otherwise for a person to read. */
export function report({ json }: { json?: boolean }, result: object, readable: string): void {
  process.stdout.write(`${json ? JSON.stringify(result) : readable}\n`);
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
