/** What a duellist does with a turn (P11 to P16): the roll, and then what comes of it. */
import type { Random } from '../../engine/random.ts';
import { type Board, type Deed, foeOf, type Roll, type Side, TRACK_STEPS } from './board.ts';
import { realCut, stagedCut } from './cut-dice.ts';
import { announce, type Draft, finish } from './draft.ts';
import { applyEffects, change, trigger } from './effects.ts';
import { costOf, type Test, testOf, whyPointless } from './forecast.ts';
import { ATTACK_BOXES } from './gauge.ts';
import { luckFrom, nextCutWins } from './luck.ts';
import { successesIn } from './odds.ts';
import { revealIfDesperate } from './powers.ts';
import { type Objection, refusal } from './refusals.ts';
import { nextToAct } from './ribbon.ts';
import type { State } from './state.ts';

export function whyNotDeed(board: Board, side: Side, deed: Deed): Objection {
  if (board.window) return refusal('bystanders-first', {});
  if (nextToAct(board) !== side) return refusal('not-your-turn', { side: foeOf(side) });
  return whyPointless(board, side, deed);
}

export function perform(draft: Draft, side: Side, deed: Deed, random: Random, text?: string): void {
  const { state } = draft;
  const roll = rollFor(state, side, deed, random);
  const succeeded = roll === null || roll.successes >= roll.needed;
  announce(draft, { type: 'deed', side, deed, succeeded, roll, text });
  resolve(draft, side, deed, succeeded);
  if (!roll) return;
  state.lastRoll = roll;
  state.fighters[side].failuresRunning = succeeded ? 0 : state.fighters[side].failuresRunning + 1;
  revealIfDesperate(draft, side);
}

/** Pays for a deed, and carries out its success or failure. */
export function resolve(draft: Draft, side: Side, deed: Deed, succeeded: boolean): void {
  const { state } = draft;
  state.fighters[side].spent += costOf(state.fighters[side], deed);
  state.lastMoved = side;
  state.deedsDone++;
  if (deed === 'cut') resolveCut(draft, side, succeeded);
  else resolveBlow(draft, side, deed, succeeded);
}

function resolveBlow(draft: Draft, side: Side, deed: Exclude<Deed, 'cut'>, succeeded: boolean): void {
  const { state } = draft;
  const [self, foe] = [state.fighters[side], state.fighters[foeOf(side)]];
  const test = testOf(state, side, deed);
  // Dice that were gained or lost for the next skill test have now had it.
  if (test.kind !== 'sure') self.dice = 0;
  if (test.kind === 'contested') foe.dice = 0;
  if (deed === 'special') {
    self.specialsTried++;
    applyEffects(draft, side, succeeded ? self.weapon.special.hit : self.weapon.special.miss);
  } else if (succeeded) {
    land(draft, foeOf(side), deed);
  }
  if (foe.wounds === TRACK_STEPS) {
    finish(draft, { winners: [foeOf(side)], reason: 'killed' });
    return;
  }
  if (!succeeded) trigger(draft, side, 'miss');
  if (test.kind !== 'fixed') trigger(draft, foeOf(side), succeeded ? 'struck' : 'parry');
}

function land(draft: Draft, target: Side, deed: 'attack' | 'tire' | 'wound'): void {
  if (deed === 'attack') change(draft, target, 'boxes', ATTACK_BOXES);
  else change(draft, target, deed === 'tire' ? 'fatigue' : 'wounds', 1);
}

function resolveCut(draft: Draft, side: Side, succeeded: boolean): void {
  const { fighters, secrets } = draft.state;
  fighters[side].cutsTried++;
  if (fighters[side].npc) secrets[side].luck += luckFrom(fighters[foeOf(side)].boxes);
  if (succeeded) {
    finish(draft, { winners: [side], reason: 'cut' });
  } else {
    trigger(draft, side, 'failed-cut');
    trigger(draft, foeOf(side), 'survived-cut');
  }
}

function rollFor(state: State, side: Side, deed: Deed, random: Random): Roll | null {
  const test = testOf(state, side, deed);
  if (test.kind === 'sure') return null;
  const { successOn } = state.terms;
  const dice = deed === 'cut' && test.kind === 'fixed' ? cutDice(state, side, test, random) : rolled(test.pool, random);
  const against = test.kind === 'contested' ? rolled(test.against, random) : null;
  return {
    ...{ number: (state.lastRoll?.number ?? 0) + 1, side, deed, dice, against },
    successes: successesIn(dice, successOn),
    needed: test.kind === 'fixed' ? test.needed : successesIn(against ?? [], successOn),
  };
}

function cutDice(state: State, side: Side, { needed }: Test & { kind: 'fixed' }, random: Random): number[] {
  const { fighters, secrets, terms } = state;
  if (!fighters[side].npc) return realCut(random);
  return stagedCut(random, needed, terms.successOn, nextCutWins(secrets[side].luck, fighters[foeOf(side)].boxes));
}

function rolled(pool: number, random: Random): number[] {
  const dice: number[] = [];
  while (dice.length < pool) dice.push(random.below(6) + 1);
  return dice;
}
