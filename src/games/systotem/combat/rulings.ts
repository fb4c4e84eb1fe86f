/** The GM has the last word, and the table sees that it was spoken. */
import { fold } from '../../../engine/names.ts';
import { type Adjusted, adjust, turned, whyNotAdd } from '../adjust.ts';
import { healthOf, isDown } from '../figures.ts';
import { type SheetRefusal, whyOutOfRange, whyPointless } from '../refusals.ts';
import { SHEET_LIMITS } from '../sheet.ts';
import { spendSpirit } from '../spirit.ts';
import { COMBAT_LIMITS, type Ruling } from './actions.ts';
import { noticingConcentration } from './concentration.ts';
import { correct } from './corrections.ts';
import { announce, announceAsSeen, confide, type Draft } from './draft.ts';
import { FRESH_FOR_A_ROUND, fighterAt, questionFor, statusOf, whoIs } from './fighter.ts';
import { join, leave } from './joining.ts';
import { harmlessAnswer } from './legal-actions.ts';
import { makeMove } from './moves.ts';
import { type Objection, refusal } from './refusals.ts';
import { shapeOf } from './reports.ts';
import { startRound } from './round.ts';
import type { Fighter } from './state.ts';
import { applyWound, landingNumbered } from './wounds.ts';

type RulingOn<Type extends Ruling['type']> = Extract<Ruling, { type: Type }>;

/** Among the causes of a knock-out. No result has this number. */
const THE_GM = 0;

export function rule(draft: Draft, ruling: Ruling): Objection {
  switch (ruling.type) {
    case 'add':
      return join(draft, ruling.fighters);
    case 'correct':
      return noticingConcentration(draft, () => correct(draft, ruling));
    case 'next':
      return next(draft);
    case 'end':
      return end(draft);
    default: {
      const fighter = fighterAt(draft.state, ruling.seat);
      if (!fighter) return refusal('no-such-fighter', {});
      if (ruling.type === 'skip') return skip(draft, fighter);
      return noticingConcentration(draft, () => ruleOn(draft, fighter, ruling));
    }
  }
}

function ruleOn(
  draft: Draft,
  fighter: Fighter,
  ruling: RulingOn<'remove' | 'adjust' | 'charge' | 'wake' | 'knock-out' | 'condition' | 'modify'>,
): Objection {
  switch (ruling.type) {
    case 'remove':
      return leave(draft, fighter);
    case 'adjust':
      return adjustFigure(draft, fighter, ruling);
    case 'charge':
      return charge(draft, fighter, ruling.points);
    case 'wake':
      return wake(draft, fighter);
    case 'knock-out':
      return knockOut(draft, fighter);
    case 'condition':
      return setCondition(draft, fighter, ruling);
    case 'modify':
      return setModifier(draft, fighter, ruling.modifier);
  }
}

/** Life that the GM takes is no hit: it can leave a fighter down, but knocks nobody out. */
function adjustFigure(draft: Draft, fighter: Fighter, { figure, change }: RulingOn<'adjust'>): Objection {
  const { state } = draft;
  const adjusted =
    figure.kind === 'damage' ? adjustDamage(fighter, change) : adjust(fighter.sheet, state.rulebook, figure, change);
  if (!adjusted.ok) return adjusted;
  const objection = whyPointless(adjusted);
  if (objection) return objection;
  const { sheet, before, after } = adjusted;
  const shows = healthOf(sheet) !== healthOf(fighter.sheet);
  fighter.sheet = sheet;
  if (figure.kind === 'damage') fighter.damage = after;
  const who = whoIs(fighter);
  announceAsSeen(draft, (sees) => ({
    type: 'adjusted',
    who,
    ...(sees(who) && { change: { figure, before, after } }),
    ...((shows || sees(who)) && { shape: shapeOf(state, fighter, sees) }),
  }));
  return undefined;
}

function adjustDamage({ sheet, damage }: Fighter, change: RulingOn<'adjust'>['change']): Adjusted | SheetRefusal {
  const after = turned({ value: damage, least: 0, most: COMBAT_LIMITS.damage }, change);
  return typeof after === 'number' ? { ok: true, sheet, before: damage, after } : after;
}

function charge(draft: Draft, fighter: Fighter, points: number): Objection {
  const paid = spendSpirit(fighter.sheet, points);
  if (!paid.ok) return paid;
  fighter.sheet = paid.sheet;
  confide(draft, { type: 'charged', who: whoIs(fighter), points });
  return undefined;
}

/** It also steadies someone who is shaken. */
function wake(draft: Draft, fighter: Fighter): Objection {
  const { name } = fighter.sheet;
  if (isDown(fighter.sheet)) return refusal('still-down', { name });
  if (statusOf(fighter) === 'fit') return refusal('not-knocked-out', { name });
  fighter.knockedOutBy = [];
  fighter.shakenBy = [];
  announce(draft, { type: 'woken', who: whoIs(fighter) });
  return undefined;
}

function knockOut(draft: Draft, fighter: Fighter): undefined {
  fighter.knockedOutBy = [THE_GM];
  fighter.concentration = null;
  announce(draft, { type: 'knocked-out', who: whoIs(fighter) });
}

function setCondition(draft: Draft, fighter: Fighter, ruling: RulingOn<'condition'>): Objection {
  const [name, { on }] = [ruling.name.trim(), ruling];
  const others = fighter.sheet.conditions.filter((condition) => fold(condition) !== fold(name));
  const objection = whyNotAdd(name, on ? others : [], SHEET_LIMITS.listed);
  if (objection) return objection;
  fighter.sheet = { ...fighter.sheet, conditions: on ? [...others, name] : others };
  announce(draft, { type: 'condition-set', who: whoIs(fighter), name, on });
  return undefined;
}

function setModifier(draft: Draft, fighter: Fighter, modifier: number): Objection {
  const objection = whyOutOfRange(modifier, -COMBAT_LIMITS.modifier, COMBAT_LIMITS.modifier);
  if (objection) return objection;
  fighter.modifier = modifier;
  const who = whoIs(fighter);
  announceAsSeen(draft, (sees) => ({ type: 'modifier-set', who, ...(sees(who) && { modifier }) }));
  return undefined;
}

function skip(draft: Draft, fighter: Fighter): Objection {
  const question = questionFor(draft.state, fighter);
  if (!question) return refusal('not-awaited', { name: fighter.sheet.name });
  announce(draft, { type: 'skipped', who: whoIs(fighter) });
  // The table has just been told that it passes, so there is no declaration to report.
  if (question.kind !== 'declare' && question.kind !== 'act') return makeMove(draft, fighter, harmlessAnswer(question));
  fighter.declaration = { type: 'pass' };
  return undefined;
}

function next(draft: Draft): Objection {
  const { state } = draft;
  if (state.pause === 'nobody-left') return refusal('nobody-left', {});
  if (state.phase === 'paused') {
    announce(draft, { type: 'resumed' });
    startRound(draft);
  } else {
    for (const fighter of state.fighters.filter((each) => questionFor(state, each))) skip(draft, fighter);
  }
  return undefined;
}

/** Wounds that were rolled still apply. Nobody spends Spirit on them, since the knocked out now wake (Y23). */
function end(draft: Draft): undefined {
  const { state } = draft;
  for (const task of state.agenda.splice(0)) {
    const landing = task.kind === 'wound' ? landingNumbered(state, task.result) : undefined;
    if (landing) applyWound(draft, landing, false);
  }
  const woken = state.fighters.filter((fighter) => statusOf(fighter) === 'knocked-out').map(whoIs);
  for (const fighter of state.fighters) {
    Object.assign(fighter, FRESH_FOR_A_ROUND, { knockedOutBy: [], concentration: null });
  }
  state.phase = 'over';
  state.pause = null;
  announce(draft, { type: 'ended', rounds: state.round, woken });
}
