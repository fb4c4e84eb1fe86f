/** The Storyteller's panel: her secrets, and the means to reveal, rule, adjust, move on and end. */

import { GM_SEAT } from '../../src/engine/game.ts';
import { isSide, SIDES, type Side } from '../../src/games/petal/board.ts';
import { undecided } from '../../src/games/petal/bystanders.ts';
import { type Markup, quote } from '../../src/text/markup.ts';
import type { Given } from '../kit/given.ts';
import { backButton } from '../match/back-button.ts';
import type { Panel, PanelButton, PanelMenu, Path } from '../match/game-module.ts';
import { interactionText } from './describe.ts';
import { type DuelDecision, type DuelDesk, labelOf, ownSide } from './desk.ts';
import { waitingLine } from './duellist-panel.ts';
import { standingLine } from './in-words.ts';
import { narrateButton, narrationLines, narrationOf } from './narration.ts';
import { planLines } from './plan-menu.ts';
import { rulingChoices } from './rulings.ts';
import { powerLines, secretLines } from './secrets.ts';

export function storytellerPanel(desk: DuelDesk, [verb]: Path): Panel {
  if (verb === 'reveal') return revealPanel(desk);
  if (verb === 'end') return endPanel(desk);
  const { view, words } = desk;
  const button = (name: string): PanelButton => ({ label: words.text(`petal-button-${name}`), path: [name] });
  const powers = [
    ...(view.window ? [{ ...button('move-on'), style: 'primary' } as const] : []),
    ...(bearers(desk).length > 0 ? [button('reveal')] : []),
    button('adjust'),
    narrateButton(desk),
    button('end'),
  ];
  return {
    lines: [
      waitingLine(desk),
      standingLine(desk),
      ...edgeLines(desk),
      ...SIDES.flatMap((side) => planLines(desk, side)),
      ...secretLines(desk),
      ...questionLines(desk),
      ...narrationLines(desk),
    ],
    rows: [...rulingMenus(desk), powers, npcButtons(desk)],
    footer: [],
  };
}

export function decideAsStoryteller(desk: DuelDesk, [verb, subject]: Path, given: Given): DuelDecision | undefined {
  const move = { seat: GM_SEAT, next: [] };
  const text = narrationOf(desk, given);
  if (verb === 'move-on') return { ...move, action: { type: 'move-on' }, keepsDraft: true };
  if (verb === 'reveal' && isSide(subject)) return { ...move, action: { type: 'reveal', side: subject, text } };
  // What came with the command has to outlast the question.
  if (verb === 'reveal' && text !== desk.draft) return { draft: text, next: ['reveal'] };
  if (verb !== 'end' || subject === undefined) return undefined;
  return { ...move, action: { type: 'end', winner: isSide(subject) ? subject : null, text } };
}

/** Those whose power is still hidden, for someone who knows. */
export function bearers({ view }: DuelDesk): Side[] {
  return SIDES.filter((side) => view.known[side].power);
}

function revealPanel(desk: DuelDesk): Panel {
  const { words } = desk;
  const buttons = bearers(desk).map(
    (side): PanelButton => ({
      label: words.text('petal-button-reveal-for', { name: labelOf(desk, side) }),
      path: ['reveal', side],
      style: 'danger',
    }),
  );
  const prompt = words.markup(buttons.length > 0 ? 'petal-prompt-reveal' : 'petal-prompt-all-revealed');
  return {
    lines: [prompt, ...SIDES.flatMap((side) => powerLines(desk, side)), ...narrationLines(desk)],
    rows: [buttons],
    footer: [backButton(desk)],
  };
}

function endPanel(desk: DuelDesk): Panel {
  const { words } = desk;
  const endings = [
    ...SIDES.map((side) => ({
      label: words.text('picture-won', { name: labelOf(desk, side) }),
      path: ['end', side],
    })),
    { label: words.text('petal-board-no-winner'), path: ['end', 'nobody'] },
  ];
  return {
    lines: [words.markup('petal-prompt-end'), ...narrationLines(desk)],
    rows: [endings.map((ending) => ({ ...ending, style: 'danger' }))],
    footer: [backButton(desk)],
  };
}

function npcButtons(desk: DuelDesk): PanelButton[] {
  const { view, words } = desk;
  const seat = ownSide(desk);
  if (!seat || !view.fighters[seat].npc) return [];
  const isLeft = view.known[seat].plan?.kind === 'instinct';
  return [
    { label: words.text('petal-button-play-npc', { name: labelOf(desk, seat) }), path: [], seat },
    isLeft
      ? { label: words.text('petal-button-take-back'), path: ['plan', 'none'], seat }
      : { label: words.text('petal-plan-instinct'), path: ['plan', 'instinct'], seat },
  ];
}

function edgeLines(desk: DuelDesk): Markup[] {
  const { view, words } = desk;
  const names = words.list(undecided(view).map(({ name }) => name));
  const queues = view.bystanders.flatMap(({ seat, name: bystander }) => {
    const queued = view.queued[seat];
    const brief = queued && (queued.kind === 'told' ? words.text('petal-button-told') : interactionText(desk, queued));
    return brief ? [words.markup('petal-told-queued', { bystander, interaction: brief })] : [];
  });
  return [...(names ? [words.markup('petal-still-to-answer', { names })] : []), ...queues];
}

function questionLines({ view: { questions }, words }: DuelDesk): Markup[] {
  const [first] = questions;
  if (!first) return [];
  const prompt = words.markup('petal-prompt-rule', { from: words.name(first.from), count: questions.length });
  return [prompt, quote(words.name(first.text))];
}

function rulingMenus(desk: DuelDesk): PanelMenu[] {
  const placeholder = desk.words.text('petal-menu-rule');
  return desk.view.questions
    .slice(0, 1)
    .map(({ number }) => ({ path: ['rule', String(number)], placeholder, options: rulingChoices(desk) }));
}
