/** Effects, weapons, servants, plans and interactions in words. */

import type { Figure, Interaction, Plan } from '../../src/games/petal/actions.ts';
import { foeOf, type Side } from '../../src/games/petal/board.ts';
import type { Effect, OpenWeapon, Power, Servant, Special } from '../../src/games/petal/content.ts';
import { FIGURE_OF } from '../../src/games/petal/effects.ts';
import { dotted } from '../../src/text/markup.ts';
import { signed } from '../../src/text/signed.ts';
import type { Words } from '../../src/text/words.ts';
import { type DuelStage, labelOf } from './desk.ts';

/** What to call a weapon's bearer, and the other duellist. */
interface Parties {
  words: Words;
  self: string;
  foe: string;
}

export function partiesAt(stage: DuelStage, bearer: Side): Parties {
  return { words: stage.words, self: labelOf(stage, bearer), foe: labelOf(stage, foeOf(bearer)) };
}

export function anyParties(words: Words): Parties {
  return { words, self: words.text('petal-bearer'), foe: words.text('petal-foe') };
}

/** "+2 boxes" */
export function amountText(figure: Figure, by: number, words: Words): string {
  return words.text(`petal-amount-${figure}`, { change: signed(by), count: Math.abs(by) });
}

/** "Aurore: +2 boxes" */
export function changeText(name: string, figure: Figure, by: number, words: Words): string {
  return words.text('petal-on', { name, what: amountText(figure, by, words) });
}

export function effectsText(parties: Parties, effects: readonly Effect[]): string {
  const { words } = parties;
  const textOf = (each: Effect): string =>
    each.effect === 'ruling'
      ? words.text('petal-quoted', { text: words.name(each.text) })
      : changeText(parties[each.on], FIGURE_OF[each.effect], each.amount, words);
  return effects.map(textOf).join(', ');
}

export function segmentsText(count: number, words: Words): string {
  return words.text('petal-segments', { count });
}

export function specialOutcomes(parties: Parties, { hit, miss }: Special): string {
  const failure = miss && parties.words.text('petal-on-a-miss', { effects: effectsText(parties, miss) });
  return dotted([effectsText(parties, hit), failure]);
}

export function specialText(parties: Parties, special: Special): string {
  const { words } = parties;
  const { names, skill, cost, needs, uses } = special;
  return dotted([
    words.name(names),
    segmentsText(cost, words),
    words.text(needs ? 'petal-special-fixed' : 'petal-special-contested', {
      skill: words.name(skill),
      count: needs ?? 0,
    }),
    uses !== undefined && words.text('petal-special-uses', { count: uses }),
    specialOutcomes(parties, special),
  ]);
}

export function passiveText(parties: Parties, { passive }: OpenWeapon): string {
  const { words, self } = parties;
  const when = words.text(`petal-when-${passive.when}`, { name: self });
  return dotted([words.name(passive.names), `${when} → ${effectsText(parties, passive.effects)}`]);
}

export function powerText(parties: Parties, { help, price }: Power): string {
  return parties.words.text('petal-power', { help: effectsText(parties, help), price: effectsText(parties, price) });
}

export function servantText({ each, effect, amount }: Servant, name: string, words: Words): string {
  return words.text(`petal-servant-each-${each}`, { effect: changeText(name, FIGURE_OF[effect], amount, words) });
}

export function planText(plan: Plan, words: Words): string {
  if (plan.kind === 'instinct') return words.text('petal-plan-instinct');
  return words.text(plan.steadfast ? 'petal-plan-steadfast' : 'petal-plan-until', { boxes: plan.boxes });
}

export function interactionText(stage: DuelStage, interaction: Interaction): string {
  const { words } = stage;
  if (interaction.kind === 'told') return words.text('petal-quoted', { text: interaction.text });
  const change = interaction.kind === 'reach-out' ? signed(interaction.boxes) : '';
  return words.text(`petal-interaction-${interaction.kind}`, { name: labelOf(stage, interaction.side), change });
}
