/** A duellist's panel. The Storyteller has the same for her NPC, with her secrets beneath. */

import { GM_SEAT } from '../../src/engine/game.ts';
import { DEEDS, type Deed, foeOf, type Side } from '../../src/games/petal/board.ts';
import { couldKill } from '../../src/games/petal/forecast.ts';
import { nextToAct } from '../../src/games/petal/ribbon.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Given } from '../kit/given.ts';
import { backButton } from '../match/back-button.ts';
import type { Panel, PanelButton, Path } from '../match/game-module.ts';
import { partiesAt, passiveText, specialText } from './describe.ts';
import { type DuelDecision, type DuelDesk, isStoryteller, labelOf, ownSide, who } from './desk.ts';
import { standingLine } from './in-words.ts';
import { narrateButton, narrationLines, narrationOf } from './narration.ts';
import { chanceKnown, offerLabel, offerLine } from './offers.ts';
import { planLines, planMenu } from './plan-menu.ts';
import { secretLines } from './secrets.ts';

/** A cut is not pressed on a newcomer until its chance is that of a half-full gauge. */
const WORTH_A_CUT = 0.4;

export function duellistPanel(desk: DuelDesk, side: Side, [verb]: Path): Panel {
  const { view, words, legal } = desk;
  if (verb === 'wound' && isLethal(desk)) return lethalPanel(desk, side);
  const isTurn = legal.length > 0;
  const button = (deed: Deed): PanelButton => ({
    ...{ label: offerLabel(desk, side, deed), path: [deed], style: styleOf(desk, side, deed) },
    disabled: !legal.some(({ type }) => type === deed),
  });
  const deeds = [
    [button('attack'), button('special'), button('cut')],
    [button('tire'), button('wound'), narrateButton(desk)],
  ];
  const toStoryteller = { label: words.text('petal-button-storyteller'), path: [], seat: GM_SEAT };
  return {
    lines: [
      isTurn ? words.markup('petal-prompt-turn', { name: who(desk, side) }) : waitingLine(desk),
      standingLine(desk),
      ...(isTurn ? offerLines(desk, side) : [md`-# ${words.text('petal-prompt-plan')}`]),
      ...planLines(desk, side),
      ...narrationLines(desk),
      ...secretLines(desk),
      ...(isStoryteller(desk) && view.questions.length > 0 ? [words.markup('petal-call-ruling')] : []),
    ],
    rows: [...(isTurn ? deeds : []), planMenu(desk, side)],
    footer: isStoryteller(desk) ? [toStoryteller] : [],
  };
}

export function decideDeed(desk: DuelDesk, [verb, step]: Path, given: Given): DuelDecision | undefined {
  const type = DEEDS.find((deed) => deed === verb);
  if (!type) return undefined;
  const text = narrationOf(desk, given);
  const move = { seat: ownSide(desk), next: [] };
  if (type !== 'wound' || !isLethal(desk)) return { ...move, action: { type, text } };
  if (step === 'sure') return { ...move, action: { type, evenIfLethal: true, text } };
  // What came with the command has to outlast the question.
  return text === desk.draft ? undefined : { draft: text, next: ['wound'] };
}

export function waitingLine(desk: DuelDesk): Markup {
  const { view, words } = desk;
  if (view.window) return words.markup('petal-prompt-window', { count: view.window.segments });
  return words.markup('petal-prompt-waiting', { name: who(desk, nextToAct(view)) });
}

function styleOf(desk: DuelDesk, side: Side, deed: Deed): PanelButton['style'] {
  if (deed === 'cut') return chanceKnown(desk, side, deed) >= WORTH_A_CUT ? 'success' : 'secondary';
  return deed === 'attack' || deed === 'special' ? 'primary' : 'secondary';
}

function offerLines(desk: DuelDesk, side: Side): Markup[] {
  const {
    view: { fighters },
    words,
  } = desk;
  const foe = foeOf(side);
  const special = specialText(partiesAt(desk, foe), fighters[foe].weapon.special);
  return [
    ...(['attack', 'special', 'cut', 'wound'] as const).map((deed) => offerLine(desk, side, deed)),
    md``,
    md`-# ${passiveText(partiesAt(desk, side), fighters[side].weapon)}`,
    md`-# ${passiveText(partiesAt(desk, foe), fighters[foe].weapon)}`,
    md`-# ${words.text('petal-on', { name: labelOf(desk, foe), what: special })}`,
  ];
}

function isLethal(desk: DuelDesk): boolean {
  const side = ownSide(desk);
  return side !== undefined && desk.legal.some(({ type }) => type === 'wound') && couldKill(desk.view, side);
}

/** P16. */
function lethalPanel(desk: DuelDesk, side: Side): Panel {
  const { words } = desk;
  const strike: PanelButton = { label: words.text('petal-button-strike'), path: ['wound', 'sure'], style: 'danger' };
  return {
    lines: [words.markup('petal-refused-could-kill', { side: who(desk, foeOf(side)) }), ...narrationLines(desk)],
    rows: [[backButton(desk), strike]],
    footer: [],
  };
}
