/** Rolls the `[[dice]]` of a post, as numbered rolls. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import { type NumberedRoll, recordRoll } from '../../src/campaign/rolls.ts';
import { parseDice } from '../../src/dice/parse.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { fold } from '../../src/engine/names.ts';
import { SHEET_LIMITS } from '../../src/games/systotem/sheet.ts';
import { type CHARACTERISTICS, canonicalSkill, characteristicNamed } from '../../src/games/systotem/terms.ts';
import { joined, type Markup } from '../../src/text/markup.ts';
import { actingCharacter } from '../campaign/characters.ts';
import { orRefuse, readDice } from '../dice/expression.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { nextDice, reportToGms } from '../rolls/announce.ts';
import { refuseSlip } from '../rolls/terms.ts';
import { makeTest } from '../rolls/test.ts';
import { diceIn } from './brackets.ts';

/** Each has a message of its own, which a GM's correction can rewrite. */
const MOST_ROLLS = 5;
const SKILL_NAME = /^\p{L}[\p{L}\p{M} '’-]*$/u;

type Totem = (typeof CHARACTERISTICS)[number];

export interface InlineRolls {
  rolls: NumberedRoll[];
  /** One for each that was not rolled. */
  mistakes: Markup[];
}

export async function rollInline(
  context: Context,
  campaign: Campaign,
  character: Character | undefined,
  text: string,
): Promise<InlineRolls> {
  const { words } = context;
  const all = diceIn(text);
  if (all.length > MOST_ROLLS) return { rolls: [], mistakes: [words.markup('speech-many-dice', { most: MOST_ROLLS })] };
  const outcome: InlineRolls = { rolls: [], mistakes: [] };
  for (const typed of all) {
    try {
      const roll = await rollOne(context, campaign, character, typed);
      await reportToGms(context, campaign, roll);
      outcome.rolls.push(roll);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const dice = `[[${quoted(typed)}]]`;
      outcome.mistakes.push(joined([words.markup('speech-bad-dice', { dice }), ...error.note.lines], '\n'));
    }
  }
  return outcome;
}

async function rollOne(
  context: Context,
  campaign: Campaign,
  character: Character | undefined,
  typed: string,
): Promise<NumberedRoll> {
  const { user, words } = context;
  const test = testIn(typed);
  if (test && !namesCounter(character, typed)) {
    const { id, sheet } = character ?? (await actingCharacter(context, campaign));
    if (test.skill) refuseSlip([sheet], test.skill, words);
    return makeTest(context, campaign, test, { characterId: id });
  }
  const { expression, sheet } = await readDice(context, campaign, typed, character?.sheet.name);
  if (!expression.parts.some(({ kind }) => kind === 'dice')) throw new Refused(words.markup('speech-no-dice'));
  const rolls = [orRefuse(rollDice(expression, await nextDice(context)), words)];
  // An NPC's roll would show only its total, which is no use where no figure of its sheet is at stake.
  const roller = sheet ?? (character?.sheet.npc ? undefined : character?.sheet);
  const rolled = { type: 'dice', rolls, sheet: roller && { name: roller.name, npc: roller.npc } } as const;
  return recordRoll(await context.table(), { by: user, campaignId: campaign.id, rolled });
}

/** A totem alone, or a totem and a skill in either order. */
function testIn(typed: string): { characteristic: Totem; skill?: string } | undefined {
  const terms = typed.split('+').map((term) => term.trim());
  const characteristic = terms.map(characteristicNamed).find(Boolean);
  const others = terms.filter((term) => !characteristicNamed(term));
  if (!characteristic || terms.length > 2 || others.length !== terms.length - 1) return undefined;
  const [skill] = others;
  if (skill === undefined) return { characteristic };
  const isSkill = SKILL_NAME.test(skill) && skill.length <= SHEET_LIMITS.term && !parseDice(skill).ok;
  return isSkill ? { characteristic, skill: canonicalSkill(skill) } : undefined;
}

/** A sheet with no totems is free to use a totem's name for a counter. */
function namesCounter(character: Character | undefined, typed: string): boolean {
  if (!character || character.sheet.characteristics) return false;
  return character.sheet.counters.some(({ name }) => typed.split('+').some((term) => fold(term) === fold(name)));
}
