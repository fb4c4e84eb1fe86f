/** What portals do at the start of a fight (K10, K18). */
import { FIELD_PORTALS, isFieldPortal, type PortalCard } from './content.ts';
import { type Draft, everyone, isOver, setUnit, tell, unitOf } from './draft.ts';
import { firePendants } from './pendants.ts';
import { otherSide } from './places.ts';
import { cardOf, type Pool } from './pool.ts';
import { learn, portalAt } from './portal-lore.ts';
import { bury, resolve } from './resolve.ts';
import { attackOf, lifeOf, NO_CHANGE } from './units.ts';
import type { Change, Unit, Who } from './view.ts';

/** Every newcomer learns its portal and takes its figures; then traps and spells act, the attacker's side first. */
export function wakePortals(draft: Draft): void {
  const { attacker, pool } = draft.state;
  const acting: { self: Who; effects: Extract<PortalCard, { kind: 'spell' | 'trap' }>['effects'] }[] = [];
  for (const who of [...everyone(draft, attacker), ...everyone(draft, otherSide(attacker))]) {
    const unit = unitOf(draft, who);
    if (!unit) continue;
    const { property } = portalAt(draft, who);
    if (unit.portal === null) attune(draft, who, unit, changeFrom(pool, property));
    const card = isFieldPortal(property) ? undefined : cardOf(pool, property);
    if (card?.type !== 'portal' || card.kind === 'aura') continue;
    if (card.kind === 'trap' ? unit.portal === null : who.side === attacker) {
      acting.push({ self: who, effects: card.effects });
    }
  }
  for (const { self, effects } of acting) {
    if (!unitOf(draft, self) || isOver(draft)) continue;
    tell(draft, { type: 'portal-acted', who: self });
    resolve(draft, effects, { kind: 'portal', side: self.side, self });
  }
  firePendants(draft);
}

export function changeFrom(pool: Pool, property: string): Change {
  if (isFieldPortal(property)) return { life: 0, attack: FIELD_PORTALS[property] };
  const card = cardOf(pool, property);
  return card.type === 'portal' && card.kind === 'aura'
    ? { life: card.life ?? 0, attack: card.attack ?? 0 }
    : NO_CHANGE;
}

function attune(draft: Draft, who: Who, before: Unit, change: Change): void {
  const unit = { ...before, portal: change };
  setUnit(draft, who.side, who.slot, unit);
  learn(draft, who.side, { side: who.side, slot: who.slot });
  if (change.life === 0 && change.attack === 0) return;
  tell(draft, { type: 'portal-changed', who, change, life: lifeOf(unit), attack: attackOf(unit) });
  if (lifeOf(unit) <= 0) bury(draft, [{ who, unit, by: null, venom: false }]);
}
