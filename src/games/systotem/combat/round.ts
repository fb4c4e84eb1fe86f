/** The course of a round (Y8): declarations, initiative, actions from the highest down, held actions, and its end. */
import { COMBAT_LIMITS } from './actions.ts';
import { doNextTask, questionBefore } from './agenda.ts';
import { reapConcentration } from './concentration.ts';
import { lapse, setInMotion } from './deeds.ts';
import { announce, confide, type Draft } from './draft.ts';
import { ableEnemies, canAct, FRESH_FOR_A_ROUND, isAble, whoIs } from './fighter.ts';
import { nextToAct, rollInitiative, withoutInitiative } from './initiative.ts';
import { hitchIn, intentionOf, undecided } from './intentions.ts';
import type { Asked, Fighter, State } from './state.ts';
import type { Pause } from './view.ts';

/** What a step answers: whom the fight now waits for, or that it has moved on and can take another. */
type Step = Asked[] | 'moved-on';

/** Plays on until someone must decide something. It follows every action, so any ruling may change what is asked. */
export function playOn(draft: Draft): void {
  const { state } = draft;
  let step = nextStep(draft);
  for (; step === 'moved-on'; step = nextStep(draft)) draft.movedOn = true;
  state.asked = step;
  if (state.agenda.length === 0) state.results = state.results.slice(-COMBAT_LIMITS.keptResults);
}

function nextStep(draft: Draft): Step {
  switch (draft.state.phase) {
    case 'declaring':
      return gatherDeclarations(draft);
    case 'acting':
      return act(draft);
    case 'paused':
      return waitForGm(draft);
    case 'over':
      return [];
  }
}

function ask(fighters: Fighter[], kind: 'declare' | 'act' | 'last-call'): Asked[] {
  return fighters.map(({ seat }) => ({ seat, question: { kind } }));
}

function gatherDeclarations({ state }: Draft): Step {
  const silent = undecided(state);
  if (silent.length > 0) return ask(silent, 'declare');
  for (const fighter of state.fighters.filter(canAct)) {
    fighter.declaration = intentionOf(state, fighter) ?? null;
    if (fighter.declaration?.type === 'attack') fighter.lastWeapon = fighter.declaration.weapon;
  }
  beginActing(state);
  return 'moved-on';
}

function beginActing(state: State): void {
  state.phase = 'acting';
  for (const fighter of state.fighters) fighter.initiative = null;
}

function act(draft: Draft): Step {
  const { state } = draft;
  const unplaced = withoutInitiative(state);
  const [task] = state.agenda;
  const next = nextToAct(state);
  const holder = state.fighters.find((fighter) => fighter.turn === 'holding' && canAct(fighter));

  if (unplaced.length > 0) {
    rollInitiative(draft, unplaced);
  } else if (task) {
    const asked = questionBefore(state, task);
    if (asked) return [asked];
    doNextTask(draft);
  } else if (next.length > 0) {
    return takePlace(draft, next);
  } else if (holder) {
    return ask([holder], 'last-call');
  } else {
    endRound(draft);
  }
  return 'moved-on';
}

/** Those who share a place all choose before any of them rolls (Y10). */
function takePlace(draft: Draft, fighters: Fighter[]): Step {
  const { state } = draft;
  const { total = 0, tieBreak = 0 } = fighters[0]?.initiative ?? {};
  state.place = { total, tieBreak };
  if (fighters.some((fighter) => dropsIntention(draft, fighter))) return 'moved-on';

  const silent = undecided(state, fighters);
  if (silent.length > 0) return ask(silent, 'act');
  const deeds = fighters.flatMap((fighter) => {
    const deed = intentionOf(state, fighter);
    return deed ? [{ fighter, deed }] : [];
  });
  setInMotion(draft, deeds);
  return 'moved-on';
}

/** A deed that no longer makes sense is asked again, unless no enemy is left to make the question worth a wait. */
function dropsIntention(draft: Draft, fighter: Fighter): boolean {
  const { state } = draft;
  const { declaration: deed } = fighter;
  const hitch = deed ? hitchIn(state, fighter, deed) : undefined;
  if (!canAct(fighter) || (hitch === 'target-gone' && ableEnemies(state, fighter).length === 0)) {
    lapse(draft, fighter, canAct(fighter) ? 'target-gone' : 'cannot-act', deed);
    fighter.turn = 'acted';
  } else if (deed && hitch) {
    confide(draft, { type: 'deed-dropped', who: whoIs(fighter), deed, hitch });
    fighter.askedAgain = true;
  } else {
    return false;
  }
  fighter.declaration = null;
  return true;
}

function endRound(draft: Draft): void {
  const { state } = draft;
  for (const fighter of state.fighters) {
    reapConcentration(draft, fighter);
    Object.assign(fighter, FRESH_FOR_A_ROUND);
  }
  announce(draft, { type: 'round-ended', round: state.round });
  offerRound(draft);
}

/** Starts a round, unless the GM must call for it: a fight never runs by itself, nor with one side (Y8). */
export function offerRound(draft: Draft): void {
  if (pauseOf(draft.state) === 'ready') startRound(draft);
  else draft.state.phase = 'paused';
}

export function startRound(draft: Draft): void {
  const { state } = draft;
  state.round++;
  state.pause = null;
  state.place = null;
  if (state.order === 'declared') state.phase = 'declaring';
  else beginActing(state);
  announce(draft, { type: 'round-started', round: state.round });
}

function pauseOf(state: State): Pause {
  const sides = new Set(state.fighters.filter(isAble).map(({ side }) => side));
  if (sides.size < 2) return sides.size === 0 ? 'nobody-left' : 'one-side';
  return undecided(state).length === 0 ? 'nobody-to-ask' : 'ready';
}

function waitForGm(draft: Draft): Step {
  const { state } = draft;
  const why = pauseOf(state);
  const isNews = state.pause === null || (why === 'nobody-left' && state.pause !== why);
  if (isNews) announce(draft, { type: 'paused', why });
  state.pause = why;
  return [];
}
