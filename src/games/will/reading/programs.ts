/** A text as a flat list of instructions, so that it can stop for a decision and carry on from a number. */
import type { Item } from '../parts.ts';
import { textAt } from '../pieces.ts';
import type { State } from '../state.ts';
import { cardOf } from '../view.ts';
import type { Card } from '../vocabulary/card.ts';
import type { Effect } from '../vocabulary/effects.ts';
import type { Filter, PlayerWord, Subject } from '../vocabulary/subjects.ts';

/** One player. "Each player" is an instruction for the turn player, and then one for the other. */
export type Who = 'you' | 'opponent' | 'that-player' | 'its-controller' | 'active' | 'inactive';

/** One "target" of a text. */
export interface Slot {
  effect: Effect | null;
  cards: Filter | null;
  players: 'player' | 'opponent' | null;
  count: number | 'x';
  upTo: boolean;
  /** It is needed only in this mode, or only if the card is, or is not, awakened. */
  mode: number | null;
  awakened: boolean | null;
}

/** Each asks one question at most. */
export interface Instruction {
  /** `aim` sets "that player" and `hold` sets "it". `take` and `others` finish a `look`, and `pay` a `may`. */
  op: 'effect' | 'aim' | 'hold' | 'take' | 'others' | 'if' | 'may' | 'pay' | 'mode' | 'later' | 'jump' | 'stop';
  effect: Effect;
  subject: Subject | null;
  who: Who;
  /** The index of its slot, or of its mode. */
  index: number;
  /** Where to go on from, if what follows is skipped. */
  skipTo: number;
}

export interface Program {
  instructions: Instruction[];
  slots: Slot[];
  modes?: Extract<Effect, { do: 'modes' }>;
}

type Need = Pick<Slot, 'mode' | 'awakened'>;
const ALWAYS: Need = { mode: null, awakened: null };

const BUILT_IN: Record<Exclude<Item['what'], number | 'card' | 'later'>, Effect[]> = {
  judgment: [],
  explode: [
    { do: 'destroy', card: 'other-card' },
    { do: 'destroy', card: 'self' },
  ],
  bane: [{ do: 'destroy', card: 'other-card' }],
  drain: [{ do: 'gain-life', amount: { per: 'that-much' } }],
  manual: [{ do: 'manual' }],
};

const programs = new WeakMap<Card | Effect[], Program>();

export function programOf(match: Pick<State, 'cards'>, item: Item): Program {
  const text = textBehind(match, item);
  let program = programs.get(text);
  if (!program) {
    program = compile(text);
    programs.set(text, program);
  }
  return program;
}

function textBehind(match: Pick<State, 'cards'>, { source, what }: Item): Card | Effect[] {
  if (typeof what === 'string')
    return what === 'card' || what === 'later' ? cardOf(match, source.card) : BUILT_IN[what];
  const ability = textAt(match, source).abilities[what];
  return ability && 'effects' in ability ? ability.effects : [];
}

function compile(text: Card | Effect[]): Program {
  const writer = new Writer();
  if (Array.isArray(text)) writer.write(text, ALWAYS);
  else if (text.addTo) writer.addSlot(null, { cards: text.addTo }, ALWAYS);
  else writer.write(text.effects ?? (text.manual && text.type === 'chant' ? BUILT_IN.manual : []), ALWAYS);
  return writer.program;
}

class Writer {
  readonly program: Program = { instructions: [], slots: [] };

  write(effects: readonly Effect[], need: Need): void {
    for (const effect of effects) this.#writeOne(effect, need);
  }

  addSlot(effect: Effect | null, slot: Partial<Slot>, need: Need): number {
    return this.program.slots.push({ effect, cards: null, players: null, count: 1, upTo: false, ...slot, ...need }) - 1;
  }

  #add(op: Instruction['op'], effect: Effect, rest: Partial<Instruction> = {}): Instruction {
    const instruction: Instruction = { op, effect, subject: null, who: 'you', index: -1, skipTo: 0, ...rest };
    this.program.instructions.push(instruction);
    return instruction;
  }

  /** The instruction skips to whatever is written next. */
  #land(instruction: Instruction): void {
    instruction.skipTo = this.program.instructions.length;
  }

  #writeOne(effect: Effect, need: Need): void {
    if (effect.do === 'modes') {
      this.program.modes = effect;
      effect.modes.forEach((effects, mode) => {
        const test = this.#add('mode', effect, { index: mode });
        this.write(effects, { ...need, mode });
        this.#land(test);
      });
    } else if (effect.do === 'later') {
      const start = this.#add('later', effect);
      this.write(effect.effects, need);
      this.#add('stop', effect);
      this.#land(start);
    } else if (effect.do === 'if') {
      const given = (awakened: boolean): Need => (effect.if.test === 'awakened' ? { ...need, awakened } : need);
      this.#branches(this.#add('if', effect), effect, given(true), given(false));
    } else if (effect.do === 'may') {
      for (const who of this.#players(effect, effect.player, need)) {
        const question = this.#add('may', effect, { who });
        if (effect.cost) this.#add('pay', effect, { who });
        this.#branches(question, effect, need, need);
      }
    } else if (effect.do === 'fight') {
      this.#withSubject('hold', effect, effect.card, need);
      this.#withSubject('effect', effect, effect.with, need);
    } else if ('card' in effect) this.#withSubject('effect', effect, effect.card, need);
    else if (effect.do === 'damage' || effect.do === 'shield') this.#withSubject('effect', effect, effect.to, need);
    else if (effect.do === 'manual') {
      if (effect.aims) this.addSlot(effect, { cards: {}, players: 'player', count: 5, upTo: true }, need);
      this.#add('effect', effect);
    } else {
      const word = effect.do === 'look' ? effect.of : 'player' in effect ? effect.player : undefined;
      for (const who of this.#players(effect, word, need)) {
        this.#add('effect', effect, { who });
        if (effect.do === 'look') for (const op of ['take', 'others'] as const) this.#add(op, effect);
      }
    }
  }

  #branches(test: Instruction, effect: Extract<Effect, { do: 'if' | 'may' }>, yes: Need, no: Need): void {
    this.write(effect.effects ?? [], yes);
    const jump = this.#add('jump', effect);
    this.#land(test);
    this.write(effect.otherwise ?? [], no);
    this.#land(jump);
  }

  #withSubject(op: 'hold' | 'effect', effect: Effect, subject: Subject, need: Need): void {
    if (subject === 'target-player' || subject === 'target-opponent') {
      this.#players(effect, subject, need);
      this.#add(op, effect, { subject: 'that-player' });
    } else if (typeof subject === 'string' || 'all' in subject) this.#add(op, effect, { subject });
    else if ('target' in subject) {
      const { target: cards, or: players = null, count = 1, upTo = false } = subject;
      this.#add(op, effect, { subject, index: this.addSlot(effect, { cards, players, count, upTo }, need) });
    } else {
      for (const who of this.#players(effect, 'top' in subject ? subject.of : subject.by, need)) {
        this.#add(op, effect, { subject, who });
      }
    }
  }

  #players(effect: Effect, word: PlayerWord | undefined, need: Need): Who[] {
    if (word === 'each-player') return ['active', 'inactive'];
    if (word !== 'target-player' && word !== 'target-opponent') return [word ?? 'you'];
    const index = this.addSlot(effect, { players: word === 'target-player' ? 'player' : 'opponent' }, need);
    this.#add('aim', effect, { index });
    return ['that-player'];
  }
}
