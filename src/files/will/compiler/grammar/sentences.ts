/** How single effects are joined into a text: "and", "if", "you may", "unless", "instead" and "choose one". */
import type { Cost, Effect } from '../../../../games/will/vocabulary/effects.ts';
import type { Cards, Condition } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, optional, phrase, preferring, type Rule, several } from '../parsing.ts';
import { holds } from '../parts.ts';
import { speaksOfEarlierCard } from '../pronouns.ts';
import { repeated, usesX, withX } from '../rewriting.ts';
import { forEach, whereX } from './amounts.ts';
import { cardEffect } from './card-effects.ts';
import { condition } from './conditions.ts';
import { payment } from './costs.ts';
import { deckEffect } from './deck-effects.ts';
import { playerEffect } from './player-effects.ts';
import { fieldCards, player } from './subjects.ts';
import { number } from './symbols.ts';

const clause = anyOf<Effect[]>(
  cardEffect,
  playerEffect,
  phrase`${deckEffect}`.means((effect) => [effect]),
);

/** Words after a list of effects could be meant for the last or for all, so those that matter follow just one. */
const single = anyOf(phrase`${clause}`.means((effects) => (effects.length === 1 ? effects[0] : undefined)));

const clauses = anyOf(
  phrase`${several(clause, '(,|and|, and|then|, then|and then|, and then)')}`.means((lists) => lists.flat()),
);

const statement = anyOf<Effect[]>(
  clauses,
  phrase`${single} ${forEach}`.means((effect, each) => listOf(repeated(effect, each))),
  phrase`${clauses} ${whereX}`.means((effects, x) => {
    // X is worked out anew by each effect, and an earlier one may change it. Damage destroys nothing yet (W19).
    const [, ...earlier] = effects.filter(usesX).reverse();
    const isSteady = earlier.every((effect) => effect.do === 'damage' && x.per !== 'life');
    return isSteady && !(speaksOfEarlierCard(x) && namesCards(effects)) ? withX(effects, x) : undefined;
  }),
  phrase`gain control of ${fieldCards}`.means((card) => [{ do: 'control', card, until: 'always' }]),
);

function listOf(effect: Effect | undefined): Effect[] | undefined {
  return effect && [effect];
}

function namesCards(text: unknown): boolean {
  return holds(text, (key) => key === 'target' || key === 'all' || key === 'choose');
}

function hasTargets(text: unknown): boolean {
  return holds(text, (key, value) => key === 'target' || value === 'target-player' || value === 'target-opponent');
}

/** Whether the rules' `done` says truly that all of it was done. */
function canBeSeenDone(effect: Effect): boolean {
  if (effect.do === 'discard' || effect.do === 'search') return effect.count === undefined;
  if (effect.do !== 'move' && effect.do !== 'destroy' && effect.do !== 'banish') return false;
  const { card } = effect;
  // A card with Eternal survives, and is not counted.
  return typeof card === 'string' || ('top' in card ? card.top === 1 : !('all' in card) && card.count === undefined);
}

const ifDone = (effect: Effect, effects: Effect[]): Effect[] | undefined =>
  canBeSeenDone(effect) ? [effect, { do: 'if', if: { test: 'done' }, effects }] : undefined;

const otherwise = optional(
  phrase`. (otherwise|if you don't|if you do not) ,? ${statement}`.means((effects) => ({ otherwise: effects })),
  {},
);

const offer = preferring<Effect[]>(
  phrase`you may ${payment} . if you do ,? ${statement} ${otherwise}`.means((cost, effects, rest) =>
    isFixed(cost) ? [{ do: 'may', cost, effects, ...rest }] : undefined,
  ),
  anyOf<Effect[]>(
    phrase`you may ${statement}`.means((effects) => [{ do: 'may', effects }]),
    phrase`you may ${single} . if you do ,? ${statement}`.means((effect, then) => {
      const effects = effect.do === 'draw' ? [effect, ...then] : ifDone(effect, then);
      return effects && [{ do: 'may', effects }];
    }),
  ),
);

/** Nobody is asked for X as an effect resolves. */
function isFixed(cost: Cost): boolean {
  return !String(cost.will).includes('X');
}

/** The target is named first, so that a condition or a payer can speak of it. */
function aimedFirst(effect: Effect, around: (inner: Effect) => Effect): Effect[] | undefined {
  const key = effect.do === 'damage' ? 'to' : 'card';
  const card = (effect as { card?: Cards; to?: Cards })[key];
  if (typeof card !== 'object' || !('target' in card) || card.count || card.or) return undefined;
  // A pronoun of the effect's own would come to mean the target.
  return speaksOfEarlierCard(effect) ? undefined : [{ do: 'aim', card }, around({ ...effect, [key]: 'it' })];
}

/** For words after an effect that say "it", which is the effect's own card if it has one. */
function speakingOf(effect: Effect, around: (inner: Effect) => Effect): Effect[] | undefined {
  if (namesCards(effect)) return aimedFirst(effect, around);
  return holds(effect, (_key, value) => value === 'self' || value === 'ruler' || value === 'host')
    ? undefined
    : [around(effect)];
}

const later = oneOf({ 'at the next end of turn': true, 'at the? end of the? turn': true });

const action = anyOf<Effect[]>(
  statement,
  offer,
  phrase`${single} . if you do ,? ${statement}`.means(ifDone),
  phrase`${single} unless ${player} ${payment}`.means((effect, player, cost) => {
    if (!isFixed(cost) || player === 'each-player' || player.startsWith('target')) return undefined;
    const around = (inner: Effect): Effect => ({
      do: 'may',
      ...(player !== 'you' && { player }),
      cost,
      otherwise: [inner],
    });
    return player === 'its-controller' ? speakingOf(effect, around) : [around(effect)];
  }),
  phrase`at the next end of turn ⇒|, ${statement}`.means((effects) =>
    hasTargets(effects) ? undefined : [{ do: 'later', effects }],
  ),
  // At the start of a line, the same words are a trigger for every turn.
  phrase`${statement} . at the? end of the? turn ⇒|, ${statement}`.means((now, effects) =>
    hasTargets(effects) ? undefined : [...now, { do: 'later', effects }],
  ),
  phrase`${single} ${later}`.means((effect) => (hasTargets(effect) ? undefined : [{ do: 'later', effects: [effect] }])),
);

function replacing(usual: Effect, test: Condition, written: Effect): Effect[] | undefined {
  if (usual.do !== written.do) return undefined;
  const better = { ...written };
  // "This card deals 100 damage ... it deals 200 damage instead" has one dealer.
  if (usual.do === 'damage' && better.do === 'damage' && !usual.by && better.by === 'it') delete better.by;
  const choice = (inner: Effect): Effect => ({ do: 'if', if: test, effects: [better], otherwise: [inner] });
  if (speaksOfEarlierCard([test, better])) {
    return speaksOfEarlierCard(better) && !namesCards(better) ? aimedFirst(usual, choice) : undefined;
  }
  // Only Awakening is known before targets are chosen.
  return hasTargets([usual, better]) && !(test.test === 'awakened' && hasTargets(better)) ? undefined : [choice(usual)];
}

const sentence = anyOf<Effect[]>(
  action,
  phrase`if ${condition} , ${action}`.means((test, effects) => [{ do: 'if', if: test, effects }]),
  phrase`if ${condition} , ${statement} . otherwise ,? ${statement}`.means((test, effects, otherwise) =>
    hasTargets([effects, otherwise]) ? undefined : [{ do: 'if', if: test, effects, otherwise }],
  ),
  phrase`${single} if ${condition}`.means((effect, test) => {
    const around = (inner: Effect): Effect => ({ do: 'if', if: test, effects: [inner] });
    return speaksOfEarlierCard([test]) ? speakingOf(effect, around) : [around(effect)];
  }),
  phrase`${single} . if ${condition} , ${single} instead`.means(replacing),
);

const nextSentence = phrase`${oneOf({ '(then|then ,)': true, '': false })} ${sentence}`.means((isThen, effects) => ({
  isThen,
  effects,
}));

function isConditional(effect: Effect | undefined): boolean {
  return effect?.do === 'if' || (effect?.do === 'may' && (effect.cost !== undefined || effect.effects?.length !== 1));
}

/** A sentence after "if" could belong inside it, unless it has its own. So could one with "then" after "you may". */
function standsApart({ isThen, effects }: { isThen: boolean; effects: Effect[] }, before: Effect | undefined): boolean {
  if (isThen && (!before || before.do === 'may')) return false;
  if (before?.do === 'later') return false;
  return !isConditional(before) || (!isThen && effects[0]?.do === 'if');
}

const paragraph = anyOf(
  phrase`${several(nextSentence, '.')}`.means((sentences) =>
    sentences.every((one, index) => standsApart(one, sentences[index - 1]?.effects.at(-1)))
      ? sentences.flatMap(({ effects }) => effects)
      : undefined,
  ),
);

const howManyModes = anyOf<{ count?: number; upTo?: true }>(
  phrase`${number}`.means((count) => (count === 1 ? {} : { count })),
  phrase`up to ${number}`.means((count) => ({ ...(count !== 1 && { count }), upTo: true })),
);

const options = anyOf<Effect[][]>(
  phrase`(-|:|;)? - ${several(paragraph, '(. -|; -|; or -)')}`.means((all) => all),
  // Run into one line, a second sentence could belong to the last option or to all of them.
  phrase`-|: ${several(paragraph, '(; or|;)')} ; or ${sentence}`.means((earlier, last) => [...earlier, last]),
);

const modes = phrase`choose ${howManyModes} .? ${options}`.means((many, modes): Effect[] | undefined =>
  modes.length > (many.count ?? 1) ? [{ do: 'modes', ...many, modes }] : undefined,
);

/** Its pronouns are still to be settled. */
export const text: Rule<Effect[]> = anyOf(paragraph, modes);
