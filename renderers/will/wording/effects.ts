/** What a text does, in sentences. */
import type { Effect, SimpleEffect, Token } from '../../../src/games/will/vocabulary/effects.ts';
import type { Filter, PlayerWord, Subject } from '../../../src/games/will/vocabulary/subjects.ts';
import type { Destination } from '../../../src/games/will/vocabulary/terms.ts';
import type { Values, Words } from '../../../src/text/words.ts';
import { changeText, costText } from './changes.ts';
import { type Case, filterText } from './filters.ts';
import { amountText, conditionText, deckText, subjectText, type Wording, withUnknowns } from './subjects.ts';
import { capitalised, either, keywordName, runOn, say, willSigns } from './terms.ts';

export function effectsText(effects: readonly Effect[], words: Words): string {
  return effects.map((effect) => capitalised(withUnknowns(words, (wording) => effectText(effect, wording)))).join(' ');
}

function effectText(effect: Effect, wording: Wording): string {
  const { words } = wording;
  // What depends on something else is one sentence, so that it is plain where that ends.
  const clause = (effects: readonly Effect[]): string =>
    effects
      .map((each) => runOn(effectText(each, wording)))
      .reduce((first, next) => say(words, 'then', { first: first.replace(/\.$/, ''), next }));
  const branch = (id: string, effects: Effect[] | undefined, values?: Values): string[] =>
    effects ? [say(words, id, { effects: clause(effects), ...values })] : [];

  switch (effect.do) {
    case 'if':
      return [
        ...branch('if', effect.effects, { condition: conditionText(effect.if, wording) }),
        ...branch('otherwise', effect.otherwise),
      ].join(' ');
    case 'may': {
      const who = playerValues(effect.player, wording);
      const offer = effect.cost
        ? [say(words, 'may-pay', { ...who, cost: costText(effect.cost, words) }), ...branch('if-paid', effect.effects)]
        : branch('may', effect.effects, who);
      return [...offer, ...branch('otherwise', effect.otherwise)].join(' ');
    }
    case 'modes':
      return [
        say(words, effect.upTo ? 'modes-up-to' : 'modes', { count: effect.count ?? 1 }),
        ...effect.modes.map((mode) => `• ${effectsText(mode, words)}`),
      ].join(' ');
    case 'later':
      return branch('later', effect.effects).join('');
    default:
      return say(words, `do.${effect.do}`, valuesOf(effect, wording));
  }
}

function valuesOf(effect: SimpleEffect, wording: Wording): Values {
  const { words } = wording;
  const named = (subject: Subject, part: Case = 'object'): string => subjectText(subject, part, wording);
  const who = playerValues('player' in effect ? effect.player : undefined, wording);
  switch (effect.do) {
    case 'damage':
    case 'shield': {
      const by = effect.do === 'damage' ? effect.by : undefined;
      const source = { by: by ?? 'self', source: named(by ?? 'self', 'subject') };
      return { ...source, to: named(effect.to, 'to'), amount: amountText(effect.amount, wording) };
    }
    case 'fight':
      return { card: named(effect.card, 'subject'), other: named(effect.with, 'subject') };
    case 'modify':
      return {
        to: named(effect.card, 'to'),
        change: changeText(effect, wording),
        until: untilText(effect.until, words),
      };
    case 'move':
      return { card: named(effect.card), to: effect.to, place: placeText(effect, words) };
    case 'control':
      return { card: named(effect.card), until: untilText(effect.until, words) };
    case 'add-counters':
    case 'remove-counters': {
      const count = amountText(effect.count ?? 1, wording);
      const counters = say(words, 'counters', { count, counter: effect.counter });
      return { counters, card: named(effect.card, effect.do === 'add-counters' ? 'object' : 'of') };
    }
    case 'token':
      return { ...who, count: amountText(effect.count ?? 1, wording), token: tokenText(effect.token, words) };
    case 'draw':
      return { ...who, count: amountText(effect.count ?? 1, wording) };
    case 'discard': {
      const { count = 1, filter = {}, random, youChoose } = effect;
      const howMany =
        count === 'all' ? { which: 'each' as const } : { which: 'one' as const, count: amountText(count, wording) };
      const cards = filterText(filter, howMany, 'object', words);
      return {
        ...who,
        cards: random || youChoose ? say(words, random ? 'at-random' : 'you-choose', { cards }) : cards,
      };
    }
    case 'gain-life':
    case 'lose-life':
      return { ...who, amount: amountText(effect.amount, wording) };
    case 'produce': {
      const count = amountText(effect.count ?? 1, wording);
      const times = (sign: string): string =>
        typeof count === 'number' && count < 6 ? sign.repeat(count) : `${count} × ${sign}`;
      const signs = effect.will.map((kind) => times(willSigns([kind])));
      return { will: either(signs, words) };
    }
    case 'search':
      return { deck: deckText(effect.deck, 'you', 'of', wording), ...takingValues(effect, words) };
    case 'look':
      return {
        cards: named({ top: effect.count, of: effect.of, deck: effect.deck }),
        reveal: effect.reveal ? 'yes' : 'no',
        rest: effect.take
          ? say(words, 'take', { ...takingValues(effect.take, words), others: say(words, `place.${effect.others}`) })
          : say(words, 'put-back', { others: say(words, `place.${effect.others}`) }),
      };
    case 'shuffle':
      return { deck: deckText(effect.deck, effect.player, 'object', wording) };
    case 'reveal-hand':
    case 'manual':
      return who;
    default:
      return { card: named(effect.card) };
  }
}

export function untilText(until: string | undefined, words: Words): string {
  return until === 'always' ? '' : ` ${say(words, `until.${until ?? 'turn'}`)}`;
}

function playerValues(player: PlayerWord | undefined, wording: Wording): Values {
  return { who: player ?? 'you', player: subjectText(player ?? 'you', 'subject', wording) };
}

interface Placing {
  to: Destination;
  rested?: true;
  owners?: true;
}

function placeText({ to, rested, owners }: Placing, words: Words): string {
  const how = [rested && say(words, 'place.rested'), owners && say(words, 'place.owners')].filter(Boolean);
  return [say(words, `place.${to}`), ...how].join(', ');
}

function takingValues(
  taking: Placing & { filter?: Filter; count?: number | 'x'; upTo?: true; reveal?: true },
  words: Words,
): Values {
  const { filter = {}, count, upTo, reveal } = taking;
  const cards = filterText(filter, { which: 'one', count: count === 'x' ? 'X' : count, upTo }, 'object', words);
  const place = taking.to === 'hand' ? say(words, 'place.own-hand') : placeText(taking, words);
  return { cards, place: reveal ? say(words, 'place.revealed', { place }) : place };
}

function tokenText({ names, atk, def, keywords = [] }: Token, words: Words): string {
  return `${words.name(names)} (${[`${atk}/${def}`, ...keywords.map((each) => keywordName(each, words))].join(', ')})`;
}
