/** The steps of a battle (W31 to W37, W40, W42). */
import { dealDamage, type Hit } from '../effects/damage.ts';
import { setRested } from '../effects/deeds.ts';
import { fire } from '../effects/triggers.ts';
import type { Battle, Intent, Permanent, Target } from '../parts.ts';
import { permanent } from '../pieces.ts';
import { sightOf } from '../reading/layers.ts';
import { figuresOf } from '../reading/scope.ts';
import type { Run } from '../run.ts';
import type { State } from '../state.ts';
import { defenderOf, openWindow, reachPoint } from './asking.ts';
import { attackerObjection, attacksIn, blocksIn, fighter, has, targetObjection } from './fighters.ts';

function changeBattle({ state }: Run, change: Partial<Battle>): void {
  state.battle = { ...(state.battle as Battle), ...change };
}

export function startBattle(run: Run, intent: Intent | null): void {
  const { state } = run;
  state.battle = { attacker: null, target: null, blocker: null, out: [], struck: null, played: [] };
  state.intent = intent;
  state.unattended = 0;
  openWindow(run, 'battle-start');
  fire(run, 'battle-begins', { player: state.active });
}

/** The intended attack is made, unless someone has played since, or it no longer can be: then its player is asked. */
export function reachAttack(run: Run): void {
  const { state } = run;
  const { intent, battle } = state;
  const sight = sightOf(state);
  const attacker = intent && battle?.played.length === 0 ? permanent(state, intent.attacker) : undefined;
  state.intent = null;
  if (
    intent &&
    attacker?.seat === state.active &&
    !(attackerObjection(sight, attacker) ?? targetObjection(sight, attacker, intent.target))
  ) {
    declareAttack(run, intent);
  } else if (attacksIn(state).length > 0) openWindow(run, 'declare-attack');
  else declineAttack(run);
}

export function declareAttack(run: Run, { attacker, target }: Intent): void {
  const { state } = run;
  changeBattle(run, { attacker, target });
  setRested(run, [attacker], true);
  const card = permanent(state, attacker) as Permanent;
  run.tell({ type: 'attacked', attacker: run.named(card), target: run.parties([target])[0] ?? defenderOf(state) });
  openWindow(run, 'after-attack');
  fire(run, 'attacks', { card, other: permanent(state, target), player: card.seat });
}

/** W35. */
export function declineAttack(run: Run): void {
  const { state } = run;
  run.tell({ type: 'passed', seat: state.active, on: 'attack' });
  if (!state.battle?.played.includes(defenderOf(state))) state.noMoreBattles = true;
  reachBattleEnd(run);
}

export function reachBlock(run: Run): void {
  const { state } = run;
  const defender = defenderOf(state);
  const isAsked = !state[defender].skip?.noBlocks && blocksIn(state).length > 0;
  openWindow(run, isAsked ? 'declare-block' : 'after-block');
  if (isAsked) state.priority = defender;
}

export function declareBlock(run: Run, id: number): void {
  const { state } = run;
  changeBattle(run, { blocker: id });
  setRested(run, [id], true);
  const blocker = permanent(state, id) as Permanent;
  const attacker = fighter(state, state.battle?.attacker) as Permanent;
  run.tell({ type: 'blocked', blocker: run.named(blocker), attacker: run.named(attacker) });
  openWindow(run, 'after-block');
  fire(run, 'blocks', { card: blocker, other: attacker, player: blocker.seat });
  fire(run, 'is-blocked', { card: attacker, other: blocker, player: attacker.seat });
}

/** The attacker, who has only now learnt that there is no block, gets a last word. */
export function declineBlock(run: Run): void {
  const { state } = run;
  run.tell({ type: 'passed', seat: defenderOf(state), on: 'block' });
  openWindow(run, 'after-block');
  state.alerted = [state.active];
}

export function reachDamage(run: Run, step: 'first-strike' | 'damage'): void {
  const { state } = run;
  const battle = state.battle as Battle;
  const attacker = fighter(state, battle.attacker);
  if (!attacker) {
    reachBattleEnd(run);
    return;
  }
  const sight = sightOf(state);
  const foe = battle.struck ?? present(state, battle.blocker) ?? present(state, battle.target);
  const strikes = step === 'damage' ? battle.struck === null : has(sight, attacker, 'first-strike');
  const hits = strikes && foe !== undefined ? attackerHits(state, attacker, foe) : [];
  const defender = step === 'damage' ? fighter(state, foe) : undefined;
  if (defender) hits.push({ source: defender, to: attacker.id, amount: figuresOf(sight, defender).atk });
  if (step === 'first-strike' && strikes) changeBattle(run, { struck: foe ?? null });
  openWindow(run, step);
  if (hits.length > 0) dealDamage(run, hits, true);
}

function present(state: State, target: Target | null): Target | undefined {
  return typeof target === 'string' ? target : fighter(state, target)?.id;
}

/** With Pierce, the blocker gets just what destroys it, in hundreds. */
function attackerHits(state: State, source: Permanent, foe: Target): Hit[] {
  const sight = sightOf(state);
  const { atk } = figuresOf(sight, source);
  const blocker = foe === state.battle?.blocker ? fighter(state, foe) : undefined;
  const behind = present(state, state.battle?.target ?? null);
  if (!blocker || behind === undefined || !has(sight, source, 'pierce')) return [{ source, to: foe, amount: atk }];
  const needed = Math.ceil(Math.max(0, figuresOf(sight, blocker).def - blocker.damage) / 100) * 100;
  return [
    { source, to: foe, amount: Math.min(atk, needed) },
    { source, to: behind, amount: atk - needed },
  ];
}

export function reachBattleEnd(run: Run): void {
  openWindow(run, 'battle-end');
  fire(run, 'battle-ends', { player: run.state.active });
}

export function closeBattle(run: Run): void {
  const { state } = run;
  state.battle = null;
  state.lasting = state.lasting.filter(({ until }) => until !== 'battle');
  reachPoint(run, 'battle');
  openWindow(run, 'main');
}
