/** The options that `/test` and `/ask` share: what is rolled, and against what. */
import type { Terms } from '../../src/campaign/asks.ts';
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import { cleanName } from '../../src/files/sheets/cells.ts';
import { COMBAT_LIMITS } from '../../src/games/systotem/combat/actions.ts';
import { skillLevel, skillNames } from '../../src/games/systotem/figures.ts';
import type { Sheet } from '../../src/games/systotem/sheet.ts';
import { SHEET_LIMITS } from '../../src/games/systotem/sheet.ts';
import { CHARACTERISTICS, COMMON_SKILLS, canonicalSkill, skillIn } from '../../src/games/systotem/terms.ts';
import { findSkill, LADDER } from '../../src/games/systotem/test.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { characterChoices, characterNamed, knownCharacters } from '../campaign/characters.ts';
import type { Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { traitName } from '../systotem/roll-text.ts';
import { difficultyText } from './describe.ts';

export const HIGHEST_DIFFICULTY = 999;

const totems = CHARACTERISTICS.map((value) => ({ value, label: (words: Words): string => traitName(value, words) }));
const suggested = (name: string): Option => ({ name, text: `option-${name}`, type: 'text', suggested: true });

export const TERM_OPTIONS = {
  characteristic: {
    name: 'characteristic',
    text: 'option-characteristic',
    type: 'text',
    choices: totems,
    required: true,
  },
  skill: suggested('skill'),
  difficulty: suggested('difficulty'),
  text: { name: 'text', text: 'option-text', type: 'text' },
  rest: [
    {
      name: 'modifier',
      text: 'option-modifier',
      type: 'integer',
      min: -COMBAT_LIMITS.modifier,
      max: COMBAT_LIMITS.modifier,
    },
    suggested('against'),
    { name: 'against-characteristic', text: 'option-against-characteristic', type: 'text', choices: totems },
    suggested('against-skill'),
  ],
} satisfies Record<string, Option | Option[]>;

export async function readTerms(context: Context, campaign: Campaign, given: Given): Promise<Terms> {
  const { user, words } = context;
  const characteristic = given.oneOf('characteristic', CHARACTERISTICS) ?? CHARACTERISTICS[0];
  const skill = typedSkill(given, 'skill', words);
  const modifier = given.integer('modifier');
  if (modifier && !isGm(campaign, user.userId)) throw new Refused(words.markup('test-modifier-is-gms'));
  const [difficulty, against] = [given.text('difficulty'), given.text('against')];
  if (difficulty && against) throw new Refused(words.markup('test-difficulty-or-opponent'));
  const terms = { characteristic, skill, modifier };
  if (!against) {
    if (given.text('against-characteristic') ?? given.text('against-skill'))
      throw new Refused(words.markup('test-no-opponent'));
    return { ...terms, difficulty: difficulty ? { value: difficultyIn(difficulty, words), hidden: false } : undefined };
  }

  const { id, sheet } = await characterNamed(context, campaign, against);
  const theirTotem = given.oneOf('against-characteristic', CHARACTERISTICS);
  // The opponent rolls the same as the tester, unless its own totem is given.
  const theirSkill = typedSkill(given, 'against-skill', words) ?? (theirTotem ? undefined : skill);
  if (theirSkill) refuseSlip([sheet], theirSkill, words);
  return { ...terms, against: { characterId: id, characteristic: theirTotem ?? characteristic, skill: theirSkill } };
}

/** Y2: a name that none of these sheets has, but that is close to one of their skills, is never rolled as 0. */
export function refuseSlip(sheets: readonly Sheet[], skill: string, words: Words): void {
  const findings = sheets.map((sheet) => findSkill(sheet, skill));
  const [near] = findings.flatMap((found) => (found.kind === 'close' ? found.candidates : []));
  if (!near || findings.some(({ kind }) => kind === 'known')) return;
  throw new Refused(words.markup('test-slip', { typed: skill, skill: skillIn(words.language, near) }));
}

/** A figure, or a rung of the ladder in any language (Y7). */
export function difficultyIn(typed: string, words: Words): number {
  const figure = /^(\d{1,3})(?![\d.,])/.exec(typed.normalize('NFKC'))?.[1];
  const rung = Object.entries(LADDER).find(([id]) => rungNames(id).some((name) => fold(name) === fold(typed)));
  const value = figure === undefined ? rung?.[1] : Number(figure);
  if (value !== undefined) return value;
  const ladder = Object.values(LADDER).map((each) => difficultyText(each, words));
  throw new Refused(
    words.markup('test-bad-difficulty', { typed: quoted(typed), most: HIGHEST_DIFFICULTY, ladder: ladder.join(', ') }),
  );
}

export function postIn(given: Given, words: Words): string | undefined {
  const text = given.text('text');
  if (text && text.length > COMBAT_LIMITS.text)
    throw new Refused(words.markup('test-post-too-long', { most: COMBAT_LIMITS.text }));
  return text;
}

/** `sheets` are those of the characters who would roll. */
export function suggestTerm(
  context: Context,
  campaign: Campaign,
  sheets: readonly Sheet[],
  option: string,
  typed?: string,
): Choice[] {
  const { words } = context;
  if (option === 'against') return characterChoices(context, knownCharacters(context, campaign), typed);
  if (option === 'difficulty') {
    const rungs = matching(Object.entries(LADDER), ([id, value]) => [String(value), ...rungNames(id)], typed);
    const values = [...(/^\d{1,3}$/.test(typed ?? '') ? [Number(typed)] : []), ...rungs.map(([, value]) => value)];
    return [...new Set(values)].map((value) => ({ label: difficultyText(value, words), value: String(value) }));
  }
  const skills = new Set([
    ...sheets.flatMap((sheet) => sheet.skills.map(({ name }) => name)),
    ...COMMON_SKILLS.map(({ en }) => en),
  ]);
  const [only] = sheets.length === 1 && option === 'skill' ? sheets : [];
  return matching([...skills], (skill) => Object.values(skillNames(skill)), typed).map((skill) => ({
    label: skillIn(words.language, skill),
    value: skill,
    description: only && String(skillLevel(only, skill)),
  }));
}

function typedSkill(given: Given, option: string, words: Words): string | undefined {
  const skill = cleanName(given.text(option) ?? '');
  if (skill.length > SHEET_LIMITS.term)
    throw new Refused(words.markup('systotem-refused-bad-name', { most: SHEET_LIMITS.term }));
  return skill ? canonicalSkill(skill) : undefined;
}

function rungNames(id: string): string[] {
  return [id, ...LANGUAGES.map((language) => wordsIn(language).text(`test-difficulty-${id}`))];
}
