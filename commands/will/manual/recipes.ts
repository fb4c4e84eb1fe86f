/** Each manual step: what it asks, one menu after another and then perhaps a form, and what the answers come to. */
import { fieldCard, isStone, isUnit } from '../../../renderers/will/labels.ts';
import { LANGUAGES } from '../../../src/engine/names.ts';
import { cardOf, faceOf } from '../../../src/games/will/view.ts';
import type { Given } from '../../kit/given.ts';
import type { Field } from '../../kit/message.ts';
import type { Path } from '../../match/game-module.ts';
import { idIn, targetIn, type WillDesk } from '../desk.ts';
import { figureIn, keywordField, keywordsIn, line, untilField } from './forms.ts';
import {
  ANY_CARD,
  ANY_DECK,
  CHASE_ITEM,
  COUNT,
  DAMAGE,
  DECK_CARD,
  deckCards,
  fieldCards,
  HAND_CARD,
  LIFE,
  OWN_DECK,
  PLACE,
  PLAYER,
  type Question,
  TYPED,
  textToCarryOut,
  UNIT,
  UNIT_OR_PLAYER,
  WILL,
} from './questions.ts';

/** It supplies the Fluent message `will-step-NAME`, with `.about`. */
export interface Recipe {
  questions: Question[];
  fields?(desk: WillDesk, answers: Path): Field[];
  /** It has yet to be checked against the schema of a step. */
  step(answers: Path, desk: WillDesk, given: Given): object;
}

const NAMED_COUNTER = /(?:\[([+-]\d+\/[+-]\d+)\]|\b(?!those|these|more|many|that)([a-z]{4,30})) counters?\b/;
const COUNTS = { min: 1, max: 60 };

export const RECIPES: Record<string, Recipe> = {
  damage: withAmount([UNIT_OR_PLAYER, DAMAGE], ([to], amount) => ({ do: 'damage', to: targetIn(to), amount })),
  counters: {
    questions: [fieldCards()],
    fields(desk, [card]) {
      const { words } = desk;
      return [
        line(words, 'counter', { value: likeliestCounter(desk, idIn(card)), example: '+100/+100', required: true }),
        line(words, 'change', { example: '+2, −1', required: true }),
      ];
    },
    step: ([card], { words }, given) => ({
      do: 'counters',
      card: idIn(card),
      counter: given
        .text('counter')
        ?.toLowerCase()
        .replace(/[−–]/g, '-')
        .replace(/^\[|\]$/g, ''),
      count: figureIn(words, given, 'change', { min: -999, max: 999 }),
    }),
  },
  figures: {
    questions: [UNIT],
    fields: ({ words }) => [
      line(words, 'atk-change', { example: '+200' }),
      line(words, 'def-change', { example: '−100' }),
      keywordField(words, 'gain'),
      keywordField(words, 'lose'),
      untilField(words),
    ],
    step: ([card], { words }, given) => ({
      do: 'figures',
      card: idIn(card),
      atk: figureIn(words, given, 'atk-change'),
      def: figureIn(words, given, 'def-change'),
      gain: keywordsIn(given, 'gain'),
      lose: keywordsIn(given, 'lose'),
      until: given.text('until') ?? 'turn',
    }),
  },
  move: { questions: [ANY_CARD, PLACE], step: ([card, to]) => ({ do: 'move', card: idIn(card), to }) },
  draw: withAmount([PLAYER, COUNT], ([seat], count) => ({ do: 'draw', seat, count }), COUNTS),
  life: withAmount([PLAYER, LIFE], ([seat], amount) => ({ do: 'life', seat, amount })),
  destroy: onCard(
    'destroy',
    fieldCards(({ zone }) => zone === 'field'),
  ),
  rest: onCard(
    'rest',
    fieldCards(({ rested }) => !rested),
  ),
  recover: onCard(
    'recover',
    fieldCards(({ rested }) => rested),
  ),
  cancel: onCard('cancel', CHASE_ITEM),
  search: fromDeck(true),
  look: withAmount([OWN_DECK, COUNT], ([deck], count) => ({ do: 'look', deck, count, reveal: false }), COUNTS),
  'reveal-top': withAmount([OWN_DECK, COUNT], ([deck], count) => ({ do: 'look', deck, count, reveal: true }), COUNTS),
  take: fromDeck(false),
  top: withAmount(
    [ANY_DECK, PLACE, COUNT],
    ([pile = '', to], count) => ({ do: 'top', seat: pile.split('-')[0], deck: pile.split('-')[1], to, count }),
    COUNTS,
  ),
  shuffle: { questions: [OWN_DECK], step: ([deck]) => ({ do: 'shuffle', deck }) },
  reveal: {
    questions: [HAND_CARD],
    step: ([card]) => ({ do: 'reveal', card: card === 'all' ? undefined : idIn(card) }),
  },
  'discard-random': withAmount([PLAYER, COUNT], ([seat], count) => ({ do: 'discard-random', seat, count }), COUNTS),
  token: {
    questions: [],
    fields: ({ words }) => [
      line(words, 'name', { required: true }),
      line(words, 'atk', { example: '200' }),
      line(words, 'def', { example: '200', required: true }),
      keywordField(words, 'gain'),
      line(words, 'count', { value: '1', required: true }),
    ],
    step: (_, { words }, given) => ({
      do: 'token',
      token: {
        names: Object.fromEntries(LANGUAGES.map((language) => [language, given.text('name')])),
        atk: figureIn(words, given, 'atk', { min: 0 }),
        def: figureIn(words, given, 'def', { min: 0 }),
        keywords: keywordsIn(given, 'gain'),
      },
      count: figureIn(words, given, 'count', COUNTS),
    }),
  },
  control: onCard(
    'control',
    fieldCards(({ zone, flipped }) => zone === 'field' && !flipped),
  ),
  attach: {
    questions: [
      fieldCards((card, { view }) => card.zone === 'field' && !isUnit(view, card) && !isStone(view, card)),
      fieldCards(({ id }, _, [card]) => id !== idIn(card), 'host'),
    ],
    step: ([card, host]) => ({ do: 'attach', card: idIn(card), host: idIn(host) }),
  },
  flip: onCard(
    'flip',
    fieldCards(({ card }, { view }) => cardOf(view, card).jRuler !== undefined),
  ),
  produce: withAmount([WILL, COUNT], ([will], count) => ({ do: 'produce', will, count }), COUNTS),
  pay: {
    questions: [],
    fields: ({ words }) => [line(words, 'cost', { example: 'RR1', required: true })],
    step: (_, __, given) => ({
      do: 'pay',
      will: given
        .text('cost')
        ?.toUpperCase()
        .replace(/[{}\s]/g, ''),
    }),
  },
  announce: onCard(
    'announce',
    fieldCards((card, { view, seat }) => card.seat === seat && faceOf(view, card).manual === true),
  ),
};

/** The kind that the text being carried out names, or else one that is in use. */
function likeliestCounter(desk: WillDesk, id: number): string | undefined {
  const { view } = desk;
  const [, figures, word] = NAMED_COUNTER.exec(textToCarryOut(desk)) ?? [];
  return figures ?? word ?? [fieldCard(view, id), ...view.field].flatMap((each) => each?.counters ?? [])[0]?.counter;
}

function onCard(step: string, question: Question): Recipe {
  return { questions: [question], step: ([card]) => ({ do: step, card: idIn(card) }) };
}

/** The last answer is an amount, from the menu or from a form. */
function withAmount(
  questions: Question[],
  step: (answers: Path, amount: number) => object,
  limits?: typeof COUNTS,
): Recipe {
  return {
    questions,
    fields: ({ words }, answers) => (answers.at(-1) === TYPED ? [line(words, 'amount', { required: true })] : []),
    step: (answers, { words }, given) =>
      step(answers, answers.at(-1) === TYPED ? figureIn(words, given, 'amount', limits) : Number(answers.at(-1))),
  };
}

function fromDeck(shuffle: boolean): Recipe {
  const places: Question = {
    text: 'place',
    choices: (desk) => [
      ...PLACE.choices(desk, []),
      { value: 'unseen', label: desk.words.text('will-manual-place.unseen') },
    ],
  };
  return {
    questions: [DECK_CARD, places],
    step: ([index, to], desk) => ({
      do: 'search',
      card: deckCards(desk)[idIn(index)],
      to: to === 'unseen' ? 'hand' : to,
      reveal: to !== 'unseen',
      shuffle,
    }),
  };
}
