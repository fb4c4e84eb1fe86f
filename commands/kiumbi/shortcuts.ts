/** `/kiumbi portal`, `summon`, `cast`, `pendant`, `attack` and `block`. What is left out is asked for in the panel. */
import { conditionText } from '../../renderers/kiumbi/card-text.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { otherSide, SLOTS } from '../../src/games/kiumbi/places.ts';
import { allCards } from '../../src/games/kiumbi/pool.ts';
import type { KiumbiTypes } from '../../src/games/kiumbi/types.ts';
import { CONDITIONS } from '../../src/games/kiumbi/view.ts';
import { wordsIn } from '../../src/text/words.ts';
import type { Option } from '../kit/command.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';
import type { Path, Shortcut } from '../match/game-module.ts';
import { type Fielded, fieldedOn, type KiumbiDesk, keyOfTarget, legalOf, secretsAt, sideAt } from './desk.ts';
import { attackersAt } from './panel/blocks.ts';
import { cardChoice } from './panel/parts.ts';
import { playableCards, targetChoices, type Verb } from './panel/plays.ts';
import { kiumbiChoice, readyKiumbi } from './panel/turn.ts';
import { itemsLike, requireNamed } from './typed.ts';
import { kiumbiLike, slotMeant, slotsMeant, targetMeant } from './typed-places.ts';

function suggested(name: string, text = name): Option {
  return { name, text: `option-kiumbi-${text}`, type: 'text', suggested: true };
}

function playShortcut(verb: Verb, where: string): Shortcut<KiumbiTypes> {
  return {
    name: verb,
    text: `command-kiumbi-${verb}`,
    options: [suggested('card'), suggested(where)],
    path(desk, given) {
      const [card, typed] = [cardMeant(desk, given, playableCards(desk, verb)), given.text(where)];
      if (!card) return [];
      return typed === undefined ? [verb, card] : [verb, card, keyOfTarget(targetMeant(desk, card, typed))];
    },
    suggest(desk, given, option) {
      const cards = cardChoices(desk, playableCards(desk, verb), given);
      if (option === 'card') return cards;
      const targets = cards.length === 1 || verb !== 'cast' ? targetChoices(desk, cards[0]?.value ?? '') : [];
      return matching(targets, ({ label }) => [label], given.text(where));
    },
  };
}

const pendant: Shortcut<KiumbiTypes> = {
  name: 'pendant',
  text: 'command-kiumbi-pendant',
  options: [suggested('card'), suggested('condition')],
  path(desk, given) {
    if (conditionChoices(desk).length === 0) throw new Refused(desk.words.markup('kiumbi-no-empty-pendant'));
    const card = cardMeant(desk, given, secretsAt(desk).hand);
    const [only, ...others] = conditionChoices(desk, given.text('condition'));
    return card && only && others.length === 0 ? ['load', `${card}.${only.value}`] : [];
  },
  suggest: (desk, given, option) =>
    option === 'card'
      ? cardChoices(
          desk,
          legalOf(desk, 'load').map(({ card }) => card),
          given,
        )
      : conditionChoices(desk, given.text(option)),
};

const attack: Shortcut<KiumbiTypes> = {
  name: 'attack',
  text: 'command-kiumbi-attack',
  options: [suggested('with')],
  path(desk, given): Path {
    const typed = given.text('with');
    if (typed === undefined) return [];
    const slots = slotsMeant(desk, typed, ownKiumbi(desk), readyKiumbi(desk));
    return slots.length > 0 ? ['attack', ...slots.map(String)] : ['end'];
  },
  suggest(desk, given) {
    const [ready, typed] = [readyKiumbi(desk), given.text('with')];
    const groups = [...(ready.length > 0 ? ['all'] : []), 'none'].map((value) => ({
      value,
      label: desk.words.text(`kiumbi-with-${value}`),
    }));
    return [...matching(groups, ({ label }) => [label], typed), ...kiumbiChoices(desk, ready, typed)];
  },
};

const block: Shortcut<KiumbiTypes> = {
  name: 'block',
  text: 'command-kiumbi-block',
  options: [suggested('blocker'), suggested('attacker')],
  path(desk, given) {
    const [blocker, attacker] = [given.text('blocker'), given.text('attacker')];
    const attackers = attackersAt(desk);
    const enemies = fieldedOn(desk, otherSide(sideAt(desk)), SLOTS);
    // With nobody attacking, any portal will do: the rules say why there is nothing to block.
    const sole = attackers.length > 1 ? undefined : (attackers[0]?.slot ?? 1);
    const against = attacker === undefined ? sole : slotMeant(desk, attacker, enemies, attackers);
    if (against === undefined) return [];
    const by = blocker === undefined ? [] : [slotMeant(desk, blocker, ownKiumbi(desk), readyKiumbi(desk))];
    return ['block', against, ...by].map(String);
  },
  suggest: (desk, given, option) =>
    legalOf(desk, 'block').length > 0
      ? kiumbiChoices(desk, option === 'blocker' ? readyKiumbi(desk) : attackersAt(desk), given.text(option))
      : [],
};

export const shortcuts = [
  playShortcut('portal', 'portal'),
  playShortcut('summon', 'portal'),
  playShortcut('cast', 'target'),
  pendant,
  attack,
  block,
];

function ownKiumbi(desk: KiumbiDesk): Fielded[] {
  return fieldedOn(desk, sideAt(desk), SLOTS);
}

function cardMeant({ view, words }: KiumbiDesk, given: Given, likely: readonly string[]): string | undefined {
  const [cards, typed] = [allCards(view.pool), given.text('card')];
  return (
    typed &&
    requireNamed(
      cards,
      typed,
      words,
      cards.filter(({ id }) => likely.includes(id)),
    ).id
  );
}

function cardChoices(desk: KiumbiDesk, ids: readonly string[], given: Given): Choice[] {
  const [cards, typed] = [allCards(desk.view.pool).filter(({ id }) => ids.includes(id)), given.text('card')];
  const picked = cards.filter(({ id }) => id === typed);
  return (picked.length > 0 ? picked : itemsLike(cards, typed)).map(({ id }) => cardChoice(desk, id));
}

function kiumbiChoices(desk: KiumbiDesk, among: Fielded[], typed?: string): Choice[] {
  return kiumbiLike(desk, among, typed).map((one) => kiumbiChoice(desk, one));
}

/** Those of the player's empty pendants. */
function conditionChoices(desk: KiumbiDesk, typed?: string): Choice[] {
  const empty = CONDITIONS.filter((each) =>
    secretsAt(desk).pendants.some(({ card, condition }) => !card && condition === each),
  );
  const found = matching(
    empty,
    (each) => [each, ...LANGUAGES.map((language) => conditionText(each, wordsIn(language)))],
    typed,
  );
  return found.map((value) => ({ value, label: conditionText(value, desk.words) }));
}
