/** Cards, players, amounts and conditions in words. */
import {
  type Amount,
  type Condition,
  PLAYER_WORDS,
  type PlayerWord,
  type Subject,
} from '../../../src/games/will/vocabulary/subjects.ts';
import type { Words } from '../../../src/text/words.ts';
import { type Case, filterText, measureText, rangeText } from './filters.ts';
import { either, say } from './terms.ts';

/** An amount that varies is written as a letter, and said in full after its sentence. */
export interface Wording {
  words: Words;
  unknowns: string[];
}

const LETTERS = 'NMKLP';

export function withUnknowns(words: Words, sentence: (wording: Wording) => string): string {
  const unknowns: string[] = [];
  const text = sentence({ words, unknowns });
  return [text, ...unknowns.map((meaning, index) => say(words, 'where', { letter: letterAt(index), meaning }))].join(
    ' ',
  );
}

export function amountText(amount: Amount, { words, unknowns }: Wording): number | string {
  if (typeof amount === 'number') return amount;
  if (amount.per === 'x' && (amount.times ?? 1) > 0) return measureText(amount, words);
  const meaning = measureText(amount, words);
  if (!unknowns.includes(meaning)) unknowns.push(meaning);
  return letterAt(unknowns.indexOf(meaning));
}

export function subjectText(subject: Subject, part: Case, wording: Wording): string {
  const { words } = wording;
  if (typeof subject === 'string')
    return say(words, `${isPlayer(subject) ? 'player' : 'card'}.${subject}`, { form: part });
  if ('all' in subject) return filterText(subject.all, { which: 'each' }, part, words);
  if ('top' in subject) {
    return say(words, 'top', {
      count: amountText(subject.top, wording),
      form: part,
      deck: deckText(subject.deck, subject.of, 'of', wording),
    });
  }
  const howMany = { count: subject.count === 'x' ? 'X' : subject.count, upTo: subject.upTo };
  if ('target' in subject) {
    const cards = filterText(subject.target, { which: 'target', ...howMany }, part, words);
    const player = subject.or && subjectText(`target-${subject.or}`, part, wording);
    return player ? either([cards, player], words) : cards;
  }
  const { choose, by = 'you', random } = subject;
  // The filter's "you" is the chooser.
  const theirs = by !== 'you' && choose.controller === 'you';
  const cards = filterText(
    theirs ? { ...choose, controller: undefined } : choose,
    { which: 'one', ...howMany },
    part,
    words,
  );
  if (by === 'you') return random ? say(words, 'at-random', { cards }) : cards;
  const chosen = say(words, theirs ? 'chosen-among-own' : 'chosen-by', {
    cards,
    player: subjectText(by, 'subject', wording),
  });
  return random ? say(words, 'at-random', { cards: chosen }) : chosen;
}

export function deckText(
  deck: 'deck' | 'stones' | undefined,
  of: PlayerWord | undefined,
  part: Case,
  wording: Wording,
): string {
  const who = of ?? 'you';
  return say(wording.words, deck ?? 'deck', { who, form: part, player: subjectText(who, 'of', wording) });
}

export function conditionText(condition: Condition, wording: Wording): string {
  const { words } = wording;
  switch (condition.test) {
    case 'count':
      return condition.min === undefined && condition.max === undefined
        ? say(words, 'there-is', { card: filterText(condition.filter, { which: 'one' }, 'subject', words) })
        : conditionText({ ...condition, test: 'amount', amount: { per: 'card', filter: condition.filter } }, wording);
    case 'amount':
      return say(words, 'comes-to', {
        amount: measureText(condition.amount, words),
        range: rangeText(condition, words),
      });
    case 'all':
      return words.list(condition.of.map((each) => conditionText(each, wording)));
    case 'any':
      return either(
        condition.of.map((each) => conditionText(each, wording)),
        words,
      );
    case 'not':
      return say(words, 'is-not-so', { condition: conditionText(condition.of, wording) });
    case 'fits':
      return say(words, 'fits', {
        card: subjectText(condition.card, 'subject', wording),
        kind: filterText(condition.filter, { which: 'one' }, 'subject', words),
      });
    case 'turn':
      return say(words, `turn-of.${condition.of}`);
    case 'awakened':
    case 'done':
      return say(words, condition.test);
  }
}

function isPlayer(word: string): word is PlayerWord {
  return PLAYER_WORDS.some((each) => each === word);
}

function letterAt(index: number): string {
  return LETTERS.charAt(index % LETTERS.length);
}
