/** The GM's own panel: moving the fight on, and the ways to every ruling. */
import type { Ruling } from '../../../src/games/systotem/combat/actions.ts';
import type { FighterView } from '../../../src/games/systotem/combat/view.ts';
import type { Panel, PanelButton, PanelMenu, Path } from '../../match/game-module.ts';
import { REINFORCE } from '../controls.ts';
import { fighterChoice, intentionLines } from '../describe.ts';
import { awaitedFighters, type FightDesk, fightersIn } from '../fight.ts';
import { situation } from '../heading.ts';
import { button, type FightDecision, firstPanel, innerPanel, type Screen, SURE } from './screen.ts';

export function gmPanel(desk: FightDesk): Panel {
  const { view, words, matchId } = desk;
  const isDecided = view.pause === 'one-side' || view.pause === 'nobody-left';
  const others: PanelButton[] = [
    ...nextButton(desk),
    ...(view.results?.length ? [button(desk, 'correct', ['result'])] : []),
    { id: REINFORCE.id(matchId), label: words.text('combat-button-add') },
  ];
  const end = button(desk, 'end', ['end'], isDecided ? 'primary' : 'danger');
  const buttons = isDecided ? [end, ...others] : [...others, end];
  return firstPanel(
    desk,
    [situation(desk), ...intentionLines(desk)],
    [buttons, fighterMenu(desk, 'skip', awaitedFighters(view)), fighterMenu(desk, 'fighter', fightersIn(view))],
  );
}

export function ruling(action: Ruling, next: Path = []): FightDecision {
  return { action, next };
}

function nextButton(desk: FightDesk): PanelButton[] {
  const { pause } = desk.view;
  if (pause === 'nobody-left') return [];
  if (!pause) return [button(desk, 'skip-all', ['next'])];
  return [button(desk, 'next-round', ['next'], pause === 'one-side' ? 'secondary' : 'primary')];
}

function fighterMenu({ words }: FightDesk, screen: string, fighters: readonly FighterView[]): PanelMenu {
  const options = fighters.map((fighter) => fighterChoice(fighter, words));
  return { path: [screen], placeholder: words.text(`combat-menu-${screen}`), options };
}

export const GM_SCREENS: Record<string, Screen<FightDesk>> = {
  next: { decide: () => ruling({ type: 'next' }) },
  skip: { decide: (_, [seat]) => (seat ? ruling({ type: 'skip', seat }) : undefined) },

  remove: {
    decide: (_, [seat]) => (seat ? ruling({ type: 'remove', seat }) : undefined),
    panel(desk) {
      const { view, words } = desk;
      if (view.fighters.length === 0) return undefined;
      return innerPanel(desk, [words.markup('combat-prompt-remove')], [fighterMenu(desk, 'remove', fightersIn(view))]);
    },
  },

  end: {
    decide: (_, [sure]) => (sure ? ruling({ type: 'end' }) : undefined),
    panel: (desk) => ({
      ...innerPanel(
        desk,
        [desk.words.markup('combat-prompt-end')],
        [[button(desk, 'end-sure', ['end', SURE], 'danger')]],
      ),
      isQuestion: true,
    }),
  },
};
