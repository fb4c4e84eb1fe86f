/** All that a card says. A real card says what is printed on it, and ours say what their data does. */

import { abilitiesOf } from '../../../src/games/will/texts.ts';
import type { Ability, Triggered } from '../../../src/games/will/vocabulary/abilities.ts';
import type { Card, Face } from '../../../src/games/will/vocabulary/card.ts';
import type { Condition } from '../../../src/games/will/vocabulary/subjects.ts';
import type { WillCost } from '../../../src/games/will/vocabulary/terms.ts';
import { dotted } from '../../../src/text/markup.ts';
import type { Words } from '../../../src/text/words.ts';
import { barrierText, changeText, costText } from './changes.ts';
import { effectsText } from './effects.ts';
import { filterText } from './filters.ts';
import { amountText, conditionText, subjectText, type Wording, withUnknowns } from './subjects.ts';
import { capitalised, costSigns, either, keywordName, raceName, runOn, say, willSigns } from './terms.ts';

/** A J-Ruler's face has none of the fields that only a whole card has. */
type Side = Face & Partial<Card>;

/** Such as "Resonator · Elf". */
export function kindText(face: Face, words: Words): string {
  return dotted([words.text(`will-type-${face.type}`), face.races?.map((race) => raceName(race, words)).join(', ')]);
}

export function paragraphsOf(face: Side, words: Words): string[] {
  if (face.printed?.trim()) return face.printed.split('\n').flatMap((line) => line.trim() || []);
  const {
    keywords = [],
    barrierFrom,
    energize,
    judgment,
    addTo,
    playIf,
    extraCost,
    awakening,
    entersWith,
    effects,
  } = face;
  const qualities = [
    ...keywords.map((each) => keywordName(each, words)),
    barrierFrom && barrierText(barrierFrom, words),
  ];
  const signs = energize?.map((kind) => willSigns([kind]));
  return [
    dotted(qualities),
    signs && say(words, 'energize', { will: either(signs, words) }),
    judgment &&
      joinedUp([say(words, 'judgment', { cost: costText(judgment.cost, words) }), onlyIf(judgment.if, words)]),
    addTo && say(words, 'add-to', { card: filterText(addTo, { which: 'target' }, 'to', words) }),
    onlyIf(playIf, words),
    extraCost && say(words, 'extra-cost', { cost: costText(extraCost, words) }),
    awakening && say(words, 'awakening', { cost: costText(awakening, words) }),
    entersWith &&
      withUnknowns(words, (wording) => {
        const count = amountText(entersWith.count ?? 1, wording);
        return say(words, 'enters-with', { counters: say(words, 'counters', { count, counter: entersWith.counter }) });
      }),
    ...(effects ? effectsText(effects, words).split(/ (?=• )/) : []),
    ...abilitiesOf(face).map((ability) => abilityText(ability, words)),
  ].flatMap((paragraph) => paragraph || []);
}

export function abilityText(ability: Ability, words: Words): string {
  switch (ability.kind) {
    case 'activated':
      return joinedUp([
        capitalised(
          say(words, 'activate', { cost: costText(ability.cost, words), effects: effectsText(ability.effects, words) }),
        ),
        ability.from && say(words, `from.${ability.from}`),
        onlyIf(ability.if, words),
        ability.mainTiming && say(words, 'main-timing'),
        ability.once && say(words, `once.${ability.once}`),
      ]);
    case 'triggered':
      return joinedUp([
        withUnknowns(words, (wording) =>
          say(words, 'trigger', {
            occasion: occasionText(ability, wording),
            effects: runOn(effectsText(ability.effects, words)),
          }),
        ),
        ability.once && say(words, 'once.turn'),
      ]);
    case 'continuous':
      return asLongAs(ability.if, words, (wording) => {
        const { affects = 'self' } = ability;
        const card = subjectText(typeof affects === 'string' ? affects : { all: affects }, 'subject', wording);
        return say(words, 'has', {
          who: affects === 'you' ? 'you' : 'card',
          card,
          change: changeText(ability, wording),
        });
      });
    case 'discount':
      return asLongAs(ability.if, words, (wording) => {
        const { on, amount, will } = ability;
        const card =
          on === 'judgment'
            ? say(words, 'its-judgment')
            : subjectText(on === 'self' ? on : { all: on }, 'subject', wording);
        const isDearer = typeof amount === 'number' && amount < 0;
        const by = isDearer ? -amount : amountText(amount, wording);
        return say(words, isDearer ? 'dearer' : 'cheaper', { card, amount: multipleOf(will, by) });
      });
  }
}

function multipleOf(will: WillCost | undefined, times: number | string): string {
  if (will === undefined && typeof times === 'number' && times < 100) return costSigns(times);
  return times === 1 ? costSigns(will) : `${times} × ${costSigns(will ?? 1)}`;
}

function occasionText(ability: Triggered, wording: Wording): string {
  const { words } = wording;
  const { when, card = 'self', to, player = 'any' } = ability;
  const victim = typeof to === 'string' ? say(words, `hit.${to}`) : to && filterText(to, { which: 'any' }, 'to', words);
  const occasion = say(words, `when.${when}`, {
    who: player,
    player: say(words, `actor.${player}`),
    turn: say(words, `whose-turn.${player}`),
    card:
      typeof card === 'string'
        ? subjectText(card, 'subject', wording)
        : filterText(card, { which: 'any' }, 'subject', words),
    harm: say(words, ability.battle ? 'harm.battle' : 'harm.any'),
  });
  const aimed = victim ? say(words, 'hit-to', { occasion, victim }) : occasion;
  return ability.if ? say(words, 'when-if', { occasion: aimed, condition: conditionText(ability.if, wording) }) : aimed;
}

function asLongAs(condition: Condition | undefined, words: Words, statement: (wording: Wording) => string): string {
  return capitalised(
    withUnknowns(words, (wording) =>
      condition
        ? say(words, 'as-long-as', { condition: conditionText(condition, wording), statement: statement(wording) })
        : statement(wording),
    ),
  );
}

function onlyIf(condition: Condition | undefined, words: Words): string | undefined {
  return (
    condition &&
    withUnknowns(words, (wording) => say(words, 'only-if', { condition: conditionText(condition, wording) }))
  );
}

function joinedUp(sentences: readonly (string | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
