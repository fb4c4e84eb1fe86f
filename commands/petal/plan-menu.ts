/** Choosing a plan (P5). */
import type { Plan } from '../../src/games/petal/actions.ts';
import type { Side } from '../../src/games/petal/board.ts';
import type { Markup } from '../../src/text/markup.ts';
import type { PanelMenu, Path } from '../match/game-module.ts';
import { planText } from './describe.ts';
import { type DuelDecision, type DuelDesk, ownSide, who } from './desk.ts';

const GOALS = [5, 10, 15, 20];
const PLANS = new Map<string, Plan | null>([
  ['none', null],
  ['instinct', { kind: 'instinct' }],
  ...GOALS.flatMap((boxes): [string, Plan][] => [
    [`${boxes}`, { kind: 'until', boxes, steadfast: false }],
    [`${boxes}-on`, { kind: 'until', boxes, steadfast: true }],
  ]),
]);

export function planMenu({ view, words }: DuelDesk, side: Side): PanelMenu {
  const isOffered = (plan: Plan | null): boolean =>
    plan ? plan.kind === 'until' || view.fighters[side].npc : view.known[side].plan !== undefined;
  const options = [...PLANS]
    .filter(([, plan]) => isOffered(plan))
    .map(([value, plan]) => ({
      value,
      label: plan ? planText(plan, words) : words.text('petal-plan-none'),
      description: plan ? words.text(`petal-plan-${kindOf(plan)}.about`) : undefined,
    }));
  return { path: ['plan'], placeholder: words.text('petal-menu-plan'), options };
}

export function planLines(desk: DuelDesk, side: Side): Markup[] {
  const { view, words } = desk;
  const { plan } = view.known[side];
  return plan ? [words.markup('petal-told-planned', { name: who(desk, side), plan: planText(plan, words) })] : [];
}

export function decidePlan(desk: DuelDesk, [verb, choice = '']: Path): DuelDecision | undefined {
  const plan = verb === 'plan' ? PLANS.get(choice) : undefined;
  if (plan === undefined) return undefined;
  return { action: { type: 'plan', plan }, seat: ownSide(desk), next: [], keepsDraft: true };
}

function kindOf(plan: Plan): string {
  return plan.kind === 'until' && plan.steadfast ? 'steadfast' : plan.kind;
}
