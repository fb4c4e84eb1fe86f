/** The one way in which a duellist's figures change, and the effects that weapons and servants are built from. */
import type { Figure } from './actions.ts';
import { type Fighter, foeOf, type Question, type Side, TRACK_STEPS } from './board.ts';
import type { Effect, Measure, Trigger } from './content.ts';
import { announce, type Draft } from './draft.ts';
import { GAUGE_BOXES } from './gauge.ts';

/** The most dice that can be gained or lost, for one test and for the duel. */
const MOST_DICE = 6;
/** Older ones lapse, so that a Storyteller who never rules is not buried. */
const MOST_QUESTIONS = 10;

export const BOUNDS: Record<Figure, [least: number, most: number]> = {
  boxes: [0, GAUGE_BOXES],
  spent: [0, Infinity],
  fatigue: [0, TRACK_STEPS],
  wounds: [0, TRACK_STEPS],
  dice: [-MOST_DICE, MOST_DICE],
  lastingDice: [-MOST_DICE, MOST_DICE],
};

export const FIGURE_OF: Record<Measure, Figure> = {
  boxes: 'boxes',
  segments: 'spent',
  fatigue: 'fatigue',
  dice: 'dice',
  'lasting-dice': 'lastingDice',
};

/** As far as the figure can go. */
export function change(draft: Draft, side: Side, figure: Figure, amount: number): void {
  const fighter = draft.state.fighters[side];
  const [least, most] = BOUNDS[figure];
  const now = Math.max(least, Math.min(most, fighter[figure] + amount));
  const by = now - fighter[figure];
  if (by === 0) return;
  fighter[figure] = now;
  if (figure === 'spent') draft.state.lastMoved = side;
  announce(draft, { type: 'changed', side, figure, by, now });
}

export function applyEffects(draft: Draft, bearer: Side, effects: readonly Effect[] = []): void {
  for (const each of effects) {
    if (each.effect === 'ruling') ask(draft, draft.state.fighters[bearer].weapon.names, each.text);
    else change(draft, each.on === 'self' ? bearer : foeOf(bearer), FIGURE_OF[each.effect], each.amount);
  }
}

export function trigger(draft: Draft, side: Side, when: Trigger): void {
  const { passive } = draft.state.fighters[side].weapon;
  if (passive.when !== when) return;
  announce(draft, { type: 'passive', side });
  const told = draft.events.length;
  applyEffects(draft, side, passive.effects);
  if (draft.events.length === told) draft.events.pop();
}

export function ask(draft: Draft, from: Fighter['names'], text: Question['text']): void {
  announce(draft, { type: 'asked', text });
  awaitRuling(draft, from, text);
}

/** The duel goes on meanwhile. With no Storyteller, the words are story and nothing more. */
export function awaitRuling({ state }: Draft, from: Fighter['names'], text: Question['text']): void {
  if (!state.terms.hasStoryteller) return;
  state.questions = [...state.questions, { number: ++state.questionsAsked, from, text }].slice(-MOST_QUESTIONS);
}
