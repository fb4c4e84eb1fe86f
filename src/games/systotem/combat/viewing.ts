/** Picks from a fight what one viewer may see (Y5). */
import type { Viewer } from '../../../engine/game.ts';
import { boxesOf, healthOf, lifePerBoxOf, type OpenSheet, passiveDefence, spiritLeft, spiritOf } from '../figures.ts';
import type { Sheet } from '../sheet.ts';
import { outcomeOfAttack } from './blow.ts';
import {
  canAct,
  footingOf,
  isAble,
  isConcentrating,
  questionFor,
  reactionsPerRound,
  statusOf,
  weaponInHand,
  whoIs,
} from './fighter.ts';
import { byPlace } from './initiative.ts';
import { mayRedeclare, plannedSkillOf } from './intentions.ts';
import { FULL_SIGHT, PUBLIC_SIGHT, reportOf } from './reports.ts';
import type { Fighter, KeptAttack, State } from './state.ts';
import type { FighterFigures, FighterSecrets, FighterView, View } from './view.ts';

export function viewOf(state: State, viewer: Viewer): View {
  const { rulebook, order, round, phase, pause } = state;
  const isPrivy = ({ seat }: Fighter): boolean =>
    viewer.kind === 'gm' || (viewer.kind === 'seat' && viewer.seat === seat);
  return {
    rulebook,
    order,
    round,
    phase,
    pause,
    fighters: state.fighters.map((fighter, index) => ({
      ...plainToSee(state, fighter, state.fighters[index - 1]),
      ...((isPrivy(fighter) || !fighter.sheet.npc) && { figures: figuresOf(state, fighter) }),
      ...(isPrivy(fighter) && { secrets: secretsOf(state, fighter) }),
    })),
    latestBlow: latestBlow(state),
    publicResults: state.results.map((result) => reportOf(result, PUBLIC_SIGHT)),
    ...(viewer.kind === 'gm' && { results: state.results.map((result) => reportOf(result, FULL_SIGHT)) }),
  };
}

function plainToSee(state: State, fighter: Fighter, previous: Fighter | undefined): FighterView {
  const { side, sheet, initiative, turn } = fighter;
  const awaited = questionFor(state, fighter) ?? null;
  return {
    ...whoIs(fighter),
    side,
    initiative: initiative?.total ?? null,
    withPrevious: initiative !== null && byPlace(initiative, previous?.initiative ?? null) === 0,
    turn: state.phase === 'declaring' && canAct(fighter) && !awaited ? 'declared' : turn,
    awaited,
    health: healthOf(sheet),
    status: statusOf(fighter),
    concentrating: isConcentrating(fighter),
    conditions: sheet.conditions,
  };
}

function figuresOf(state: State, fighter: Fighter): FighterFigures {
  const { sheet, damage } = fighter;
  return {
    ...footingOf(state, fighter),
    sheet: openPartOf(sheet),
    boxes: boxesOf(sheet),
    lifePerBox: lifePerBoxOf(sheet),
    spirit: spiritOf(sheet),
    spiritLeft: spiritLeft(sheet),
    reactions: reactionsPerRound(state, fighter),
    damage,
    passiveDefence: isAble(fighter) ? passiveDefence(sheet, state.rulebook) : 0,
  };
}

function openPartOf(sheet: Sheet): OpenSheet {
  const { name, npc, characteristics, skills, specialities, initiative, spirit, lifePerBox, lifeLost } = sheet;
  const { spiritSpent, mutation, weapons, armour, defenceSkill, stance, conditions, counters } = sheet;
  return {
    ...{ name, npc, characteristics, skills, specialities, initiative, spirit, lifePerBox, lifeLost },
    ...{ spiritSpent, mutation, weapons, armour, defenceSkill, stance, conditions, counters },
  };
}

function secretsOf(state: State, fighter: Fighter): FighterSecrets {
  const { sheet, declaration, standing, brace } = fighter;
  return {
    sheet,
    declaration,
    standing,
    mayRedeclare: mayRedeclare(state, fighter),
    weaponInHand: weaponInHand(state, fighter).id,
    plannedSkill: plannedSkillOf(state, fighter),
    brace,
  };
}

function latestBlow({ results }: State): View['latestBlow'] {
  const attack = results.findLast((result): result is KeptAttack => result.kind === 'attack' && !result.voided);
  if (!attack) return null;
  return { attacker: attack.who.seat, target: attack.blow.target.seat, outcome: outcomeOfAttack(attack) };
}
