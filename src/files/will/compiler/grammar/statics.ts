/** Continuous abilities, and those that change a cost. */
import type { Ability, Continuous } from '../../../../games/will/vocabulary/abilities.ts';
import type { Change } from '../../../../games/will/vocabulary/effects.ts';
import type { Amount, Condition, Filter, Subject } from '../../../../games/will/vocabulary/subjects.ts';
import { priceOf } from '../../../../games/will/vocabulary/terms.ts';
import { anyOf, oneOf, optional, phrase, type Rule } from '../parsing.ts';
import { afterCondition, boundWords } from '../pronouns.ts';
import { scaled, withX } from '../rewriting.ts';
import { forEach, measure, whereX } from './amounts.ts';
import { change, prevention, warded } from './changes.ts';
import { condition, during } from './conditions.ts';
import { both, group } from './filters.ts';
import { affected } from './subjects.ts';
import { will } from './symbols.ts';

function changing(subject: Subject, change: Change): Continuous | undefined {
  if (subject === 'self') return { kind: 'continuous', ...change };
  if (subject === 'ruler') return changing({ all: { controller: 'you', type: ['ruler', 'j-ruler'] } }, change);
  if (typeof subject === 'object')
    return 'all' in subject ? { kind: 'continuous', affects: subject.all, ...change } : undefined;
  return subject === 'host' || subject === 'you' ? { kind: 'continuous', affects: subject, ...change } : undefined;
}

const you = phrase`you`.is('you');
const setFigures = oneOf({ atk: ['setAtk'], def: ['setDef'], 'atk and def': ['setAtk', 'setDef'] });

const plain = anyOf<Continuous>(
  phrase`${affected} ${change}`.means(changing),
  phrase`you gain [barrier]`.means(() => changing('you', { gain: ['barrier'] })),
  phrase`${affected} ${warded}`.means((subject, what) => {
    const isYours =
      subject === 'self' || (typeof subject === 'object' && 'all' in subject && subject.all.controller === 'you');
    return isYours ? changing(subject, what) : undefined;
  }),
  phrase`${prevention} ${anyOf<Subject>(affected, you)}`.means((what, subject) => changing(subject, what)),
  phrase`${prevention} ${affected} by ${group}`.means(({ prevent }, subject, from) =>
    prevent?.damage === 'taken' && from.type && !from.zone && !from.controller && !from.other
      ? changing(subject, { prevent: { ...prevent, from } })
      : undefined,
  ),
  phrase`${affected} (doesn't|don't|does not|do not) recover during (the|your|its controller's|their controller's|their controllers') recovery phase`.means(
    (subject) => changing(subject, { gain: ['does-not-recover'] }),
  ),
  phrase`this card's ${setFigures} is|are|becomes|become equal to ${measure}`.means((fields, amount) =>
    changing('self', Object.fromEntries(fields.map((field) => [field, amount]))),
  ),
);

const measured = anyOf<Continuous>(plain, phrase`${plain} ${whereX}`.means(withX));
const asLongAs = anyOf<Condition>(
  during,
  phrase`(as long as|if|while) ${condition}`.means((test) => test),
);

/** The only card that a continuous ability can call "it" is the one that it changes. */
function settled(ability: Continuous): Continuous | undefined {
  const { affects = 'self' } = ability;
  return boundWords(ability, affects === 'self' || affects === 'host' ? { it: affects } : {});
}

export const continuous: Rule<Continuous> = anyOf<Continuous>(
  phrase`${measured}`.means(settled),
  phrase`${measured} ,? ${asLongAs}`.means((ability, test) => settled({ ...ability, if: test })),
  phrase`${measured} unless ${condition}`.means((ability, test) =>
    settled({ ...ability, if: { test: 'not', of: test } }),
  ),
  phrase`${asLongAs} , ${measured}`.means((test, ability) => settled({ ...ability, if: test })),
  phrase`${asLongAs} , it ${change}`.means((test, what) =>
    afterCondition(test, {}).it === 'self' ? settled({ kind: 'continuous', ...what, if: test }) : undefined,
  ),
);

type Discount = Extract<Ability, { kind: 'discount' }>;
type Reduction = Pick<Discount, 'will'> & { amount: number };

const reduction = phrase`${will} ${oneOf({ less: 1, more: -1 })}`.means((cost, sign): Reduction | undefined => {
  const { symbols, free, xs } = priceOf(cost);
  if (xs > 0 || (symbols.length > 0 && sign < 0)) return undefined;
  return symbols.length > 0 ? { amount: 1, will: cost } : { amount: sign * free };
});

const payer = oneOf({ 'you may? pay': 'you', 'your opponent pays': 'opponent' });

function playedBy(controller: 'you' | 'opponent', { zone = 'chase', ...kind }: Filter): Filter | undefined {
  return zone === 'chase' && !kind.ability && !kind.other ? both(kind, { controller }) : undefined;
}

function discountOn(priced: Rule<Discount['on']>): Rule<Discount> {
  const plain = phrase`${payer} ${reduction} to play ${priced}`.means((who, less, what): Discount | undefined => {
    const on = typeof what === 'object' ? playedBy(who, what) : who === 'you' ? what : undefined;
    return on && { kind: 'discount', on, ...less };
  });
  const repeated = phrase`${plain} ${optional(forEach, null)}`.means((discount, each) => {
    const amount: Amount = each ? scaled(each, discount.amount as number) : discount.amount;
    return boundWords({ ...discount, amount }, {});
  });
  return anyOf<Discount>(
    repeated,
    phrase`${repeated} ,? ${asLongAs}`.means((discount, test) => boundWords({ ...discount, if: test }, {})),
    phrase`${asLongAs} , ${repeated}`.means((test, discount) => boundWords({ ...discount, if: test }, {})),
  );
}

export const discount: Rule<Discount> = discountOn(
  anyOf<Discount['on']>(phrase`this card`.is('self'), phrase`[judgment] abilities`.is('judgment'), group),
);
export const judgmentDiscount: Rule<Discount> = discountOn(phrase`this (ability|judgment process)`.is('judgment'));
