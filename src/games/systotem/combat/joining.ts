/** Fighters come and go (Y17). */
import { toGm } from '../../../engine/game.ts';
import { COMBAT_LIMITS, type Entrant } from './actions.ts';
import { announce, type Draft } from './draft.ts';
import { newFighter, whoIs } from './fighter.ts';
import { type Objection, refusal } from './refusals.ts';
import type { Fighter } from './state.ts';

/** Whether all these can be in one fight. */
export function whyNotJoin(entrants: readonly Entrant[]): Objection {
  const most = COMBAT_LIMITS.fighters;
  if (entrants.length > most) return refusal('too-many-fighters', { most });
  const twice = entrants.find(({ seat }, index) => entrants.findIndex((other) => other.seat === seat) < index);
  if (twice) return refusal('already-fighting', { name: twice.sheet.name });
  const speaker = entrants.find(({ sheet }) => !sheet.characteristics);
  return speaker && refusal('no-totems', { name: speaker.sheet.name });
}

export function join(draft: Draft, entrants: Entrant[]): Objection {
  const { fighters } = draft.state;
  const objection = whyNotJoin([...fighters, ...entrants]);
  if (objection) return objection;
  const newcomers = entrants.map(newFighter);
  fighters.push(...newcomers);
  announce(draft, { type: 'joined', fighters: newcomers.map((each) => ({ ...whoIs(each), side: each.side })) });
  return undefined;
}

export function leave(draft: Draft, fighter: Fighter): undefined {
  const { state } = draft;
  const who = whoIs(fighter);
  state.fighters = state.fighters.filter((other) => other !== fighter);
  announce(draft, { type: 'removed', who });
  draft.events.push(toGm({ type: 'sheet-returned', who, sheet: fighter.sheet }));
}
