/** Correcting a result: `result/NUMBER/WHAT/…`. `results/NUMBER/NUMBER…` asks which of several is meant. */
import type { Correction } from '../../../src/games/systotem/combat/actions.ts';
import type { Report } from '../../../src/games/systotem/combat/view.ts';
import { dotted, md } from '../../../src/text/markup.ts';
import type { Given } from '../../kit/given.ts';
import type { Choice } from '../../kit/message.ts';
import type { Panel, Path } from '../../match/game-module.ts';
import { nameOf } from '../crowds.ts';
import { fighterChoice } from '../describe.ts';
import { type FightDesk, fightersIn } from '../fight.ts';
import { resultTag, resultText } from '../result-text.ts';
import { figureForm, numberIn } from './figure-form.ts';
import { ruling } from './gm.ts';
import { button, type FightDecision, innerPanel, type Screen } from './screen.ts';

function resultChoice(desk: FightDesk, report: Report): Choice {
  const { words } = desk;
  const { number, round, who, roll, voided } = report;
  const attack = report.kind === 'attack' ? report : undefined;
  const fighters = attack ? `${nameOf(who)} → ${nameOf(attack.target)}` : nameOf(who);
  return {
    value: String(number),
    label: dotted([resultTag(desk, number).source, fighters]),
    description: dotted([
      words.text('combat-round', { round }),
      attack && words.name(attack.weapon),
      String(roll.total),
      voided ? words.text('combat-voided') : attack && words.text(`systotem-picture-blow-${attack.outcome}`),
    ]),
  };
}

function whichPanel(desk: FightDesk, reports: readonly Report[]): Panel | undefined {
  const { words } = desk;
  const options = reports.map((report) => resultChoice(desk, report));
  const menu = { path: ['result'], placeholder: words.text('combat-menu-result'), options };
  return options.length > 0 ? innerPanel(desk, [words.markup('combat-prompt-which-result')], [menu]) : undefined;
}

function resultPanel(desk: FightDesk, report: Report): Panel {
  const { view, words } = desk;
  const to = (what: string): Path => ['result', String(report.number), what];
  const told = md`- ${resultText(desk, report)}`;
  if (report.voided) {
    return innerPanel(desk, [words.markup('combat-prompt-voided'), told], [[button(desk, 'restore', to('restore'))]]);
  }
  const attack = report.kind === 'attack' ? report : undefined;
  const others = attack
    ? fightersIn(view).filter(({ seat }) => seat !== attack.who.seat && seat !== attack.target.seat)
    : [];
  const figures = attack ? ['modifier', 'damage'] : ['modifier'];
  return innerPanel(
    desk,
    [words.markup('combat-prompt-correct'), told],
    [
      [...figures.map((what) => button(desk, what, to(what))), button(desk, 'void', to('void'), 'danger')],
      {
        path: to('target'),
        placeholder: words.text('combat-menu-retarget'),
        options: others.map((fighter) => fighterChoice(fighter, words)),
      },
    ],
  );
}

function decideCorrection(desk: FightDesk, [number = '', what, value]: Path, given: Given): FightDecision | undefined {
  const { words } = desk;
  const result = Number.parseInt(number, 10) || 0;
  const correct = (change: Omit<Correction, 'type' | 'result'>): FightDecision =>
    ruling({ type: 'correct', result, ...change });
  if (what === 'void' || what === 'restore') return correct({ voided: what === 'void' });
  if (what === 'target') return value ? correct({ target: value }) : undefined;
  if (what !== 'modifier' && what !== 'damage') return undefined;
  if (value) return correct({ [what]: numberIn(given, words).value });
  const look = { label: words.text(`combat-field-${what}`), hint: words.text(`combat-field-${what}.instead`) };
  return figureForm(resultTag(desk, result).source, look, ['result', number, what]);
}

export const CORRECTION_SCREENS: Record<string, Screen<FightDesk>> = {
  result: {
    decide: decideCorrection,
    panel(desk, [wanted]) {
      const { results = [] } = desk.view;
      const report = results.find(({ number }) => String(number) === wanted);
      return report ? resultPanel(desk, report) : whichPanel(desk, results.toReversed());
    },
  },
  results: {
    panel: (desk, wanted) =>
      whichPanel(
        desk,
        (desk.view.results ?? []).filter(({ number }) => wanted.includes(String(number))),
      ),
  },
};
