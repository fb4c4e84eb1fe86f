/** `/will manual`: a player carries out a card's text, a step at a time. Its path is `manual/STEP/ANSWER/…`. */

import { itemLine, pieceName } from '../../../renderers/will/labels.ts';
import { withEmoji } from '../../../renderers/will/pips.ts';
import { manualStepSchema } from '../../../src/games/will/actions.ts';
import { faceOf } from '../../../src/games/will/view.ts';
import { type Markup, md, quote } from '../../../src/text/markup.ts';
import { Given } from '../../kit/given.ts';
import { type Choice, Refused } from '../../kit/message.ts';
import { quoted } from '../../kit/suggest.ts';
import { backButton } from '../../match/back-button.ts';
import type { Panel, PanelButton, Path } from '../../match/game-module.ts';
import { counted, faceText, MANUAL_MARK } from '../describe.ts';
import { button, can, type Decided, picture, type WillDesk } from '../desk.ts';
import { explain } from '../explain.ts';
import { judgeOfSteps, type StepJudge } from '../outlook.ts';
import { textToCarryOut } from './questions.ts';
import { RECIPES, type Recipe } from './recipes.ts';

type LeadsOn = (recipe: Recipe, answers: Path) => boolean;

const FILLED = 'filled';
const COMMONEST = ['damage', 'counters', 'figures', 'move', 'draw'];
const MOST_BUTTONS = 10;
/** In characters. */
const ROOM_FOR_TEXT = 1500;

export function decideManual(desk: WillDesk, [name = '', ...rest]: Path, given: Given): Decided {
  const { words } = desk;
  const recipe = recipeNamed(name);
  if (!recipe || rest.length < recipe.questions.length) return undefined;
  const answers = rest.slice(0, recipe.questions.length);
  const fields = recipe.fields?.(desk, answers) ?? [];
  if (fields.length > 0 && rest.at(-1) !== FILLED) {
    return {
      form: { title: words.text(`will-step-${name}`), fields },
      submitsTo: ['manual', name, ...answers, FILLED],
    };
  }
  const step = manualStepSchema.safeParse(recipe.step(answers, desk, given)).data;
  if (!step)
    throw new Refused(words.markup(`will-manual-unreadable.${name === 'counters' || name === 'pay' ? name : 'other'}`));
  // An announced ability is there to be answered, so the first panel comes next.
  return { action: { type: 'manual', step }, next: step.do === 'announce' ? [] : ['manual'] };
}

export function manualPanel(desk: WillDesk, [name = '', ...answers]: Path): Panel {
  const { words } = desk;
  const refusalOf = judgeOfSteps(desk);
  // This step is refused only when all are.
  const barred = refusalOf({ do: 'life', seat: 'south', amount: 1 });
  if (barred) return { lines: [explain(desk, barred)], rows: [], footer: [backButton(desk)] };
  const leadsOn = pathfinder(desk, refusalOf);
  const recipe = recipeNamed(name);
  const question = recipe?.questions[answers.length];
  if (!recipe || !question) return stepsPanel(desk, leadsOn);

  const path = ['manual', name, ...answers];
  const options = question.choices(desk, answers).filter(({ value }) => leadsOn(recipe, [...answers, value]));
  const asked = words.text(`will-manual-ask.${options.length > 0 ? question.text : 'nothing'}`);
  const earlier = answers.flatMap((answer, index) => {
    const choices = recipe.questions[index]?.choices(desk, answers);
    return choices?.find(({ value }) => value === answer)?.label ?? [];
  });
  const buttons = options.map(({ label, value }): PanelButton => ({ label, path: [...path, value], style: 'primary' }));
  const isBrief = options.length <= MOST_BUTTONS && (options.length <= 5 || question.text !== 'card');
  return {
    lines: [...textLines(desk), md`**${[words.text(`will-step-${name}`), ...earlier].join(' · ')}**`, md`${asked}`],
    picture: picture(desk),
    rows: [isBrief ? buttons : { path, placeholder: asked, options }],
    footer: [backButton(desk, path.slice(0, -1))],
  };
}

export function stepChoices({ words }: Pick<WillDesk, 'words'>): Choice[] {
  return Object.keys(RECIPES).map((value) => ({
    value,
    label: words.text(`will-step-${value}`),
    description: words.text(`will-step-${value}.about`),
  }));
}

/** Tells whether some answers can be completed into a step that the rules allow. A form can always be tried. */
function pathfinder(desk: WillDesk, refusalOf: StepJudge): LeadsOn {
  const leadsOn: LeadsOn = (recipe, answers) => {
    const question = recipe.questions[answers.length];
    if (question) return question.choices(desk, answers).some(({ value }) => leadsOn(recipe, [...answers, value]));
    if (recipe.fields?.(desk, answers).length) return true;
    const step = manualStepSchema.safeParse(recipe.step(answers, desk, new Given({}))).data;
    return step !== undefined && !refusalOf(step);
  };
  return leadsOn;
}

function stepsPanel(desk: WillDesk, leadsOn: LeadsOn): Panel {
  const { view, words } = desk;
  const isResolving = view.mine?.decision?.kind === 'manual' && can(desk, 'done');
  const steps = stepChoices(desk).filter(({ value }) => leadsOn(RECIPES[value] as Recipe, []));
  const isCommon = ({ value }: Choice): boolean => COMMONEST.includes(value);
  return {
    lines: [...textLines(desk), words.markup(isResolving ? 'will-manual-resolving' : 'will-manual-free')],
    picture: picture(desk),
    rows: [
      steps.filter(isCommon).map(({ label, value }) => ({ label, path: ['manual', value] })),
      {
        path: ['manual'],
        placeholder: words.text('will-menu-steps'),
        options: steps.filter((step) => !isCommon(step)),
      },
    ],
    footer: [
      isResolving ? button(desk, 'done', ['done'], 'success') : backButton(desk),
      button(desk, 'cards', ['cards']),
    ],
  };
}

/** The text that is being carried out, or else that of each of the player's manual cards in the field. */
function textLines(desk: WillDesk): Markup[] {
  const { view, words, seat } = desk;
  const item = view.mine?.decision?.kind === 'manual' ? view.resolving : null;
  if (item) {
    const text = textToCarryOut(desk);
    return [md`${MANUAL_MARK} **${itemLine(desk, item)}**`, quote(withEmoji(text))];
  }
  const cards = counted(
    view.field.filter((card) => card.seat === seat && faceOf(view, card).manual),
    ({ card }) => card,
  );
  return cards.map(([card]) => {
    const text = quoted(faceText(faceOf(view, card), words), Math.floor(ROOM_FOR_TEXT / Math.min(cards.length, 12)));
    return md`${MANUAL_MARK} **${pieceName(desk, card)}**\n-# ${text}`;
  });
}

function recipeNamed(name: string): Recipe | undefined {
  return Object.hasOwn(RECIPES, name) ? RECIPES[name] : undefined;
}
