/** A card takes effect, whether it comes from the hand or from a pendant. */
import type { Spell } from './content.ts';
import { type Draft, setUnit, tell } from './draft.ts';
import { choiceIn } from './effects.ts';
import { UNTRAINED } from './hero.ts';
import type { Side, Target } from './places.ts';
import { earn, resolve, usePowers } from './resolve.ts';
import { newUnit, unitAt } from './units.ts';

export function summon(draft: Draft, side: Side, card: string, slot: number, wakes: boolean): void {
  const { pool, round, heroes } = draft.state;
  const hero = heroes[side];
  const unit = newUnit(pool, card, hero.training[card] ?? UNTRAINED, round);
  if (wakes) unit.resting = null;
  const who = { side, slot, card };
  setUnit(draft, side, slot, unit);
  if (!hero.summoned.includes(card)) {
    hero.summoned = [...hero.summoned, card];
    earn(draft, who);
  }
  tell(draft, { type: 'summoned', who, life: unit.life, attack: unit.attack, awake: unit.resting === null });
  usePowers(draft, who, unit, 'summoned');
}

export function cast(draft: Draft, side: Side, { id: card, effects }: Spell, chosen: Target | undefined): void {
  const hero = draft.state.heroes[side];
  hero.spent = [...hero.spent, card];
  const isKiumbi = chosen?.slot !== undefined && choiceIn(effects) !== 'portal';
  const unit = isKiumbi ? unitAt(draft.state, chosen.side, chosen.slot ?? 0) : undefined;
  const target = chosen && unit ? { ...chosen, card: unit.card } : (chosen ?? null);
  tell(draft, { type: 'cast', side, card, target });
  resolve(draft, effects, { kind: 'spell', side, chosen });
}
