/** The plainest sensible answer to a decision: for a player who is away, and for the computer's look ahead. */
import { hostless } from './flow/processes.ts';
import type { Decision, Item, Option } from './parts.ts';
import { newItem, permanent } from './pieces.ts';
import { sightOf } from './reading/layers.ts';
import { programOf } from './reading/programs.ts';
import { worthOf } from './score.ts';
import type { State } from './state.ts';
import type { Change, Effect } from './vocabulary/effects.ts';
import type { Amount } from './vocabulary/subjects.ts';

/** The play, the ability or the addition that the decision is about. */
export function askingItem(state: State): Item | null {
  const addition = state.decision?.kind === 'host' && hostless(state);
  return addition ? newItem(addition, 'card') : (state.announcing?.item ?? state.resolving);
}

/** The part of a text that the decision is about. */
export function askingEffect(state: State): Effect | null {
  const { announcing, resolving } = state;
  if (announcing) {
    const { modes, slots } = programOf(state, announcing.item);
    if (announcing.stage === 'modes') return modes ?? null;
    return announcing.stage === 'targets' ? (slots[announcing.item.targets.length]?.effect ?? null) : null;
  }
  return resolving ? (programOf(state, resolving).instructions[resolving.at]?.effect ?? null) : null;
}

export function defaultPicks(state: State, decision: Decision): number[] {
  const { kind, options, min, max } = decision;
  if (kind === 'mulligan' || kind === 'triggers' || kind === 'order') return decision.picked;
  const effect = askingEffect(state);
  const ranked = options
    .map((option, index) => ({ index, appeal: appealOf(state, decision, effect, option) }))
    .sort((one, other) => other.appeal - one.appeal);
  return ranked.filter(({ appeal }, place) => place < min || (place < max && appeal > 0)).map(({ index }) => index);
}

function appealOf(state: State, { seat, kind }: Decision, effect: Effect | null, option: Option): number {
  if (option.is === 'answer') return option.yes === !(effect?.do === 'may' && effect.cost && !effect.otherwise) ? 1 : 0;
  if (option.is === 'number') return kind === 'x' ? option.value : 1;
  if (option.is === 'will') return 1;
  const piece = option.is === 'card' ? option.piece : option.is === 'item' ? option.item.source : undefined;
  const worth = piece ? 1 + worthOf(sightOf(state), permanent(state, piece.id) ?? piece) : 0.5;
  const isOwn = (option.is === 'player' ? option.seat : piece?.seat) === seat;
  const isBoon =
    kind !== 'cost' &&
    kind !== 'hand-limit' &&
    helps(state, effect, piece?.zone === 'field' || piece?.zone === 'chase');
  return isOwn === isBoon ? worth : -worth;
}

/** Whether an effect is good for what it is done to. */
function helps(state: State, effect: Effect | null, isInPlay: boolean): boolean {
  const isNegative = (amount: Amount = 0): boolean => (typeof amount === 'number' ? amount : (amount.times ?? 1)) < 0;
  const hinders = (change: Change): boolean =>
    isNegative(change.atk) ||
    isNegative(change.def) ||
    Boolean(change.lose ?? change.loseAbilities) ||
    change.prevent?.damage === 'dealt' ||
    (change.gain ?? []).some(
      (each) => each === 'cannot-attack' || each === 'cannot-block' || each === 'does-not-recover',
    );
  if (!effect) {
    const abilities = state.cards[askingItem(state)?.source.card ?? '']?.abilities ?? [];
    return !abilities.some((ability) => ability.kind === 'continuous' && hinders(ability));
  }
  switch (effect.do) {
    case 'modify':
      return !hinders(effect);
    case 'add-counters':
      return !effect.counter.startsWith('-');
    case 'move':
      return !isInPlay && (effect.to === 'hand' || effect.to === 'field');
    case 'look':
      return effect.take?.to === 'hand' || effect.take?.to === 'field';
    case 'fight':
      return state.announcing?.item.targets.length === 0 && typeof effect.card === 'object';
    default:
      return ['recover', 'heal', 'shield', 'draw', 'gain-life', 'token', 'search'].includes(effect.do);
  }
}
