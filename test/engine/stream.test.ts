import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { fold } from '../../src/engine/names.ts';
import { shuffled } from '../../src/engine/random.ts';
import { Stream } from '../../src/engine/stream.ts';

const draw = (stream, count, bound = 1000) => Array.from({ length: count }, () => stream.below(bound));

describe('the random stream', () => {
  it('is HMAC-SHA256 over a counter, eight words to a hash', () => {
    const hashes = Buffer.concat(['0', '1'].map((counter) => createHmac('sha256', 'seed').update(counter).digest()));
    const words = Array.from({ length: 16 }, (_, index) => hashes.readUInt32BE(index * 4));
    expect(draw(new Stream('seed'), 16, 2 ** 32)).toEqual(words);
  });

  it.each(['', 'Éowé', 'k'.repeat(64), 'k'.repeat(65), 'я'.repeat(40)])(
    'is so far on too, for the seed "%s"',
    (seed) => {
      const first = (counter) => createHmac('sha256', seed).update(counter).digest().readUInt32BE(0);
      const words = draw(new Stream(seed, 999 * 8), 9, 2 ** 32);
      expect([words[0], words[8]]).toEqual([first('999'), first('1000')]);
    },
  );

  it('carries on from a saved position', () => {
    const first = new Stream('seed');
    draw(first, 13);
    expect(draw(new Stream('seed', first.position), 20)).toEqual(draw(first, 20));
  });

  it('does not favour low results, even for a bound that divides badly', () => {
    const third = 2 ** 30;
    const low = draw(new Stream('seed'), 9000, 3 * third).filter((value) => value < third);
    expect(low.length / 9000).toBeCloseTo(1 / 3, 1);
  });

  it.each([0, 1.5, 2 ** 32 + 1])('refuses the bound %d', (bound) => {
    expect(() => new Stream('seed').below(bound)).toThrow(RangeError);
  });

  it('shuffles into every order about equally often', () => {
    const stream = new Stream('seed');
    const counts = {};
    for (let round = 0; round < 6000; round++) {
      const order = shuffled(stream, ['a', 'b', 'c']).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  });
});

describe('names', () => {
  it.each([
    ['Éowé', 'eowe'],
    ['Éowé', 'ÉOWÉ'],
    ['Éowé', 'E\u0301owe\u0301'],
    ['L’Œil  noir ', "l'oeil noir"],
    ['Бес-уголёк', 'бес-уголек'],
  ])('%s is the same as %s', (one, other) => {
    expect(fold(one)).toBe(fold(other));
  });

  it('are still told apart', () => {
    expect(fold('Éowé')).not.toBe(fold('Éowyn'));
  });
});
