/** Costs, and continuous changes, in words. */

import type { Change, Cost } from '../../../src/games/will/vocabulary/effects.ts';
import type { Amount, Filter } from '../../../src/games/will/vocabulary/subjects.ts';
import { KEYWORDS, type Quality } from '../../../src/games/will/vocabulary/terms.ts';
import { signed } from '../../../src/text/signed.ts';
import type { Words } from '../../../src/text/words.ts';
import { filterText } from './filters.ts';
import { amountText, type Wording } from './subjects.ts';
import { costSigns, keywordName, raceName, say } from './terms.ts';

export function costText({ will, rest, life, self, cards, counters }: Cost, words: Words): string {
  const parts = [
    will !== undefined && costSigns(will),
    rest && '{Rest}',
    life && say(words, 'pay.life', { life }),
    self && say(words, `pay.${self}`, { cards: say(words, 'card.self', { form: 'object' }) }),
    cards &&
      say(words, `pay.${cards.how}`, {
        cards: filterText(
          { ...cards.filter, controller: cards.how === 'discard' ? undefined : 'you' },
          { which: 'one', count: cards.count },
          'object',
          words,
        ),
      }),
    counters &&
      say(words, 'pay.counters', {
        counters: say(words, 'counters', { count: counters.count ?? 1, counter: counters.counter }),
        card: say(words, `card.${counters.from ?? 'self'}`, { form: 'of' }),
      }),
  ].filter(Boolean);
  return parts.length > 0 ? parts.join(', ') : costSigns(0);
}

/** What is had or given, such as "+200/+0 and Flying". */
export function changeText(change: Change, wording: Wording): string {
  const { words } = wording;
  const { atk, def, setAtk, setDef, gain = [], lose = [], barrierFrom, prevent } = change;
  const added = (amount: Amount = 0): string =>
    typeof amount === 'number' ? signed(amount) : `+${amountText(amount, wording)}`;
  const set = (figure: string, amount: Amount | undefined): string[] =>
    amount === undefined ? [] : [`${say(words, `figure.${figure}`)} = ${amountText(amount, wording)}`];
  const parts = [
    ...set('atk', setAtk),
    ...set('def', setDef),
    ...(atk === undefined && def === undefined ? [] : [`${added(atk)}/${added(def)}`]),
    ...gain.map((quality) => qualityText(quality, words)),
    ...(barrierFrom ? [barrierText(barrierFrom, words)] : []),
    ...(change.addRaces ?? []).map((race) => say(words, 'the-race', { race: raceName(race, words) })),
    ...(change.addAttributes ?? []).map((each) =>
      say(words, 'the-attribute', { attribute: words.text(`will-attribute-${each}`) }),
    ),
    ...(prevent ? [preventionText(prevent, words)] : []),
    ...lose.map((quality) => say(words, 'loses', { keyword: keywordName(quality, words) })),
    ...(change.loseAbilities ? [say(words, 'loses-all')] : []),
  ];
  return parts.length > 0 ? words.list(parts) : `${added()}/${added()}`;
}

export function barrierText(from: Filter, words: Words): string {
  return say(words, 'barrier-from', { cards: filterText(from, { which: 'bare' }, 'of', words) });
}

function qualityText(quality: Quality, words: Words): string {
  const name = keywordName(quality, words);
  return KEYWORDS.some((keyword) => keyword === quality) ? name : say(words, 'quoted', { text: name });
}

function preventionText({ damage, battle, from }: NonNullable<Change['prevent']>, words: Words): string {
  const kind = say(words, `harm.${battle === undefined ? 'any' : battle ? 'battle' : 'other'}`);
  const harm = from ? say(words, 'harm-from', { kind, cards: filterText(from, { which: 'bare' }, 'of', words) }) : kind;
  return say(words, 'quoted', { text: say(words, `prevent.${damage}`, { harm }) });
}
