/** Plays each of our cards. The cases are in one file for each attribute. */
import { describe, expect, test } from 'vitest';
import { willContent } from '../../../src/content/will.ts';
import { DARKNESS } from './darkness.ts';
import { FIRE } from './fire.ts';
import { LIGHT } from './light.ts';
import { ours } from './support.ts';
import { WATER } from './water.ts';
import { WIND } from './wind.ts';

const CASES = { ...LIGHT, ...FIRE, ...WATER, ...WIND, ...DARKNESS };

test('every card of ours has a case', () => {
  const covered = Object.keys(CASES).filter((id) => Object.keys(CASES[id]).length > 0);
  expect(covered).toEqual(willContent().cards.map(({ id }) => id));
});

describe.each(Object.keys(CASES))('%s', (id) => {
  test.each(Object.entries(CASES[id]))('%s', (_, run) => {
    expect.hasAssertions();
    run(ours(id));
  });
});
