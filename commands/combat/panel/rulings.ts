/** The GM's rulings on one fighter. Each path goes on with that fighter's seat. */
import { PLAIN_FIGURES } from '../../../src/games/systotem/adjust.ts';
import type { FightFigure } from '../../../src/games/systotem/combat/actions.ts';
import { SHEET_LIMITS } from '../../../src/games/systotem/sheet.ts';
import { CHARACTERISTICS } from '../../../src/games/systotem/terms.ts';
import type { Given } from '../../kit/given.ts';
import type { Field } from '../../kit/message.ts';
import type { Panel, Path } from '../../match/game-module.ts';
import { fightFigureName, intentionText, smallPrint } from '../describe.ts';
import { type FightDesk, type KnownFighter, knownAt } from '../fight.ts';
import { fighterLines } from '../in-words.ts';
import { changeIn, figureForm, numberIn } from './figure-form.ts';
import { ruling } from './gm.ts';
import { button, FILLED, type FightDecision, innerPanel, type Screen } from './screen.ts';

/** A path names a figure by its place in this list, since an id holds no user's text. */
function figuresOf({ figures: { sheet } }: KnownFighter): FightFigure[] {
  return [
    ...PLAIN_FIGURES.map((kind) => ({ kind })),
    { kind: 'damage' },
    ...CHARACTERISTICS.map((characteristic) => ({ kind: 'characteristic', characteristic }) as const),
    ...sheet.skills.map(({ name }) => ({ kind: 'skill', name }) as const),
    ...sheet.counters.map(({ name }) => ({ kind: 'counter', name }) as const),
  ];
}

function rulingsPanel(desk: FightDesk, fighter: KnownFighter): Panel {
  const { words } = desk;
  const { seat, status, conditions } = fighter;
  const figures = figuresOf(fighter).map((figure, index) => ({
    value: String(index),
    label: fightFigureName(figure, words),
  }));
  const verbs = [
    'modifier',
    'condition',
    ...(status === 'knocked-out' || status === 'shaken' ? ['wake'] : []),
    ...(status === 'fit' || status === 'shaken' ? ['knock-out'] : []),
  ];
  const cures = [...new Set(conditions)].map((name) => ({ value: name, label: name }));
  return innerPanel(
    desk,
    [...fighterLines(desk, fighter), ...smallPrint([intentionText(desk, fighter)])],
    [
      { path: ['adjust', seat], placeholder: words.text('combat-menu-adjust'), options: figures },
      [...verbs.map((verb) => button(desk, verb, [verb, seat])), button(desk, 'remove', ['remove', seat], 'danger')],
      { path: ['cure', seat], placeholder: words.text('combat-menu-cure'), options: cures },
    ],
  );
}

type Rule = (desk: FightDesk, fighter: KnownFighter, rest: Path, given: Given) => FightDecision | undefined;

function onFighter(rule?: Rule): Screen<FightDesk> {
  return {
    decide(desk, [seat, ...rest], given) {
      const fighter = knownAt(desk.view, seat);
      return fighter && rule?.(desk, fighter, rest, given);
    },
    panel(desk, [seat]) {
      const fighter = knownAt(desk.view, seat);
      return fighter && rulingsPanel(desk, fighter);
    },
  };
}

export const RULING_SCREENS: Record<string, Screen<FightDesk>> = {
  fighter: onFighter(),
  wake: onFighter((_, { seat }) => ruling({ type: 'wake', seat })),
  'knock-out': onFighter((_, { seat }) => ruling({ type: 'knock-out', seat })),
  cure: onFighter((_, { seat }, [name]) => (name ? ruling({ type: 'condition', seat, name, on: false }) : undefined)),

  adjust: onFighter(({ words }, fighter, [index = '', filled], given) => {
    const { seat, name } = fighter;
    const figure = figuresOf(fighter)[Number.parseInt(index, 10)];
    if (!figure) return undefined;
    if (filled) return ruling({ type: 'adjust', seat, figure, change: changeIn(given, words) }, ['fighter', seat]);
    const look = { label: fightFigureName(figure, words), hint: words.text('combat-field-change') };
    return figureForm(name, look, ['adjust', seat, index]);
  }),

  modifier: onFighter(({ words }, { seat, name }, [filled], given) => {
    if (filled) return ruling({ type: 'modify', seat, modifier: numberIn(given, words).value });
    const look = { label: words.text('combat-field-modifier'), hint: words.text('combat-field-modifier.next') };
    return figureForm(name, look, ['modifier', seat]);
  }),

  condition: onFighter(({ words }, { seat, name }, [filled], given) => {
    if (filled) return ruling({ type: 'condition', seat, name: given.text('value') ?? '', on: true });
    const [label, example] = [words.text('combat-field-condition'), words.text('combat-field-condition.example')];
    const field: Field = { name: 'value', label, example, type: 'line', required: true, longest: SHEET_LIMITS.term };
    return { form: { title: name, fields: [field] }, submitsTo: ['condition', seat, FILLED] };
  }),
};
