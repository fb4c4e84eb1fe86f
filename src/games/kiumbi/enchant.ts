/** The effects that stay on a kiumbi (K16). */
import { type Draft, setUnit, tell } from './draft.ts';
import type { Enchantment } from './events.ts';
import type { Unit, Who } from './view.ts';

export function enchant(draft: Draft, who: Who, unit: Unit, effect: Enchantment, amount: number): void {
  setUnit(draft, who.side, who.slot, { ...unit, ...changeOf(unit, effect, amount) });
  tell(draft, { type: 'enchanted', who, effect, amount });
  if ((effect === 'sleep' || effect === 'imprison') && withdraw(draft, who)) tell(draft, { type: 'withdrew', who });
}

function changeOf({ boost, heal, lulled, imprisoned }: Unit, effect: Enchantment, amount: number): Partial<Unit> {
  switch (effect) {
    case 'heal':
      return { heal: heal + amount };
    case 'boost-attack':
      return { boost: { life: boost.life, attack: boost.attack + amount } };
    case 'weaken':
      return { boost: { life: boost.life, attack: boost.attack - amount } };
    case 'boost-life':
      return { boost: { life: boost.life + amount, attack: boost.attack } };
    case 'sleep':
      return { lulled: Math.max(lulled, amount) };
    case 'imprison':
      return { imprisoned: Math.max(imprisoned, amount) };
    case 'wake':
      return { lulled: 0, resting: null };
  }
}

/** Takes a kiumbi out of this round's attacks or blocks, and says whether it was among them. */
export function withdraw({ state }: Draft, { side, slot }: Who): boolean {
  const { attacks } = state;
  if (side === state.attacker) {
    state.attacks = attacks.filter((attack) => attack.slot !== slot);
    return state.attacks.length < attacks.length;
  }
  if (!attacks.some(({ blockers }) => blockers.includes(slot))) return false;
  state.attacks = attacks.map((attack) => ({ ...attack, blockers: attack.blockers.filter((each) => each !== slot) }));
  return true;
}
