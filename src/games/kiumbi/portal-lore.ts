/** Who knows which portal (K9, K10). */
import { confide, type Draft, makeFinal, tell, without } from './draft.ts';
import { type Place, SIDES, type Side } from './places.ts';
import type { Portal } from './state.ts';

export function portalAt({ state }: Draft, { side, slot }: Place): Portal {
  const portal = state.heroes[side].portals[slot - 1];
  if (!portal) throw new RangeError(`There is no portal ${slot}`);
  return portal;
}

function setPortal({ state }: Draft, { side, slot }: Place, portal: Portal): void {
  const hero = state.heroes[side];
  hero.portals = hero.portals.with(slot - 1, portal);
}

export function cover(draft: Draft, side: Side, card: string, at: Place): void {
  const hero = draft.state.heroes[side];
  hero.portalCards = without(hero.portalCards, card);
  setPortal(draft, at, { property: card, coveredBy: side, knownTo: [side] });
  tell(draft, { type: 'covered', side, at });
  confide(draft, { type: 'you-covered', side, at, card });
}

export function learn(draft: Draft, side: Side, at: Place): void {
  const portal = portalAt(draft, at);
  if (portal.knownTo.includes(side)) return;
  makeFinal(draft);
  setPortal(draft, at, { ...portal, knownTo: portal.knownTo.length > 0 ? SIDES : [side] });
  confide(draft, { type: 'you-learnt', side, at, property: portal.property });
}

/** Magic shows it to the caster alone. */
export function reveal(draft: Draft, side: Side, at: Place): void {
  const last = draft.events.findLast(({ audience }) => audience === 'everyone')?.event;
  if (last?.type === 'revealed' && last.side === side) last.places.push(at);
  else tell(draft, { type: 'revealed', side, places: [at] });
  learn(draft, side, at);
}
