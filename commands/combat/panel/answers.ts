/** The questions that a stance of `ask` puts: how to defend (Y15, Y16), and whether to resist a knock-out (Y23). */
import type { Defend } from '../../../src/games/systotem/combat/actions.ts';
import { effortFormula } from '../../../src/games/systotem/combat/stances.ts';
import type { Question } from '../../../src/games/systotem/combat/view.ts';
import { usualDefenceSkill } from '../../../src/games/systotem/figures.ts';
import type { Panel, PanelButton } from '../../match/game-module.ts';
import { nameOf } from '../crowds.ts';
import { diceText, figuresText, smallPrint } from '../describe.ts';
import { draftedBoost, draftLines, type FighterDesk, weaponMenu } from './draft.ts';
import { button, firstPanel, type Screen } from './screen.ts';

export function defencePanel(desk: FighterDesk, { attacker, weapon }: Question & { kind: 'defend' }): Panel {
  const { view, me, legal, words } = desk;
  const { figures } = me;
  const request = { trait: 'spider', skill: usualDefenceSkill(figures.sheet), ...draftedBoost(desk) } as const;
  const answers = legal.filter((action) => action.type === 'defend');
  const buttons = answers.map(({ defence, counter }): PanelButton => {
    const steps = counter ? [defence, 'counter'] : [defence];
    return button(desk, steps.join('-'), ['defend', ...steps], 'primary');
  });
  const mayCounter = answers.some(({ counter }) => counter);
  const odds = { passive: figures.passiveDefence, dice: diceText(effortFormula(view.rulebook, figures, request)) };
  return firstPanel(
    desk,
    [
      words.markup('combat-prompt-defend', {
        name: nameOf(me),
        attacker: nameOf(attacker),
        weapon: words.name(weapon),
      }),
      ...smallPrint([words.markup('combat-prompt-defend.hint', odds)]),
      ...smallPrint([figuresText(figures, words)]),
      ...draftLines(desk),
    ],
    [buttons, mayCounter ? weaponMenu(desk, 'defend') : [], sideButtons(desk, 'defend')],
  );
}

export function resistPanel(desk: FighterDesk): Panel {
  const { me, words } = desk;
  return firstPanel(
    desk,
    [words.markup('combat-prompt-resist', { name: nameOf(me), left: me.figures.spiritLeft }), ...draftLines(desk)],
    [
      [button(desk, 'resist', ['resist', 'spend'], 'primary'), button(desk, 'fall', ['resist', 'fall'])],
      sideButtons(desk, 'resist'),
    ],
  );
}

function sideButtons(desk: FighterDesk, from: string): PanelButton[] {
  return [button(desk, 'extras', ['extras', from]), button(desk, 'stances', ['stances'])];
}

/** Spirit and a speciality go to an active defence, or else to the counter-attack. */
function defending(desk: FighterDesk, defence: Defend['defence'], counter: boolean): Defend {
  const { weapon, text } = desk.draft;
  const [onDefence, onCounter] = defence === 'active' ? [draftedBoost(desk), {}] : [{}, draftedBoost(desk)];
  const counterWith = { weapon, ...onCounter };
  const isChosen = counter && Object.values(counterWith).some(Boolean);
  return { type: 'defend', defence, counter, ...onDefence, counterWith: isChosen ? counterWith : undefined, text };
}

export const ANSWER_SCREENS: Record<string, Screen<FighterDesk>> = {
  defend: {
    decide: (desk, [defence, counter]) =>
      defence === 'active' || defence === 'passive'
        ? { action: defending(desk, defence, counter !== undefined), next: [] }
        : undefined,
  },
  resist: {
    decide: ({ draft: { text } }, [answer]) =>
      answer ? { action: { type: 'resist', spend: answer === 'spend', text }, next: [] } : undefined,
  },
};
