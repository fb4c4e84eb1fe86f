/** Activated and triggered abilities: a cost or a trigger, a text, and the limits on playing it. */
import { type Activated, PLAYER_EVENTS, type Triggered } from '../../../../games/will/vocabulary/abilities.ts';
import type { Effect } from '../../../../games/will/vocabulary/effects.ts';
import type { Condition } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, optional, phrase, type Rule, several } from '../parsing.ts';
import { merged } from '../parts.ts';
import { afterCost, bound, boundWords, type Referents } from '../pronouns.ts';
import { allOf, condition, during } from './conditions.ts';
import { activation, cost } from './costs.ts';
import { yourPlace } from './places.ts';
import { text } from './sentences.ts';
import { type Event, trigger } from './triggers.ts';

type Limit = Pick<Activated, 'once' | 'mainTiming' | 'if'>;

export const onlyIf: Rule<Condition> = anyOf<Condition>(
  during,
  phrase`if ${condition}`.means((test) => boundWords(test, {})),
);

const limit = anyOf<Limit>(
  phrase`once per|each|a turn`.is({ once: 'turn' }),
  phrase`once per game`.is({ once: 'game' }),
  phrase`at|during|in main timing`.is({ mainTiming: true }),
  phrase`${onlyIf}`.means((test) => ({ if: test })),
);

const limits = optional(
  phrase`. (play this ability|this ability can be played|you can play this ability) only ${several(limit, '(and only|, only|, and only|and)')}`.means(
    (all): Limit | undefined => {
      const test = allOf(all.flatMap((one) => one.if ?? []));
      return merged<Limit>([...all.filter((one) => !one.if), { if: test }]);
    },
  ),
  {} as Limit,
);

const fromTheField = phrase`${activation} ${text} ${limits}`.means((head, written, only): Activated | undefined => {
  const effects = bound(written, afterCost(head.cost));
  const whole = merged<Partial<Activated>>([head, only]);
  return effects && whole && { kind: 'activated', ...head, ...whole, effects };
});

const fromTheGraveyard = phrase`${cost} : put|return this card from your graveyard ${yourPlace} ${limits}`.means(
  (cost, placing, only): Activated | undefined =>
    // The rules would let the card be among those that pay for it.
    cost.rest || cost.self || cost.cards?.filter?.zone === 'graveyard' || (cost.counters && !cost.counters.from)
      ? undefined
      : { kind: 'activated', cost, from: 'graveyard', ...only, effects: [{ do: 'move', card: 'self', ...placing }] },
);

export const activated: Rule<Activated> = anyOf(fromTheField, fromTheGraveyard);

const onceATurn = optional(
  phrase`. (this ability triggers only|this ability only triggers|play this ability only) once per|each turn`.is({
    once: 'turn',
  }),
  {},
);

function referentsOf({ when, card, to, player }: Event): Referents {
  const much = ['deals-damage', 'takes-damage', 'is-damaged', 'gains-life'].includes(when);
  const named = { much, player: player ?? (typeof to === 'string' ? ('that-player' as const) : undefined) };
  if (when === 'turn-begins' || when === 'main-begins') return { player: player ?? 'that-player' };
  if (PLAYER_EVENTS.some((one) => one === when)) return named;
  if (typeof to === 'object') return card ? { much, hasNamed: true } : { much, that: 'other-card', hasNamed: true };
  return card ? { ...named, it: 'that-card', that: 'that-card', hasNamed: true } : { ...named, it: 'self' };
}

/** On old cards, "When ..., if ..." has to hold as it triggers, and again as it resolves. */
function conditionOnTriggering([first, ...others]: Effect[]): { if?: Condition } {
  return first?.do === 'if' && !first.otherwise && others.length === 0 ? { if: first.if } : {};
}

/** "Whenever this card attacks or blocks" is two abilities, which could not share a limit. */
export const triggered: Rule<Triggered[]> = phrase`${trigger} ${text} ${onceATurn}`.means(
  ({ events, hasArrow }, written, once) => {
    if ('once' in once && events.length > 1) return undefined;
    const abilities = events.flatMap((event): Triggered[] => {
      const effects = bound(written, referentsOf(event));
      return effects
        ? [{ kind: 'triggered', ...event, ...(!hasArrow && conditionOnTriggering(effects)), ...once, effects }]
        : [];
    });
    return abilities.length === events.length ? abilities : undefined;
  },
);
