/**
 * What a result costs each fighter. Figures follow the results: whenever one is made or changed, in play or by the
 * GM, `record` applies the difference between its tolls before and after.
 */
import type { Seat } from '../../../engine/game.ts';
import { fullLife, spiritOf } from '../figures.ts';
import { modifierFor, type Roll } from '../roll.ts';
import { dealtBy, isHit, isResistible, woundFrom } from './blow.ts';
import type { Excess, Fighter, Kept, KeptAttack, State } from './state.ts';

const NO_TOLL = {
  life: 0,
  damage: 0,
  spirit: 0,
  reactions: 0,
  efforts: 0,
  knocksOut: false,
  shakes: false,
  breaksConcentration: false,
};
type Toll = typeof NO_TOLL;

export function tollOf(result: Kept | undefined, seat: Seat): Toll {
  if (!result || result.voided) return NO_TOLL;
  if (result.who.seat === seat) return tollOfRolling(result.roll, result.kind === 'attack' && result.counter);
  return result.kind === 'attack' && result.blow.target.seat === seat ? tollOnTarget(result) : NO_TOLL;
}

function tollOfRolling(roll: Roll, isReaction: boolean): Toll {
  const spirit = modifierFor(roll, 'spirit');
  return { ...NO_TOLL, spirit, efforts: 1, reactions: isReaction ? 1 : 0, breaksConcentration: isReaction };
}

function tollOnTarget(attack: KeptAttack): Toll {
  const { defence, soak, resisted, woken } = attack.blow;
  const defending = defence.kind === 'active' ? tollOfRolling(defence.roll, true) : NO_TOLL;
  if (!isHit(attack)) return defending;
  const wound = woundFrom(attack);
  const resists = resisted === true && isResistible(attack);
  return {
    ...defending,
    life: wound?.life ?? 0,
    damage: dealtBy(attack),
    spirit: defending.spirit + (soak ? modifierFor(soak, 'spirit') : 0) + (resists ? 1 : 0),
    knocksOut: wound?.emptiesBox === true && !resists && !woken,
    shakes: resists && !woken,
    breaksConcentration: defending.breaksConcentration || wound !== undefined,
  };
}

export function resultNumbered({ results }: State, number: number): Kept | undefined {
  return results.find((result) => result.number === number);
}

export function isOfThisRound({ round, phase }: State, result: Kept): boolean {
  return phase === 'acting' && result.round === round;
}

/** Keeps a result, in place of any with its number. */
export function record(state: State, result: Kept): void {
  const old = resultNumbered(state, result.number);
  const excesses = state.fighters
    .map((fighter) => {
      const [before, after] = [tollOf(old, fighter.seat), tollOf(result, fighter.seat)];
      settleStates(state, fighter, result, before, after);
      const excess = old?.excesses.find(({ seat }) => seat === fighter.seat);
      return settleFigures(fighter, before, after, excess);
    })
    .filter(({ life, damage, spirit }) => life !== 0 || damage !== 0 || spirit !== 0);
  const kept = { ...result, excesses };
  state.results = old ? state.results.map((each) => (each === old ? kept : each)) : [...state.results, kept];
}

function settleFigures(fighter: Fighter, before: Toll, after: Toll, excess: Excess | undefined): Excess {
  const { seat, sheet } = fighter;
  const settled = (figure: 'life' | 'damage' | 'spirit', value: number, most: number): Shifted =>
    shifted(value, after[figure] - before[figure], most, excess?.[figure] ?? 0);
  const life = settled('life', sheet.lifeLost, fullLife(sheet));
  const spirit = settled('spirit', sheet.spiritSpent, spiritOf(sheet));
  const damage = settled('damage', fighter.damage, Infinity);
  fighter.sheet = { ...sheet, lifeLost: life.value, spiritSpent: spirit.value };
  fighter.damage = damage.value;
  return { seat, life: life.excess, damage: damage.excess, spirit: spirit.excess };
}

interface Shifted {
  value: number;
  excess: number;
}

/**
 * Moves a figure within 0 and `most`. A wound that has healed cannot be taken back, and so must not be dealt again
 * when the correction is reversed: what did not fit is remembered, for as long as the figure stays at that limit.
 */
function shifted(value: number, by: number, most: number, excess: number): Shifted {
  const atLimit = excess < 0 ? value === 0 : value === most;
  const wanted = value + (atLimit ? excess : 0) + by;
  const reached = Math.max(0, Math.min(most, wanted));
  return { value: reached, excess: wanted - reached };
}

function settleStates(state: State, fighter: Fighter, result: Kept, before: Toll, after: Toll): void {
  const { number } = result;
  const marked = (causes: number[], mark: 'knocksOut' | 'shakes' | 'breaksConcentration'): number[] => {
    if (before[mark] === after[mark]) return causes;
    return after[mark] ? [...causes, number].sort((a, b) => a - b) : causes.filter((cause) => cause !== number);
  };
  fighter.knockedOutBy = marked(fighter.knockedOutBy, 'knocksOut');

  // The rest ends with the round.
  if (!isOfThisRound(state, result)) return;
  fighter.shakenBy = marked(fighter.shakenBy, 'shakes');
  fighter.reactionsUsed = Math.max(0, fighter.reactionsUsed + after.reactions - before.reactions);
  fighter.efforts = Math.max(0, fighter.efforts + after.efforts - before.efforts);
  const { concentration } = fighter;
  if (concentration && number > concentration.since) {
    fighter.concentration = { ...concentration, brokenBy: marked(concentration.brokenBy, 'breaksConcentration') };
  }
}
