/** The races and the names that a file's texts may speak of. Any other is taken for a slip, and is not understood. */
import type { Face } from '../../../games/will/vocabulary/card.ts';
import { tokensOf } from './tokens.ts';

const PLURALS: [ending: RegExp, plural: string][] = [
  [/$/, 's'],
  [/(?<=[sxo]|ch|sh)$/, 'es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
  [/child$/, 'children'],
];

export class Lexicon {
  readonly #races = new Map<string, string>();
  readonly #names = new Map<string, Set<string>>();

  constructor(faces: readonly Pick<Face, 'names' | 'races'>[]) {
    const races = [...new Set(faces.flatMap((face) => face.races ?? []))];
    for (const race of races) {
      // The plural of "Lady of the Weir" is in its first word.
      const [noun = '', ...rest] = spelling(race).split(/(?= of )/);
      for (const [ending, plural] of PLURALS) this.#races.set(noun.replace(ending, plural) + rest.join(''), race);
    }
    for (const race of races) this.#races.set(spelling(race), race);
    for (const { names } of faces) {
      const key = keyOf(names.en);
      this.#names.set(key, (this.#names.get(key) ?? new Set<string>()).add(names.en));
    }
  }

  /** Singular or plural, with its capitals. */
  race(tokens: readonly string[]): string | undefined {
    return this.#races.get(tokens.join(' '));
  }

  /** Each way in which the file spells the name. */
  names(written: string): string[] {
    return [...(this.#names.get(keyOf(written)) ?? [])];
  }
}

function spelling(race: string): string {
  return tokensOf(race).join(' ');
}

function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/ \(stranger\)$/, '');
}
