/** How a match ends (C1, C6). */
import { announce, type Draft } from './draft.ts';
import { opponentOf, SIDES, type Side } from './squares.ts';
import type { State } from './state.ts';
import type { CapsuleResult } from './view.ts';

export function resultByDestruction(state: State): CapsuleResult | null {
  const [loser, otherLoser] = SIDES.filter((side) => !hasSymbol(state, side) || monstersLeft(state, side) === 0);
  if (loser === undefined) return null;
  if (otherLoser !== undefined) return { winners: [], reason: 'both-lost' };
  return { winners: [opponentOf(loser)], reason: hasSymbol(state, loser) ? 'monsters' : 'symbol' };
}

export function resultAtLimit(state: State): CapsuleResult {
  const monsterLead = monstersLeft(state, 'south') - monstersLeft(state, 'north');
  const lead = monsterLead || state.damageDealt.south - state.damageDealt.north;
  if (lead === 0) return { winners: [], reason: 'tied' };
  return { winners: [lead > 0 ? 'south' : 'north'], reason: monsterLead === 0 ? 'more-damage' : 'more-monsters' };
}

export function finish(draft: Draft, result: CapsuleResult): void {
  draft.state.result = result;
  // A result is final, and it shows what every capsule held.
  draft.freeToUndo = false;
  announce(draft, { type: 'finished', result });
}

function hasSymbol({ pieces }: State, side: Side): boolean {
  return pieces.some(({ kind, seat }) => kind === 'symbol' && seat === side);
}

function monstersLeft({ pieces }: State, side: Side): number {
  return pieces.reduce((count, { kind, seat }) => count + Number(kind === 'monster' && seat === side), 0);
}
