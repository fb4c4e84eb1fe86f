/**
 * Any question that the rules put: a mulligan, targets, modes, X, cards to discard. Its paths are `choose/OPTION`,
 * `pick/OPTION/…` for a whole answer at once, `singly` to answer in order, `done` and `withdraw`.
 */

import { isStone, itemLine, itemName, itemText } from '../../../renderers/will/labels.ts';
import { withEmoji } from '../../../renderers/will/pips.ts';
import { costText } from '../../../renderers/will/wording/changes.ts';
import { effectsText } from '../../../renderers/will/wording/effects.ts';
import { willSigns } from '../../../renderers/will/wording/terms.ts';
import type { Action } from '../../../src/games/will/actions.ts';
import type { Option } from '../../../src/games/will/parts.ts';
import { abilitiesOf } from '../../../src/games/will/texts.ts';
import { cardOf, faceOf, type Secrets } from '../../../src/games/will/view.ts';
import type { Effect } from '../../../src/games/will/vocabulary/effects.ts';
import { type Markup, md } from '../../../src/text/markup.ts';
import type { Choice } from '../../kit/message.ts';
import { quoted } from '../../kit/suggest.ts';
import type { Panel, PanelButton, Path } from '../../match/game-module.ts';
import { SIDE_MARKS } from '../../match/side-marks.ts';
import { pieceChoice, playerChoice } from '../describe.ts';
import { button, can, type Decided, idIn, listed, picture, type WillDesk } from '../desk.ts';

type Question = NonNullable<Secrets['decision']>;

const MOST_BUTTONS = 5;
/** Their options say all that there is to say, so a button will do. */
const BRIEF: readonly Question['kind'][] = ['awaken', 'x', 'may', 'will', 'targets', 'host'];
/** Discord does not tell in which order several options were picked. */
const ORDERED: readonly Question['kind'][] = ['order', 'triggers'];

export function decideQuestion(desk: WillDesk, [verb, ...words]: Path): Decided {
  const question = desk.view.mine?.decision;
  const options = words.map(idIn);
  const [option] = options;
  if (verb === 'done' || verb === 'withdraw') return { action: { type: verb }, next: [] };
  if (option === undefined) return undefined;
  if (verb === 'choose' || verb === 'singly') {
    return { action: { type: 'choose', option }, next: verb === 'singly' ? [verb] : [] };
  }
  if (verb !== 'pick' || !question) return undefined;

  const count = question.picked.length + options.length;
  const isWhole = count >= question.min;
  if (isWhole && options.length > 1)
    return { action: { type: 'choose-all', options: [...question.picked, ...options] }, next: [] };
  const further: Action[] = options.slice(1).map((each) => ({ type: 'choose', option: each }));
  if (isWhole && count < question.max) further.push({ type: 'done' });
  return { action: { type: 'choose', option }, next: [], also: further.map((action) => ({ seat: desk.seat, action })) };
}

export function questionPanel(desk: WillDesk, question: Question, singly: boolean): Panel {
  const { view, words } = desk;
  const { kind, options, picked, max } = question;
  const all = options.map((option, index) => ({ ...choiceOf(desk, question, option), value: String(index) }));
  const rank = (option: Option | undefined): number => Number(option?.is === 'card' && isStone(view, option.piece));
  const open = listed(desk, 'choose')
    .toSorted((a, b) => rank(options[a.option]) - rank(options[b.option]))
    .flatMap(({ option }) => all[option] ?? []);
  const most = singly || ORDERED.includes(kind) ? 1 : max - picked.length;
  const verb = singly ? 'singly' : most > 1 ? 'pick' : 'choose';
  const asButtons = most === 1 && open.length <= MOST_BUTTONS && BRIEF.includes(kind);
  const buttons = open.map(({ label, value }): PanelButton => ({ label, path: [verb, value], style: 'primary' }));
  const menu = { path: [verb], placeholder: words.text(`will-ask-${kind}.menu`), options: open, most };
  const chosen = picked.flatMap((index) => all[index]?.label ?? []);
  const { announcing } = view.mine ?? {};
  const closing = picked.length > 0 && !ORDERED.includes(kind) ? 'will-button-done' : `will-ask-${kind}.done`;
  return {
    lines: [
      ...sourceLines(desk, question),
      md`${words.markup(`will-ask-${kind}`)}${countText(desk, question)}`,
      ...(chosen.length > 0 ? [words.markup('will-chosen', { choices: chosen.join(', ') })] : []),
    ],
    picture: picture(
      desk,
      options.flatMap((option) => (option.is === 'card' && kind !== 'mulligan' ? [option.piece.id] : [])),
    ),
    rows: [
      asButtons ? buttons : menu,
      [
        button(desk, 'cards', ['cards']),
        ...(kind === 'mulligan' && !singly ? [button(desk, 'singly', ['singly'])] : []),
      ],
    ],
    footer: [
      ...(can(desk, 'done') ? [{ label: words.text(closing), path: ['done'], style: 'success' as const }] : []),
      ...(announcing && !announcing.isTrigger ? [button(desk, 'withdraw', ['withdraw'])] : []),
    ],
  };
}

/** How many to choose, where that is not plain. */
function countText({ words }: WillDesk, { kind, min, max }: Question): string {
  if (kind === 'mulligan' || ORDERED.includes(kind) || (min === 1 && max === 1)) return '';
  return ` ${words.text(`will-how-many.${min === max ? 'exactly' : min ? 'between' : 'up-to'}`, { min, max })}`;
}

/** What is asking, and the part of its text that does. */
function sourceLines(desk: WillDesk, { item, effect, kind }: Question): Markup[] {
  if (!item) return [];
  const isOnePart = effect && effect.do !== 'manual' && kind !== 'awaken' && kind !== 'x';
  const text = isOnePart ? effectsText([effect], desk.words) : itemText(desk, item);
  return [
    md`${SIDE_MARKS[item.seat]} **${itemName(desk, item)}**`,
    ...(text ? [md`-# ${quoted(withEmoji(text), 900)}`] : []),
  ];
}

function choiceOf(desk: WillDesk, question: Question, option: Option): Omit<Choice, 'value'> {
  const { view, words } = desk;
  switch (option.is) {
    case 'card':
      return pieceChoice(desk, option.piece);
    case 'player':
      return playerChoice(desk, option.seat);
    case 'item':
      return {
        label: `${SIDE_MARKS[option.item.seat]} ${itemLine(desk, option.item)}`,
        description: withEmoji(itemText(desk, option.item)),
      };
    case 'will':
      return { label: `${withEmoji(willSigns([option.will]))} ${words.text(`will-attribute-${option.will}`)}` };
    case 'number':
      return {
        label:
          question.kind === 'x'
            ? `X = ${option.value}`
            : withEmoji(effectsText(modesOf(desk, question)[option.value] ?? [], words)),
      };
    case 'answer': {
      const surcharge =
        question.kind === 'awaken' && question.item ? cardOf(view, question.item.source.card).awakening : undefined;
      const answer = option.yes ? 'yes' : 'no';
      const cost = surcharge && withEmoji(costText(surcharge, words));
      return { label: cost ? words.text(`will-awaken.${answer}`, { cost }) : words.text(`will-button-${answer}`) };
    }
  }
}

function modesOf({ view }: WillDesk, { item }: Question): Effect[][] {
  if (!item) return [];
  const ability = typeof item.what === 'number' ? abilitiesOf(faceOf(view, item.source))[item.what] : undefined;
  const { effects = [] } = ability && 'effects' in ability ? ability : cardOf(view, item.source.card);
  return effects.flatMap((effect) => (effect.do === 'modes' ? effect.modes : []));
}
