/** What a card gains, loses or cannot do, and for how long. */
import type { Change, DURATIONS } from '../../../../games/will/vocabulary/effects.ts';
import type { Amount } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, phrase, type Rule, series, several, token } from '../parsing.ts';
import { merged } from '../parts.ts';
import { multiplied } from '../rewriting.ts';
import { forEach } from './amounts.ts';
import { keyword, qualifiedBarrier } from './keywords.ts';
import { attribute, race } from './symbols.ts';

export const duration: Rule<(typeof DURATIONS)[number]> = oneOf({
  '(until end of turn|until the end of turn|until the end of the turn|this turn)': 'turn',
  'until the? end of the? battle': 'battle',
  'until the? end of the? game': 'always',
});

function amountIn(figure: string): Amount {
  const sign = figure.startsWith('-') ? -1 : 1;
  if (!figure.includes('X')) return Number(figure);
  const times = sign * (figure.endsWith('00') ? 100 : 1);
  return times === 1 ? { per: 'x' } : { per: 'x', times };
}

const MODIFIER = /^\[([+-](?:\d{1,5}|X|X00)|0)\/([+-](?:\d{1,5}|X|X00)|0)\]$/;

const modifier = token((text): Change | undefined => {
  const [, atk, def] = MODIFIER.exec(text) ?? [];
  if (!atk || !def) return undefined;
  return { ...(Number(atk) !== 0 && { atk: amountIn(atk) }), ...(Number(def) !== 0 && { def: amountIn(def) }) };
});

export const figures: Rule<{ atk: number; def: number }> = token((text) => {
  const [, atk, def] = /^\[(\d{1,5})\/(\d{1,5})\]$/.exec(text) ?? [];
  return atk && def ? { atk: Number(atk), def: Number(def) } : undefined;
});

/** These two are read only from what is printed. */
const fieldKeyword = phrase`${keyword}`.means((one) => (one === 'quickcast' || one === 'remnant' ? undefined : one));

const gained = anyOf<Change>(
  modifier,
  phrase`${modifier} ${forEach}`.means((change, each) => multiplied(change, ['atk', 'def'], each)),
  phrase`${several(fieldKeyword)}`.means((gain) => ({ gain })),
  phrase`${qualifiedBarrier}`.means((barrierFrom) => ({ barrierFrom })),
  phrase`${race} in addition to its|their own|other race|races`.means((one) => ({ addRaces: [one] })),
  phrase`${attribute} in addition to its|their own|other attribute|attributes`.means((one) => ({
    addAttributes: [one],
  })),
);

const predicate = anyOf<Change>(
  phrase`also? gain|gains ${series(gained, 'and')}`.means(merged),
  phrase`lose|loses ${series(fieldKeyword, 'and')}`.means((lose) => ({ lose })),
  phrase`become|becomes a? ${figures}`.means(({ atk, def }) => ({ setAtk: atk, setDef: def })),
  oneOf<Change>({
    'lose|loses all abilities': { loseAbilities: true },
    "cannot|can't attack": { gain: ['cannot-attack'] },
    "cannot|can't block": { gain: ['cannot-block'] },
    "cannot|can't attack or|nor block": { gain: ['cannot-attack', 'cannot-block'] },
    "cannot|can't be blocked": { gain: ['cannot-be-blocked'] },
    "cannot|can't be attacked": { gain: ['cannot-be-attacked'] },
    "cannot|can't be destroyed": { gain: ['eternal'] },
    "cannot|can't be targeted by spells or abilities": { gain: ['cannot-be-targeted'] },
  }),
);

export const change: Rule<Change> = anyOf(phrase`${series(predicate, 'and')}`.means(merged));

/** Barrier in other words, provided that the card is your own. */
export const warded: Rule<Change> = phrase`cannot be targeted by spells or abilities your opponent controls`.means(
  () => ({
    gain: ['barrier'],
  }),
);

const battle = oneOf<{ battle?: boolean }>({
  damage: {},
  'battle damage': { battle: true },
  'non- battle damage': { battle: false },
});
const direction = oneOf({ to: 'taken', by: 'dealt', '(to and by|to or by|to and dealt by)': 'both' });

/** All that stands before the card or the player. */
export const prevention: Rule<Change> = phrase`prevent all ${battle} that would be dealt ${direction}`.means(
  (kind, damage) => ({ prevent: { damage, ...kind } }),
);
