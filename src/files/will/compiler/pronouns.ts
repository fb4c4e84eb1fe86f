/**
 * Settles what "it", "that resonator", "that player" and "that much" stand for. English and the rules each keep their
 * own account of "it", and a text is understood only where the two are sure to agree.
 */
import type { Cost, Effect } from '../../../games/will/vocabulary/effects.ts';
import type { CardWord, Condition, PlayerWord, Subject } from '../../../games/will/vocabulary/subjects.ts';
import { holds } from './parts.ts';
import { rewritten } from './rewriting.ts';

/** What each word would mean at some point of a text. One that is absent would be a guess. */
export interface Referents {
  it?: CardWord | 'ruler';
  that?: CardWord;
  player?: PlayerWord;
  much?: boolean;
  /** Some card besides this one has been named, so "other" may mean other than that. */
  hasNamed?: boolean;
  /** This card has dealt damage, so a later "it deals" may be this card again. */
  hasDealt?: boolean;
  /** This card has moved, and is another object now (W4). */
  hasLeft?: boolean;
}

const MOVES: Effect['do'][] = ['move', 'destroy', 'banish'];
const BRANCHES = ['effects', 'otherwise'] as const;
/** Fields that hold the file's own words, which may be anything. */
const FREE_TEXT = ['token', 'name', 'notName', 'nameHas', 'race', 'notRace', 'addRaces', 'counter'];

export function speaksOfEarlierCard(text: unknown): boolean {
  return holds(text, (key, value) => key !== 'per' && (value === 'it' || value === 'that-card'));
}

export function afterCost({ self, counters, cards }: Cost, before: Referents = {}): Referents {
  if (cards) return self ? { hasNamed: true } : naming(before);
  return self || (counters && !counters.from) ? { ...before, it: 'self' } : before;
}

export function bound(effects: readonly Effect[], referents: Referents): Effect[] | undefined {
  return boundInTurn(effects, referents)?.effects;
}

/** For what has no effects inside it, such as a condition. */
export function boundWords<Text>(text: Text, now: Referents): Text | undefined {
  let isClear = true;
  const result = rewritten(text, (key, value) => {
    if (FREE_TEXT.includes(key)) return value;
    const meant = key === 'other' ? !now.hasNamed || undefined : meaningOf(value, now);
    if (meant === undefined) isClear = false;
    return typeof value === 'string' ? meant : undefined;
  });
  return isClear ? result : undefined;
}

function meaningOf(word: unknown, now: Referents): unknown {
  switch (word) {
    case 'it':
      return now.it;
    case 'that-card':
      return now.that;
    case 'that-player':
      return now.player;
    case 'that-much':
      return now.much ? word : undefined;
    case 'self':
      return now.hasLeft ? undefined : word;
    case 'its-controller':
      return now.it === now.that && (now.it === 'it' || now.it === 'that-card') ? word : undefined;
    default:
      return word;
  }
}

/** "If you control an Elf, it gains" may speak of the Elf. */
export function afterCondition(condition: Condition | undefined, now: Referents): Referents {
  const isCount = (key: string, value: unknown): boolean => key === 'test' && value === 'count';
  if (holds([condition], isCount)) return { ...now, it: undefined, that: undefined };
  const namesOnly = (word: string): boolean => holds([condition], (_key, value) => value === word);
  if (namesOnly('ruler')) return { ...now, it: undefined };
  return namesOnly('self') ? { ...now, it: now.it === undefined || now.it === 'self' ? 'self' : undefined } : now;
}

interface Bound {
  effects: Effect[];
  after: Referents;
}

function boundInTurn(effects: readonly Effect[], start: Referents): Bound | undefined {
  const whole: Bound = { effects: [], after: start };
  for (const effect of effects) {
    const next = boundEffect(effect, whole.after);
    if (!next) return undefined;
    whole.effects.push(...next.effects);
    whole.after = next.after;
  }
  return whole;
}

function boundEffect(effect: Effect, now: Referents): Bound | undefined {
  if (effect.do === 'modes') {
    const modes = effect.modes.map((mode) =>
      bound(mode, effect.count ? { ...now, it: now.it === 'self' ? 'self' : undefined } : now),
    );
    return modes.every((mode) => mode !== undefined) ? { effects: [{ ...effect, modes }], after: {} } : undefined;
  }
  if (effect.do === 'if' || effect.do === 'may' || effect.do === 'later') return boundBranches(effect, now);
  if (effect.do === 'damage' && effect.by === 'it' && now.hasDealt && now.it !== 'self') return undefined;

  const words = boundWords(effect, effect.do === 'damage' && !effect.by ? afterThisCardDeals(effect, now) : now);
  if (!words) return undefined;
  if (words.do === 'damage' && (words.by as string) === 'self') delete words.by;
  const subject = subjectOf(words);
  const hasOwnCards = typeof subject === 'object';
  // In "target resonator gains [+X/+X], where X is its ATK" the rules would look at an earlier card.
  if (hasOwnCards && words.do !== 'damage' && words.do !== 'fight' && speaksOfEarlierCard(effect)) return undefined;
  const after = afterEffect(words, now);
  // Were the earlier card gone, the rules would take this effect's own cards for "it".
  if (hasOwnCards && words.do === 'damage' && holds(words, (_key, value) => value === 'it')) {
    const guard: Condition = { test: 'amount', amount: { per: 'it' } };
    return { effects: [{ do: 'if', if: guard, effects: [words] }], after: { hasNamed: true } };
  }
  return { effects: [words], after };
}

/** In "this card deals damage equal to its ATK", "its" is sure only if no other card has been named. */
function afterThisCardDeals({ to, amount }: Extract<Effect, { do: 'damage' }>, now: Referents): Referents {
  const measuresIt = typeof amount === 'object' && 'of' in amount && amount.of === 'it';
  if (!measuresIt) return now;
  return { ...now, it: now.hasNamed || to === 'it' ? undefined : 'self' };
}

function boundBranches(effect: Extract<Effect, { do: 'if' | 'may' | 'later' }>, now: Referents): Bound | undefined {
  const { effects, otherwise, ...head } = { otherwise: undefined, ...effect };
  const result = boundWords(head, now);
  if (!result) return undefined;
  const inside = effect.do === 'if' ? afterCondition(effect.if, now) : now;
  const paid = effect.do === 'may' && effect.cost ? afterCost(effect.cost, now) : inside;
  const starts = {
    effects: { ...paid, hasLeft: now.hasLeft || (effect.do === 'may' && !!effect.cost?.self) },
    otherwise: inside,
  };
  const after = { ...now };
  for (const key of BRANCHES) {
    const written = { effects, otherwise }[key];
    const branch = boundInTurn(written ?? [], starts[key]);
    if (!branch) return undefined;
    if (written) Object.assign(result, { [key]: branch.effects });
    // What follows cannot know which way it went.
    for (const word of ['it', 'that', 'player', 'much'] as const)
      if (branch.after[word] !== now[word]) delete after[word];
    if (holds(written, (field, value) => (field === 'card' || field === 'to') && typeof value === 'object')) {
      Object.assign(after, { it: undefined, that: undefined });
    }
    for (const fact of ['hasNamed', 'hasDealt', 'hasLeft'] as const) after[fact] ||= branch.after[fact];
  }
  return { effects: [result as Effect], after };
}

function subjectOf(effect: Effect): Subject | undefined {
  if ('card' in effect) return effect.card;
  return effect.do === 'damage' || effect.do === 'shield' ? effect.to : undefined;
}

/** Once two cards have been named, "that resonator" could be either. */
function naming(now: Referents): Referents {
  return { ...now, it: 'it', that: now.hasNamed ? undefined : 'it', hasNamed: true };
}

function afterEffect(effect: Effect, before: Referents): Referents {
  const now = { ...before };
  const nobody = { it: undefined, that: undefined };
  if (effect.do === 'damage' || effect.do.endsWith('-life')) now.much = false;
  if (effect.do === 'damage' && !effect.by) Object.assign(now, { hasDealt: true, it: 'self' });
  if (holds(effect, (_key, value) => value === 'target-player' || value === 'target-opponent'))
    now.player = 'that-player';
  else if (holds(effect, (key, value) => key !== 'controller' && value === 'opponent')) now.player = 'opponent';
  else if (holds(effect, (_key, value) => value === 'its-controller' || value === 'each-player'))
    now.player = undefined;

  if (effect.do === 'token' || effect.do === 'search' || effect.do === 'discard') return naming(now);
  if (['draw', 'look', 'cancel', 'fight', 'reveal-hand'].includes(effect.do))
    return { ...now, ...nobody, hasNamed: true };
  const subject = subjectOf(effect);
  if (subject === undefined) return now;
  if (effect.do === 'move' && ['top', 'bottom', 'shuffle'].includes(effect.to)) {
    return { ...now, ...nobody, hasLeft: now.hasLeft || subject === 'self' };
  }
  if (typeof subject === 'object') return 'or' in subject ? { ...now, ...nobody, player: undefined } : naming(now);
  const isMove = MOVES.includes(effect.do);
  if (subject === 'self') return isMove ? { ...now, it: 'it', that: undefined, hasLeft: true } : { ...now, it: 'self' };
  if (subject === 'ruler') return { ...now, it: 'ruler', that: undefined };
  if (subject === 'it' || subject === 'that-card' || subject === 'other-card' || subject === 'host') {
    const word = isMove ? 'it' : subject;
    return { ...now, it: word, that: word, hasNamed: true };
  }
  return now;
}
