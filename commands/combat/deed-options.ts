/** The options of a fighter's commands: what they are, what is suggested for them, and the draft that they make. */

import { unspaced } from '../../src/engine/loose-names.ts';
import { isNamed } from '../../src/engine/names.ts';
import { whyBadName } from '../../src/games/systotem/adjust.ts';
import { COMBAT_LIMITS } from '../../src/games/systotem/combat/actions.ts';
import { refusal } from '../../src/games/systotem/combat/refusals.ts';
import type { NamedWeapon } from '../../src/games/systotem/content.ts';
import { skillNames, weaponsOf } from '../../src/games/systotem/figures.ts';
import { SHEET_LIMITS } from '../../src/games/systotem/sheet.ts';
import { boostOf, whyNotBoost } from '../../src/games/systotem/spirit.ts';
import { CHARACTERISTICS } from '../../src/games/systotem/terms.ts';
import type { Option } from '../kit/command.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';
import type { PlayerSitting } from '../match/sitting.ts';
import { postIn, TERM_OPTIONS } from '../rolls/terms.ts';
import { explain, requireNo } from './explain.ts';
import { enemiesOf } from './fight.ts';
import { targetChoices } from './panel/attack.ts';
import { type Draft, type FighterDesk, weaponChoices } from './panel/draft.ts';
import { skillChoices } from './panel/other-deeds.ts';
import { fighterNamed } from './sitting.ts';

const KINDS = {
  target: { type: 'text', suggested: true },
  fallback: { type: 'text', suggested: true },
  weapon: { type: 'text', suggested: true },
  standing: { type: 'flag' },
  characteristic: {
    type: 'text',
    choices: TERM_OPTIONS.characteristic.choices,
  },
  skill: { type: 'text', suggested: true },
  difficulty: { type: 'integer', min: 0, max: COMBAT_LIMITS.modifier },
  spirit: { type: 'integer', min: 0, max: SHEET_LIMITS.figure },
  speciality: { type: 'text', suggested: true },
  text: { type: 'text' },
  as: { type: 'text', suggested: true },
} as const;

/** The others are described as they are for `/test`. */
const OWN_TEXTS = ['target', 'fallback', 'weapon', 'standing'];

export function optionsNamed(...names: (keyof typeof KINDS)[]): Option[] {
  return names.map((name) => ({
    name,
    text: `option-${OWN_TEXTS.includes(name) ? 'combat-' : ''}${name}`,
    ...KINDS[name],
  }));
}

/** What these options add to the draft. It is checked now, while a post can still be handed back. */
export function draftFrom(sitting: PlayerSitting, desk: FighterDesk, given: Given): Draft {
  const { me, words } = desk;
  const { sheet } = me.figures;
  const [text, skill] = [postIn(given, words), given.text('skill')];
  const boost = { spirit: given.integer('spirit'), speciality: given.text('speciality') };
  requireNo(whyNotBoost(sheet, boost) ?? (skill ? whyBadName(skill) : undefined), words);
  const chosen: Draft = {
    ...{ text, skill, spirit: boost.spirit, speciality: boostOf(sheet, boost).speciality },
    weapon: weaponNamed(desk, given.text('weapon')),
    fallback: fallbackNamed(sitting, desk, given.text('fallback')),
    characteristic: given.oneOf('characteristic', CHARACTERISTICS),
    difficulty: given.integer('difficulty'),
  };
  return Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined));
}

export function suggestionsFor(desk: FighterDesk, option: string, typed: string | undefined): Choice[] {
  const { view, me } = desk;
  const byLabel = (choices: Choice[]): Choice[] => matching(choices, ({ label }) => [label], typed);
  if (option === 'speciality')
    return byLabel(me.figures.sheet.specialities.map((name) => ({ value: name, label: name })));
  if (option === 'skill') return matching(skillChoices(desk), ({ value }) => Object.values(skillNames(value)), typed);
  if (option === 'weapon') {
    const fitting = weaponsLike(desk, typed).map(({ id }) => id);
    return weaponChoices(desk).filter(({ value }) => fitting.includes(value));
  }
  const targets = matching(targetChoices(desk, enemiesOf(view, me)), ({ label }) => [label, unspaced(label)], typed);
  return targets.map((target) => ({ ...target, value: target.label }));
}

function weaponsLike({ view, me }: FighterDesk, typed: string | undefined): NamedWeapon[] {
  return matching(weaponsOf(me.figures.sheet, view.rulebook), ({ id, names }) => [id, ...Object.values(names)], typed);
}

function weaponNamed(desk: FighterDesk, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const like = weaponsLike(desk, typed);
  const exact = like.find(({ id, names }) => id === typed || isNamed(names, typed));
  const weapon = exact ?? (like.length === 1 ? like[0] : undefined);
  if (!weapon) throw new Refused(explain(refusal('unknown-weapon', { weapon: typed }), desk.words));
  return weapon.id;
}

function fallbackNamed(
  sitting: PlayerSitting,
  { view, me, words }: FighterDesk,
  typed: string | undefined,
): string | undefined {
  if (typed === undefined) return undefined;
  const { seat, name, side } = fighterNamed(sitting, typed);
  if (enemiesOf(view, me).some((enemy) => enemy.seat === seat)) return seat;
  throw new Refused(explain(refusal(side === me.side ? 'own-side' : 'target-helpless', { name }), words));
}
