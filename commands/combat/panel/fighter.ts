/** A fighter's first panel, which depends on what is wanted of it. */
import { md } from '../../../src/text/markup.ts';
import type { Panel } from '../../match/game-module.ts';
import { nameOf } from '../crowds.ts';
import { figuresText, intentionText, smallPrint, stateText } from '../describe.ts';
import { situation } from '../heading.ts';
import { defencePanel, resistPanel } from './answers.ts';
import { attackPanel, preparationButtons } from './attack.ts';
import { draftLines, type FighterDesk, mayAct } from './draft.ts';
import { button, firstPanel } from './screen.ts';

export function fighterPanel(desk: FighterDesk): Panel {
  const { awaited, secrets } = desk.me;
  if (awaited?.kind === 'defend') return defencePanel(desk, awaited);
  if (awaited?.kind === 'resist') return resistPanel(desk);
  return mayAct(desk) && !secrets.mayRedeclare ? attackPanel(desk) : waitingPanel(desk);
}

function waitingPanel(desk: FighterDesk): Panel {
  const { me, words } = desk;
  const intention = me.status === 'fit' ? intentionText(desk, me) : undefined;
  return firstPanel(
    desk,
    [
      md`${intention ? '✅ ' : ''}**${nameOf(me)}** · ${intention ?? stateText(me, words)}`,
      situation(desk),
      ...smallPrint([figuresText(me.figures, words)]),
      ...draftLines(desk),
    ],
    [[...(me.secrets.mayRedeclare ? [button(desk, 'change', ['attack'])] : []), ...preparationButtons(desk)]],
  );
}
