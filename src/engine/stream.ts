import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import type { Random } from './random.ts';

const WORDS_PER_HASH = 8;
const WORD_VALUES = 2 ** 32;

/** HMAC-SHA256 over a counter: repeatable from its seed, and unpredictable without it. */
export class Stream implements Random {
  readonly #seed: string;
  #position: number;
  #block?: { key: KeyObject; index: number; bytes: Buffer };

  constructor(seed: string, position = 0) {
    this.#seed = seed;
    this.#position = position;
  }

  /** How many 32-bit words have been drawn. With the seed, it is all that is needed to carry on. */
  get position(): number {
    return this.#position;
  }

  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES) {
      throw new RangeError(`Cannot draw below ${bound}`);
    }
    // Words past the last whole multiple of the bound would favour the low results.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    for (;;) {
      const word = this.#nextWord();
      if (word < limit) return word % bound;
    }
  }

  #nextWord(): number {
    const index = Math.floor(this.#position / WORDS_PER_HASH);
    // Most actions draw nothing. For the rest, a ready key and one buffer more than halve the cost of a hash.
    this.#block ??= { key: createSecretKey(this.#seed, 'utf8'), index: -1, bytes: Buffer.alloc(WORDS_PER_HASH * 4) };
    const block = this.#block;
    if (block.index !== index) {
      block.bytes.write(createHmac('sha256', block.key).update(String(index)).digest('binary'), 'binary');
      block.index = index;
    }
    return block.bytes.readUInt32BE((this.#position++ % WORDS_PER_HASH) * 4);
  }
}
