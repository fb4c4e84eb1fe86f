import { hash } from 'node:crypto';
import type { Random } from './random.ts';

const WORDS_PER_HASH = 8;
const WORD_VALUES = 2 ** 32;
const KEY_BYTES = 64;
const HASH_BYTES = 32;

/** HMAC-SHA256 over a counter: repeatable from its seed, and unpredictable without it. */
export class Stream implements Random {
  readonly #seed: string;
  #position: number;
  /** Made at the first draw, since most actions have none. */
  #hmac?: Hmac;
  #block?: { index: number; bytes: string };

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
    const limit = Math.floor(WORD_VALUES / bound) * bound;
    for (;;) {
      const word = this.#nextWord();
      // The remainder. `%` is slow past 31 bits.
      if (word < limit) return (word - Math.floor(word / bound) * bound) >>> 0;
    }
  }

  #nextWord(): number {
    const index = Math.floor(this.#position / WORDS_PER_HASH);
    this.#hmac ??= new Hmac(this.#seed);
    if (this.#block?.index !== index) this.#block = { index, bytes: this.#hmac.of(String(index)) };
    const first = (this.#position++ % WORDS_PER_HASH) * 4;
    let word = 0;
    for (let at = first; at < first + 4; at++) word = (word << 8) | this.#block.bytes.charCodeAt(at);
    return word >>> 0;
  }
}

/** RFC 2104, with its padded keys kept. `createHmac` sets them up for each hash, which costs more than a whole roll. */
class Hmac {
  readonly #inner: Uint8Array;
  readonly #outer: Uint8Array;

  constructor(seed: string) {
    const key = Buffer.byteLength(seed) > KEY_BYTES ? hash('sha256', seed, 'buffer') : Buffer.from(seed);
    const padded = (pad: number): Uint8Array =>
      new Uint8Array(KEY_BYTES + HASH_BYTES).map((_, at) => (key[at] ?? 0) ^ pad);
    this.#inner = padded(0x36);
    this.#outer = padded(0x5c);
  }

  /** The message, of 32 bytes at most, and the result have a character for each byte. */
  of(message: string): string {
    const inner = hash('sha256', followedBy(this.#inner, message), 'binary');
    return hash('sha256', followedBy(this.#outer, inner), 'binary');
  }
}

function followedBy(paddedKey: Uint8Array, bytes: string): Uint8Array {
  for (let at = 0; at < bytes.length; at++) paddedKey[KEY_BYTES + at] = bytes.charCodeAt(at);
  return paddedKey.subarray(0, KEY_BYTES + bytes.length);
}
