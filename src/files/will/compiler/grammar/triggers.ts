/** What sets off a triggered ability. */
import type { Triggered } from '../../../../games/will/vocabulary/abilities.ts';
import type { Filter } from '../../../../games/will/vocabulary/subjects.ts';
import { anyOf, oneOf, optional, phrase, type Rule, several } from '../parsing.ts';
import { both, filter, isInField, oneCard } from './filters.ts';
import { host } from './mentions.ts';

export type Event = Pick<Triggered, 'when' | 'card' | 'player' | 'to' | 'battle'>;

/** `isYours` when the wording itself says whose card it is, as "your field" does. */
type Happening = Event & { isYours?: boolean };

const inField = phrase`${oneCard}`.means((card) => (isInField(card) ? card : undefined));
const actor = anyOf<NonNullable<Event['card']>>(phrase`this card`.is('self'), host, inField);
const battle = optional(phrase`battle`.is({ battle: true }), {});
const victim = anyOf<NonNullable<Event['to']>>(
  oneOf({ 'a player': 'player', 'your|an opponent': 'opponent' }),
  inField,
);

const happening = anyOf<Happening>(
  oneOf<Happening>({
    'enters the|a field': { when: 'enters' },
    '(enters your field|comes into your field|enters the field under your control)': { when: 'enters', isYours: true },
    "(enters your opponent's field|enters the field under your opponent's control)": { when: 'enters', isYours: false },
    'leaves the|a field (for a non- field zone)?': { when: 'leaves' },
    'leaves your field (for a non- field zone)?': { when: 'leaves', isYours: true },
    'is put into a|the? graveyard from the|a field': { when: 'dies' },
    'is put into a|the|your graveyard from your field': { when: 'dies', isYours: true },
    'is destroyed': { when: 'destroyed' },
    attacks: { when: 'attacks' },
    blocks: { when: 'blocks' },
    'is|becomes blocked': { when: 'is-blocked' },
    'becomes rested': { when: 'rests' },
    '(recovers|becomes recovered)': { when: 'recovers' },
  }),
  phrase`is dealt ${battle} damage`.means((kind) => ({ when: 'takes-damage', ...kind })),
  phrase`deals ${battle} damage`.means((kind) => ({ when: 'deals-damage', ...kind })),
  phrase`deals ${battle} damage to ${victim}`.means((kind, to) => ({ when: 'deals-damage', to, ...kind })),
);

function eventOf(card: NonNullable<Event['card']>, { isYours, ...event }: Happening): Event | undefined {
  if (card === 'self') return isYours === false ? undefined : event;
  if (isYours === undefined) return { ...event, card };
  const whose = card === 'host' ? undefined : both(card, { controller: isYours ? 'you' : 'opponent' });
  return whose && { ...event, card: whose };
}

const side = oneOf({ you: 'you', 'your|an opponent': 'opponent' });

const playerEvent = oneOf<Event['when']>({
  'gain|gains life': 'gains-life',
  'draw|draws a card': 'draws',
  'discard|discards a card': 'discards',
  'call|calls a magic stone': 'calls',
  'do|does judgment': 'does-judgment',
  'are|is dealt damage': 'is-damaged',
});

function played(controller: 'you' | 'opponent', { zone, ...card }: Filter): Event[] | undefined {
  const whose = (zone ?? 'chase') === 'chase' && !card.ability ? both(card, { controller }) : undefined;
  return whose && [{ when: 'played', card: whose }];
}

const occasion = anyOf<Event[]>(
  phrase`${actor} ${several(happening, '(or|or whenever it|or when it)')}`.means((card, happenings) => {
    const events = happenings.map((one) => eventOf(card, one));
    return events.every((event) => event !== undefined) ? events : undefined;
  }),
  phrase`${side} ${playerEvent}`.means((player, when) => [{ when, player }]),
  phrase`damage is dealt to ${side}`.means((player) => [{ when: 'is-damaged', player }]),
  phrase`${battle} damage is dealt to this card`.means((kind) => [{ when: 'takes-damage', ...kind }]),
  phrase`${side} play|plays ${oneCard}`.means(played),
);

const moment = oneOf<Event>({
  'the? end of (the|each)? turn': { when: 'turn-ends' },
  'the? end of your turn': { when: 'turn-ends', player: 'you' },
  "the? end of your opponent's turn": { when: 'turn-ends', player: 'opponent' },
  'the beginning of the game': { when: 'game-begins' },
  "the beginning of each player's main phase": { when: 'main-begins' },
  "the beginning of each player's? turn": { when: 'turn-begins' },
  'the beginning of your turn': { when: 'turn-begins', player: 'you' },
  "the beginning of your opponent's turn": { when: 'turn-begins', player: 'opponent' },
  'the beginning of your main phase': { when: 'main-begins', player: 'you' },
  "the beginning of your opponent's main phase": { when: 'main-begins', player: 'opponent' },
});

const stone = phrase`${filter}`.means((card) => (card.type?.join() === 'stone' && isInField(card) ? card : undefined));

const events = anyOf<Event[]>(
  phrase`${several(
    phrase`when|whenever ${occasion}`.means((some) => some),
    'or',
  )}`.means((lists) => lists.flat()),
  phrase`at ${moment}`.means((event) => [event]),
  phrase`[resonance] ${stone}`.means((card) => [{ when: 'enters', card: { ...card, controller: 'you' } }]),
);

/** All that stands before the effect. Old cards have a comma in place of the arrow. */
export const trigger: Rule<{ events: Event[]; hasArrow: boolean }> = anyOf(
  phrase`${events} ${oneOf({ '⇒': true, ',': false })}`.means((events, hasArrow) => ({ events, hasArrow })),
  phrase`[enter] ⇒|:?`.means(() => ({ events: [{ when: 'enters' as const }], hasArrow: true })),
);
