/** Tiny sheets and fights with scripted dice. */
import { systotemContent } from '../../../src/content/systotem.ts';
import { eventsFor, occupantOf, SPECTATOR } from '../../../src/engine/game.ts';
import { merged } from '../../../src/games/systotem/combat/events.ts';
import { combat } from '../../../src/games/systotem/combat/game.ts';
import { blankSheet } from '../../../src/games/systotem/sheet.ts';
import { CHARACTERISTICS } from '../../../src/games/systotem/terms.ts';
import { frozen, viaJson } from '../../conformance/walk.ts';

export function rulebookWith(dice) {
  const { weapons, stages } = systotemContent();
  return { dice, weapons, stages };
}

export const POOL = rulebookWith('pool');
export const FLAT = rulebookWith('flat');

/** These faces in turn, and then 1s. */
export function dice(...faces: number[]) {
  return {
    unused: faces,
    /** The size of each die that was asked for. */
    drawn: [],
    below(bound: number) {
      const face = faces.shift() ?? 1;
      if (face > bound) throw new Error(`A d${bound} cannot show ${face}`);
      this.drawn.push(bound);
      return face - 1;
    },
  };
}

/**
 * Every totem is 2 unless given, as in `sheet({ turtle: 3, skills: { Brawl: 2 }, armour: 1 })`. That makes 6 life a
 * box, 6 Spirit, 2 reactions and a passive defence of 12. Unless its stance is given, it never reacts.
 */
export function sheet({ name = 'Ann', npc = false, skills = {}, stance = {}, ...rest } = {}) {
  return {
    ...blankSheet(name, npc),
    characteristics: Object.fromEntries(CHARACTERISTICS.map((totem) => [totem, rest[totem] ?? 2])),
    skills: Object.entries(skills).map(([skill, level]) => ({ name: skill, level })),
    stance: { defence: 'passive', counter: 'never', spirit: 'always', ...stance },
    ...Object.fromEntries(Object.entries(rest).filter(([field]) => !CHARACTERISTICS.includes(field))),
  };
}

export const hero = (seat: string, figures = {}) => ({ seat, side: 'party', sheet: sheet({ name: seat, ...figures }) });
/** An NPC, unless `npc: false`. */
export const foe = (seat: string, figures = {}) => ({
  seat,
  side: 'foes',
  sheet: sheet({ name: seat, npc: true, ...figures }),
});

export const attack = (target: string, weapon = 'kick', extras = {}) => ({ type: 'attack', weapon, target, ...extras });
export const defend = (defence: string, counter = false, extras = {}) => ({
  type: 'defend',
  defence,
  counter,
  ...extras,
});
export const PASS = { type: 'pass' };
export const HOLD = { type: 'hold' };
export const CONCENTRATE = { type: 'concentrate' };

/**
 * Under `flat` and `turns` unless told otherwise. Fighters whose sheets say nothing of Initiative get 80, 60, 40 and
 * so on, and so act as listed. The seat `gm` is the GM.
 */
export function fight(fighters, { rulebook = FLAT, order = 'turns', faces = [] } = {}) {
  const ranked = fighters.map((each, index) => ({ ...each, sheet: { initiative: 80 - 20 * index, ...each.sheet } }));
  return new Fight(combat.setup(frozen(viaJson({ rulebook, order, fighters: ranked })), dice(...faces)));
}

class Fight {
  state;
  /** What the last action came to. */
  last;
  drawn = [];

  constructor(started) {
    this.#keep(started);
  }

  /** States go through JSON and the schema, and are frozen, so that rules which change them throw. */
  #keep(outcome) {
    this.last = outcome;
    this.state = frozen(combat.schemas.state.parse(viaJson(outcome.state)));
  }

  /** Throws if the action is refused, or leaves some of these dice unrolled. */
  do(seat: string, action, ...faces: number[]) {
    const script = dice(...faces);
    const outcome = combat.apply(this.state, occupantOf(seat), combat.schemas.action.parse(action), script);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.reason}`);
    if (script.unused.length > 0) throw new Error(`These dice were not rolled: ${script.unused}`);
    this.#keep(outcome);
    this.drawn = script.drawn;
    return this;
  }

  gm(action, ...faces: number[]) {
    return this.do('gm', action, ...faces);
  }

  pass(...seats: string[]) {
    for (const seat of seats) this.do(seat, PASS);
    return this;
  }

  /** Its reason and details in one object. Throws if a refusal rolled anything. */
  refusal(seat: string, action) {
    const script = dice();
    const outcome = combat.apply(this.state, occupantOf(seat), action, script);
    if (!outcome.ok && script.drawn.length > 0) throw new Error('A refused action rolled dice');
    return outcome.ok ? undefined : { reason: outcome.reason, ...outcome.details };
  }

  legal(seat: string) {
    return combat.legalActions(this.state, occupantOf(seat));
  }

  get awaited() {
    return combat.waitingOn(this.state).map(({ seat }) => seat);
  }

  /** As the GM, a seat, or a `spectator` sees it. */
  view(seat = 'gm') {
    return combat.view(this.state, viewerAt(seat));
  }

  /** One fighter's view and figures in one object, with its `life`. */
  of(seat: string) {
    const { figures, ...rest } = this.view().fighters.find((each) => each.seat === seat);
    return { ...rest, ...figures, life: figures.boxes.reduce((sum, life) => sum + life) };
  }

  /** The last action's events, of one type if it is given. */
  events(type?: string, seat = 'gm') {
    return merged(eventsFor(viewerAt(seat), this.last.events)).filter((event) => !type || event.type === type);
  }

  get story() {
    return this.events().map(({ type, who, report }) => [type, (who ?? report?.who)?.seat].join(' ').trim());
  }

  /** The last action's first attack or test, in full. */
  get report() {
    return this.events().find((event) => event.report)?.report;
  }
}

function viewerAt(seat: string) {
  return seat === 'spectator' ? SPECTATOR : occupantOf(seat);
}
