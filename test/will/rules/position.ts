/** Builds a position, and plays from it in a few words. Every state is frozen, and passes through its schema once. */
import { eventsFor, SPECTATOR, seated } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { will } from '../../../src/games/will/game.ts';
import { SIDES } from '../../../src/games/will/parts.ts';
import { newPermanent, newPiece } from '../../../src/games/will/pieces.ts';
import { initialState } from '../../../src/games/will/set-up.ts';
import { type Card, cardSchema } from '../../../src/games/will/vocabulary/card.ts';
import { priceOf } from '../../../src/games/will/vocabulary/terms.ts';
import { frozen, viaJson } from '../../conformance/walk.ts';

export const namesOf = (name: string) => ({ en: name, fr: name, es: name, ru: name });

export function card(id: string, type: string, rest = {}): Card {
  return cardSchema.parse({ id, names: namesOf(id), type, ...rest });
}

export function unit(atk: number, def: number, ...keywords: string[]) {
  return card([atk, def, ...keywords].join('-'), 'resonator', { atk, def, ...(keywords.length > 0 && { keywords }) });
}

/** A free chant with Quickcast. */
export const trick = (id: string, ...effects) => card(id, 'chant', { keywords: ['quickcast'], effects });

export const triggered = (when: string, ...effects) => ({ kind: 'triggered', when, effects });

export const A_RESONATOR = { target: { type: ['resonator'] } };

export const FILLER = card('filler', 'resonator', { cost: 99, atk: 100, def: 100 });
export const RULER = card('ruler', 'ruler', {
  judgment: { cost: { will: 2 } },
  jRuler: { names: namesOf('j-ruler'), type: 'j-ruler', atk: 1000, def: 1000 },
});

/** Basic stones, written like a cost: "WWR" is two light and one fire, and a number is that many without attribute. */
export function stones(written: string | number): Card[] {
  const { symbols, free } = priceOf(written);
  return [
    ...symbols.map((kind) => card(`${kind}-stone`, 'stone', { attributes: [kind] })),
    ...Array(free).fill(card('void-stone', 'stone')),
  ];
}

/** Closes a decision early. */
export const DONE = Symbol('done');

/**
 * South's Main phase, in turn 3. A side may have `life`, `ruler`, `judged` (its J-Ruler is out), `will` (stones in the
 * field, as for `stones`), `field`, `hand`, `graveyard`, `removed`, `deck` (its top, over ten fillers), `deckSize`,
 * `stones` (the stone deck), `stops` and `energize`. In `field`, `{ card, rested, damage, since, counters, host }` says
 * more than a card alone does; a host is a card that is in either field.
 */
export function position({ south = {}, north = {}, responses = 'fast', ...course } = {}) {
  const sides = { south, north };
  // A test's own Ruler may keep the plain one's id.
  const plainRuler = (south.ruler ?? north.ruler) ? { ...RULER, id: 'plain-ruler' } : RULER;
  const decks = Object.fromEntries(
    SIDES.map((seat) => [seat, { ruler: sides[seat].ruler ?? plainRuler, main: [], stones: [] }]),
  );
  const state = initialState({ decks, pool: [], firstDraw: 'draw', responses }, 'south', new Stream('position'));
  const keyOf = (each: Card) => {
    state.cards[each.id] ??= each;
    return each.id;
  };
  for (const [index, seat] of SIDES.entries()) {
    const { life = 4000, judged, field = [], deck = [], deckSize, stops = [], energize = [], ...side } = sides[seat];
    const pile = (zone) => (side[zone] ?? []).map((each) => newPiece(state.nextId++, keyOf(each), seat, zone));
    Object.assign(state[seat], {
      life,
      stops,
      energize,
      hand: pile('hand'),
      graveyard: pile('graveyard'),
      removed: pile('removed'),
    });
    state[seat].deck = [...deck, ...Array(10).fill(FILLER)].slice(0, deckSize).map(keyOf);
    state[seat].stones = (side.stones ?? stones(3)).map(keyOf);
    if (judged) Object.assign(state.field[index], { flipped: true, zone: 'field' });
    for (const entry of [...stones(side.will ?? 0), ...field]) {
      const { card: placed, ...rest } = 'card' in entry ? entry : { card: entry };
      state.field.push({ ...newPermanent(state.nextId++, keyOf(placed), seat, 0), ...rest });
    }
  }
  for (const each of state.field) each.host &&= state.field.find(({ card: key }) => key === each.host.id).id;
  Object.assign(state, { turn: 3, step: 'main', asked: true, ...course });
  return new Match(will.schemas.state.parse(viaJson(state)));
}

/** Each move is made by whoever is awaited. A card stands for its first copy: that player's own, if they have one. */
export class Match {
  /** All that has been told, with its audience. */
  told = [];
  last;
  random = new Stream('match');

  constructor(public state) {
    frozen(state);
  }

  get awaited() {
    return will.waitingOn(this.state)[0]?.seat;
  }

  /** Such as "north response" or "south main". */
  get waiting() {
    const { waiting } = this.view();
    return waiting && `${waiting.seat} ${waiting.for}`;
  }

  get legal() {
    return will.legalActions(this.state, seated(this.awaited));
  }

  view(seat?) {
    return will.view(this.state, seat ? seated(seat) : SPECTATOR);
  }

  events(type?: string, seat?) {
    return eventsFor(seat ? seated(seat) : SPECTATOR, this.told).filter((event) => !type || event.type === type);
  }

  /** The ids of the cards in a zone: `field` (without stones), `hand`, `graveyard`, `removed`, `deck` or `stones`. */
  zone(seat, zone) {
    const { field, cards } = this.state;
    const inField = field.filter(
      (each) => each.seat === seat && each.zone === 'field' && cards[each.card].type !== 'stone',
    );
    return (zone === 'field' ? inField : this.state[seat][zone]).map((each) => each.card ?? each);
  }

  life(seat) {
    return this.state[seat].life;
  }

  /** A card as the view shows it, with `now` if it is in the field. A piece is looked up afresh. */
  the(wanted, seat?) {
    const { state } = this;
    const piles = SIDES.flatMap((side) => [...state[side].hand, ...state[side].graveyard, ...state[side].removed]);
    const found = [...this.view().field, ...state.chase.map(({ source }) => source), ...piles].filter(
      (piece) => isMeant(piece, wanted) && (!seat || piece.seat === seat),
    );
    return found.find((piece) => piece.seat === this.awaited) ?? found[0];
  }

  /** ATK and what is left of DEF, such as "500/300". */
  figures(wanted, seat?) {
    const { now, damage } = this.the(wanted, seat);
    return `${now.atk}/${now.def - damage}`;
  }

  /** Why an action would be refused, or nothing if it would not. */
  refusal(action, seat = this.awaited) {
    return will.apply(this.state, seated(seat), action, new Stream('refusal')).reason;
  }

  do(action, seat = this.awaited) {
    const applied = will.apply(this.state, seated(seat), will.schemas.action.parse(action), this.random);
    if (!applied.ok)
      throw new Error(`${JSON.stringify(action)} was refused: ${applied.reason} ${JSON.stringify(applied.details)}`);
    this.last = applied;
    this.state = frozen(applied.state);
    this.told.push(...applied.events);
    return this;
  }

  /** Each choice is a card, a piece from `the`, a seat, a kind of will, a number (X or a mode), a boolean, or `DONE`. */
  choose(...choices) {
    for (const choice of choices) {
      const { options = [], picked = [] } = this.state.decision ?? {};
      const option = options.findIndex((each, index) => {
        const piece = each.piece ?? each.item?.source;
        return (
          !picked.includes(index) &&
          (piece ? isMeant(piece, choice) : (each.seat ?? each.will ?? each.value ?? each.yes) === choice)
        );
      });
      if (option < 0 && choice !== DONE)
        throw new Error(`${JSON.stringify(choice)} is not among ${JSON.stringify(options)}`);
      this.do(choice === DONE ? { type: 'done' } : { type: 'choose', option });
    }
    return this;
  }

  /** The ids of the cards, or else the values, that the decision offers. */
  get options() {
    return this.state.decision?.options.map(
      (each) => (each.piece ?? each.item?.source)?.card ?? each.seat ?? each.will ?? each.value ?? each.yes,
    );
  }

  playing(wanted) {
    const { hand, graveyard } = this.state[this.awaited];
    return { type: 'play', card: [...hand, ...graveyard].find((piece) => isMeant(piece, wanted))?.id ?? 0 };
  }

  play(wanted, ...choices) {
    return this.do(this.playing(wanted)).choose(...choices);
  }

  activating(wanted, ability = 0) {
    return { type: 'activate', card: this.the(wanted).id, ability };
  }

  activate(wanted, ability = 0, ...choices) {
    return this.do(this.activating(wanted, ability)).choose(...choices);
  }

  /** At the opponent, unless a unit of theirs is given. */
  attacking(attacker, target?) {
    const defender = this.state.active === 'south' ? 'north' : 'south';
    return {
      type: 'attack',
      attacker: this.the(attacker).id,
      target: target ? this.the(target, defender).id : defender,
    };
  }

  attack(attacker, target?) {
    return this.do(this.attacking(attacker, target));
  }

  block(blocker) {
    return this.do({ type: 'block', blocker: this.the(blocker).id });
  }

  call() {
    return this.do({ type: 'call' });
  }

  judge(...choices) {
    return this.do({ type: 'judgment' }).choose(...choices);
  }

  pass() {
    return this.do({ type: 'pass' });
  }

  /** Everyone passes and nobody blocks, up to the next main timing or decision. */
  settle() {
    while (/response|block/.test(this.waiting ?? '')) this.pass();
    return this;
  }

  end() {
    return this.do({ type: 'end' });
  }

  nextTurn() {
    return this.end().settle();
  }

  manual(step, seat = this.awaited) {
    return this.do({ type: 'manual', step }, seat);
  }
}

function isMeant(piece, wanted) {
  return typeof wanted?.id === 'number' ? piece.id === wanted.id : piece.card === wanted?.id;
}
