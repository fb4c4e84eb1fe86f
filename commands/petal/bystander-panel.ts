/** A bystander's panel: interactions while the window is open, and a queue for the next one while it is not (P8, P9). */
import type { Interaction } from '../../src/games/petal/actions.ts';
import {
  costOfInteraction,
  INTERACTION_DICE,
  SET_INTERACTIONS,
  whyNever,
  whyNotInteract,
} from '../../src/games/petal/interactions.ts';
import { dotted } from '../../src/text/markup.ts';
import type { Given } from '../kit/given.ts';
import type { Choice, Field } from '../kit/message.ts';
import type { Panel, PanelButton, Path } from '../match/game-module.ts';
import { amountText, interactionText, segmentsText } from './describe.ts';
import type { DuelDecision, DuelDesk } from './desk.ts';
import { standingLine } from './in-words.ts';
import { narrateButton, narrationLines, narrationOf, textField, typedText } from './narration.ts';

const TOLD_COSTS = [1, 2, 3] as const;

/** What an interaction does now: it is played, or it waits. */
export function verbNow({ view }: DuelDesk): 'interact' | 'queue' {
  return view.window ? 'interact' : 'queue';
}

export function bystanderPanel(desk: DuelDesk): Panel {
  const { view, words, seat, legal } = desk;
  const verb = verbNow(desk);
  const queued = view.queued[seat];
  const resting = view.bystanders.some((each) => each.seat === seat && each.resting);
  const button = (label: string, ...path: string[]): PanelButton => ({
    label: words.text(`petal-button-${label}`),
    path,
  });
  const standing = [
    ...(legal.some(({ type }) => type === 'pass') ? [{ ...button('pass', 'pass'), style: 'primary' } as const] : []),
    resting ? button('wake', 'wake') : button('rest', 'rest'),
    ...(queued ? [button('unqueue', 'queue', 'none')] : []),
  ];
  return {
    lines: [
      words.markup(`petal-prompt-${resting && !view.window ? 'resting' : verb}`, { count: view.window?.segments ?? 0 }),
      standingLine(desk),
      ...(queued ? [words.markup('petal-your-queue', { interaction: interactionText(desk, queued) })] : []),
      ...narrationLines(desk),
    ],
    rows: [
      { path: [verb], placeholder: words.text(`petal-menu-${verb}`), options: interactionChoices(desk) },
      [button('told', verb, 'told'), narrateButton(desk)],
      standing,
    ],
    footer: [],
  };
}

export function interactionChoices(desk: DuelDesk, all = false): Choice[] {
  const { view, words } = desk;
  const whyNot = view.window ? whyNotInteract : whyNever;
  const doing = (interaction: Interaction): string =>
    interaction.kind === 'encourage' || interaction.kind === 'distract'
      ? amountText('dice', INTERACTION_DICE[interaction.kind], words)
      : words.text('petal-interaction-once');
  return SET_INTERACTIONS.filter((interaction) => all || !whyNot(view, interaction)).map((interaction) => ({
    value: keyOf(interaction),
    label: interactionText(desk, interaction),
    description: dotted([segmentsText(costOfInteraction(interaction), words), doing(interaction)]),
  }));
}

export function decideAtTheEdge(desk: DuelDesk, [verb, key, step]: Path, given: Given): DuelDecision | undefined {
  const keeping = { next: [], keepsDraft: true };
  if (verb === 'pass') return { action: { type: 'pass' }, ...keeping };
  if (verb === 'rest' || verb === 'wake') return { action: { type: 'rest', resting: verb === 'rest' }, ...keeping };
  if (verb !== 'interact' && verb !== 'queue') return undefined;
  if (key === 'none') return { action: { type: 'queue', interaction: null }, ...keeping };
  if (key === 'told' && !step) return toldForm(desk, verb);

  const set = SET_INTERACTIONS.find((each) => keyOf(each) === key);
  const cost = TOLD_COSTS.find((each) => each === given.integer('cost')) ?? 1;
  const told: Interaction = { kind: 'told', cost, text: typedText(given) ?? '' };
  const text = narrationOf(desk, given);
  const interaction = key === 'told' ? told : set && { ...set, ...(text && { text }) };
  return interaction && { action: { type: verb, interaction }, next: [] };
}

function toldForm({ view, words, draft }: DuelDesk, verb: string): DuelDecision {
  const options = TOLD_COSTS.filter((cost) => cost <= (view.window?.segments ?? cost)).map((cost) => ({
    value: String(cost),
    label: segmentsText(cost, words),
    selected: cost === 1,
  }));
  const text = textField(words.text('petal-field-told'), { required: true, value: draft?.toString() });
  const fields: Field[] = [
    { ...text, hint: words.text(view.terms.hasStoryteller ? 'petal-field-told.ruled' : 'petal-field-told.unruled') },
    { name: 'cost', label: words.text('petal-field-cost'), type: 'menu', options },
  ];
  return { form: { title: words.text('petal-form-told'), fields }, submitsTo: [verb, 'told', 'done'] };
}

function keyOf(interaction: Interaction): string {
  if (interaction.kind === 'told') return interaction.kind;
  return [interaction.kind, interaction.side, ...('boxes' in interaction ? [interaction.boxes] : [])].join('.');
}
