/** A SYSTOTEM roll in words: its formula, each die, and each modifier with its cause (Y5). */
import type { Formula, Modifier, Roll } from '../../src/games/systotem/roll.ts';
import { CHARACTERISTIC_NAMES, skillIn } from '../../src/games/systotem/terms.ts';
import { joined, type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';

export function traitName(trait: Formula['trait'], words: Words): string {
  return trait === 'initiative' ? words.text('systotem-initiative') : words.name(CHARACTERISTIC_NAMES[trait]);
}

/** Such as "Coyote + Brawl". */
export function formulaName(trait: Formula['trait'], skill: string | undefined, words: Words): string {
  return [traitName(trait, words), ...(skill ? [skillIn(words.language, skill)] : [])].join(' + ');
}

/** Such as "3d10 (4, 10+3, 2) + 2 Coyote − 2 effort = **19**". */
export function rollDetail(roll: Roll, words: Words): Markup {
  const dice = roll.dice.map(({ face, extra }) => (extra === undefined ? face : `${face}+${extra}`)).join(', ');
  const modifiers = roll.modifiers.map(
    (modifier) => md` ${signOf(modifier.value)} ${Math.abs(modifier.value)} ${causeOf(modifier, roll, words)}`,
  );
  return md`${roll.count}d${roll.faces} (${dice})${joined(modifiers, '')} = **${roll.total}**`;
}

/** What the dice alone do not explain: a skill that the sheet lacks, and dice lost to wounds. */
export function rollRemarks(formula: Formula, words: Words): string[] {
  return [...skillRemarks(formula, words), ...woundRemarks(formula, words)];
}

export function skillRemarks({ skill }: Formula, words: Words): string[] {
  return skill?.lacking ? [words.text('systotem-roll-lacking', { skill: skillIn(words.language, skill.name) })] : [];
}

export function woundRemarks({ diceLost }: Formula, words: Words): string[] {
  return diceLost > 0 ? [words.text('systotem-roll-dice-lost', { count: diceLost })] : [];
}

function signOf(value: number): Markup {
  return value < 0 ? md`−` : md`+`;
}

function causeOf({ cause }: Modifier, { trait, skill, speciality }: Roll, words: Words): string {
  if (cause === 'trait') return traitName(trait, words);
  if (cause === 'skill') return skillIn(words.language, skill?.name ?? '');
  if (cause === 'speciality') return speciality ?? '';
  if (cause === 'gm') return words.text('seat-gm');
  return words.text(cause === 'spirit' ? 'systotem-spirit' : `systotem-roll-${cause}`);
}
