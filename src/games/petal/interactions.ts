/** What a bystander can do with the window's segments (P9). */
import type { Interaction } from './actions.ts';
import { type Board, SIDES } from './board.ts';
import { GAUGE_BOXES } from './gauge.ts';
import { type Objection, refusal } from './refusals.ts';

export const INTERACTION_COSTS = { encourage: 1, distract: 2, 'reach-out': 3 } as const;
export const INTERACTION_DICE = { encourage: 1, distract: -2 } as const;

/** All but those that are told in words. */
export const SET_INTERACTIONS: readonly Interaction[] = [
  ...SIDES.map((side) => ({ kind: 'encourage', side }) as const),
  ...SIDES.map((side) => ({ kind: 'distract', side }) as const),
  ...SIDES.flatMap((side) => ([1, -1] as const).map((boxes) => ({ kind: 'reach-out', side, boxes }) as const)),
];

export function costOfInteraction(interaction: Interaction): number {
  return interaction.kind === 'told' ? interaction.cost : INTERACTION_COSTS[interaction.kind];
}

/** Why it could not be done in any window to come. */
export function whyNever({ reachedOut }: Board, interaction: Interaction): Objection {
  if (interaction.kind === 'told' && interaction.text.trim() === '') return refusal('no-words', {});
  return interaction.kind === 'reach-out' && reachedOut ? refusal('reached-out', {}) : undefined;
}

export function whyNotInteract(board: Board, interaction: Interaction): Objection {
  const { window, fighters } = board;
  if (!window) return refusal('no-window', {});
  const cost = costOfInteraction(interaction);
  const objection = whyNever(board, interaction);
  if (objection) return objection;
  if (cost > window.segments) return refusal('too-dear', { cost, left: window.segments });
  if (interaction.kind !== 'reach-out') return undefined;
  const boxes = fighters[interaction.side].boxes + interaction.boxes;
  return boxes < 0 || boxes > GAUGE_BOXES ? refusal('gauge-at-its-end', { side: interaction.side }) : undefined;
}
