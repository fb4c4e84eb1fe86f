/** What is printed on a face, sorted for the rules. It is worked out once for each face. */
import type { Figures } from './view.ts';
import type { Ability, Activated, Continuous, Triggered } from './vocabulary/abilities.ts';
import type { Card, Face } from './vocabulary/card.ts';
import { branchesOf, type Effect } from './vocabulary/effects.ts';
import { totalCost } from './vocabulary/terms.ts';

export interface Numbered<Kind> {
  index: number;
  ability: Kind;
}

export interface Text {
  face: Face;
  figures: Figures;
  cost: number;
  isUnit: boolean;
  needsHost: boolean;
  abilities: readonly Ability[];
  /** All but the will abilities. */
  activated: Numbered<Activated>[];
  willAbilities: Numbered<Activated>[];
  triggered: Numbered<Triggered>[];
  continuous: Continuous[];
  discounts: Extract<Ability, { kind: 'discount' }>[];
}

const texts = new WeakMap<Face, Text>();

export function textOf(face: Face): Text {
  let text = texts.get(face);
  if (!text) {
    text = read(face);
    texts.set(face, text);
  }
  return text;
}

/** With the one that a basic stone has without saying so (W57). Actions and items count abilities in this list. */
export function abilitiesOf(face: Face): readonly Ability[] {
  if (face.abilities || face.type !== 'stone' || (face as Card).special) return face.abilities ?? [];
  return [{ kind: 'activated', cost: { rest: true }, effects: [{ do: 'produce', will: face.attributes ?? ['void'] }] }];
}

/** W12. */
export function isWillAbility(ability: Ability): boolean {
  const produces = (effect: Effect): boolean => effect.do === 'produce' || branchesOf(effect).flat().some(produces);
  return ability.kind === 'activated' && ability.effects.some(produces) && !hasTarget(ability.effects);
}

function hasTarget(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return value === 'target-player' || value === 'target-opponent';
  return 'target' in value || Object.values(value).some(hasTarget);
}

function read(face: Face): Text {
  const { atk = 0, def = 0, keywords = [], races = [], attributes = [] } = face;
  const barriers = face.barrierFrom ? [face.barrierFrom] : [];
  const text: Text = {
    face,
    figures: { atk, def, keywords, races, attributes, silenced: false, barriers, preventions: [] },
    cost: totalCost(face.cost),
    isUnit: face.type === 'resonator' || face.type === 'j-ruler',
    needsHost: (face as Card).addTo !== undefined,
    abilities: abilitiesOf(face),
    activated: [],
    willAbilities: [],
    triggered: [],
    continuous: [],
    discounts: [],
  };
  text.abilities.forEach((ability, index) => {
    if (ability.kind === 'continuous') text.continuous.push(ability);
    else if (ability.kind === 'discount') text.discounts.push(ability);
    else if (ability.kind === 'activated') {
      (isWillAbility(ability) ? text.willAbilities : text.activated).push({ index, ability });
    } else text.triggered.push({ index, ability });
  });
  return text;
}
