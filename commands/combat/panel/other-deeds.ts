/** The deeds that are not attacks: a test, something only told, holding, concentrating and passing. */
import type { Deed } from '../../../src/games/systotem/combat/actions.ts';
import { effortFormula } from '../../../src/games/systotem/combat/stances.ts';
import { ratingOf, skillLevel } from '../../../src/games/systotem/figures.ts';
import { whyNotRegenerate } from '../../../src/games/systotem/spirit.ts';
import { ATHLETE, CHARACTERISTICS, canonicalSkill, skillIn } from '../../../src/games/systotem/terms.ts';
import { findSkill, LADDER } from '../../../src/games/systotem/test.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Given } from '../../kit/given.ts';
import type { Choice } from '../../kit/message.ts';
import type { Panel, PanelMenu } from '../../match/game-module.ts';
import { difficultyText } from '../../rolls/describe.ts';
import { formulaName, traitName } from '../../systotem/roll-text.ts';
import { nameOf } from '../crowds.ts';
import { diceText, smallPrint } from '../describe.ts';
import { enemiesOf, fightersIn } from '../fight.ts';
import { targetMenu } from './attack.ts';
import { type Draft, doing, draftedBoost, draftLines, type FighterDesk, mayAct, postField } from './draft.ts';
import { button, FILLED, innerPanel, NONE, type Screen, SURE, ticking } from './screen.ts';

/** Those on its sheet, and any others that are named. */
export function skillChoices({ me, words }: FighterDesk, ...named: (string | undefined)[]): Choice[] {
  const { sheet } = me.figures;
  const skills = [...named.filter((name) => name !== undefined), ...sheet.skills.map(({ name }) => name), ATHLETE];
  return [...new Set(skills.map(canonicalSkill))].map((skill) => ({
    value: skill,
    label: `${skillIn(words.language, skill)} (${skillLevel(sheet, skill)})`,
  }));
}

/** The ladder (Y7), and any other figure that is named. */
function difficultyChoices(words: Words, named: number | undefined): Choice[] {
  const figures = new Set([...Object.values(LADDER), named ?? LADDER.ordinary]);
  return [...figures].map((figure) => ({ value: String(figure), label: difficultyText(figure, words) }));
}

function otherPanel(desk: FighterDesk): Panel {
  const { view, me, words } = desk;
  const isHeld = me.turn === 'holding';
  const plain = [
    ...(isHeld ? [] : ['hold']),
    ...(isHeld || whyNotRegenerate(me.figures.sheet) ? [] : ['concentrate']),
    'pass',
  ];
  const enemies = enemiesOf(view, me);
  const unusual = fightersIn(view).filter((fighter) => fighter.seat !== me.seat && !enemies.includes(fighter));
  const deeds = ['test', 'tell', ...plain];
  return innerPanel(
    desk,
    [
      words.markup('combat-prompt-other', { name: nameOf(me) }),
      ...deeds.flatMap((deed) => smallPrint([words.markup(`combat-button-${deed}.hint`)])),
      ...draftLines(desk),
    ],
    [deeds.map((deed) => button(desk, deed, [deed])), targetMenu(desk, 'unusual', ['attack'], unusual)],
  );
}

/** Y2: a name that is close to one on the sheet is asked back. */
function nearSkill({ me, draft }: FighterDesk): string | undefined {
  const found = draft.skill === undefined ? undefined : findSkill(me.figures.sheet, draft.skill);
  return found?.kind === 'close' ? found.candidates[0] : undefined;
}

function testPanel(desk: FighterDesk): Panel {
  const { view, me, draft, words } = desk;
  const { characteristic: trait = 'coyote', skill, difficulty } = draft;
  const menu = (name: string, options: Choice[], value: string): PanelMenu => ({
    path: ['test', name],
    placeholder: words.text(`combat-menu-${name}`),
    options: ticking(options, value),
  });
  const none = (name: string): Choice => ({ value: NONE, label: words.text(`combat-menu-${name}.none`) });
  const totems = CHARACTERISTICS.map((totem) => ({
    value: totem,
    label: `${traitName(totem, words)} (${ratingOf(me.figures.sheet, view.rulebook, totem)})`,
  }));
  const near = nearSkill(desk);
  const dice = diceText(effortFormula(view.rulebook, me.figures, { trait, skill, ...draftedBoost(desk) }));
  const prompt = near
    ? words.markup('combat-prompt-near-skill', { typed: skill ?? '', skill: skillIn(words.language, near) })
    : words.markup('combat-prompt-test', { name: nameOf(me), formula: formulaName(trait, skill, words), dice });
  return innerPanel(
    desk,
    [prompt, ...draftLines(desk)],
    [
      menu('totem', totems, trait),
      menu('skill', [none('skill'), ...skillChoices(desk, near, skill)], canonicalSkill(skill ?? NONE)),
      menu('difficulty', [none('difficulty'), ...difficultyChoices(words, difficulty)], String(difficulty ?? NONE)),
      [button(desk, 'make-test', ['test', SURE], 'success'), button(desk, 'extras', ['extras', 'test'])],
    ],
    ['other'],
  );
}

function testChoice(menu: string | undefined, picked: string): Draft {
  const value = picked === NONE ? undefined : picked;
  if (menu === 'totem') return { characteristic: CHARACTERISTICS.find((totem) => totem === value) };
  if (menu === 'skill') return { skill: value };
  return { difficulty: value && /^\d+$/.test(value) ? Number(value) : undefined };
}

function plainly(deed: (given: Given) => Deed): Screen<FighterDesk> {
  return { decide: (desk, _, given) => ({ action: doing(desk, deed(given)), next: [] }) };
}

export const OTHER_DEED_SCREENS: Record<string, Screen<FighterDesk>> = {
  other: { panel: (desk) => (mayAct(desk) ? otherPanel(desk) : undefined) },
  hold: plainly((given) => ({ type: 'hold', skill: given.text('skill') })),
  concentrate: plainly(() => ({ type: 'concentrate' })),
  pass: plainly(() => ({ type: 'pass' })),

  tell: {
    decide(desk, [filled], given) {
      if (filled) return { action: doing(desk, { type: 'tell', text: given.text('text') }), next: [] };
      const fields = [{ ...postField(desk), required: true }];
      return { form: { title: desk.me.name, fields }, submitsTo: ['tell', FILLED] };
    },
  },

  /** `test/MENU/PICK` changes the draft. `test/typed` makes the test, unless its skill is to be asked back first. */
  test: {
    decide(desk, [step, picked]) {
      const { characteristic, skill, difficulty } = desk.draft;
      if (picked) return { draft: { ...desk.draft, ...testChoice(step, picked) }, next: ['test'] };
      const isDecided = step === SURE || (step === 'typed' && !(mayAct(desk) && nearSkill(desk)));
      const test: Deed = { type: 'test', characteristic, skill, difficulty, ...draftedBoost(desk), deliberate: true };
      return isDecided ? { action: doing(desk, test), next: [] } : undefined;
    },
    panel: (desk) => (mayAct(desk) ? testPanel(desk) : undefined),
  },
};
