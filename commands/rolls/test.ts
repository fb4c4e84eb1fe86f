/** `/test`: a SYSTOTEM test from a sheet. */
import { type Attempt, DOUBT, type Terms } from '../../src/campaign/asks.ts';
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import { type NumberedRoll, recordRoll, SECRECIES, type Tester } from '../../src/campaign/rolls.ts';
import type { Random } from '../../src/engine/random.ts';
import type { RollRequest } from '../../src/games/systotem/roll.ts';
import { SHEET_LIMITS } from '../../src/games/systotem/sheet.ts';
import { skillIn } from '../../src/games/systotem/terms.ts';
import { findSkill, rollTest } from '../../src/games/systotem/test.ts';
import { requireMember, rulebookOf } from '../campaign/access.ts';
import {
  actingCharacter,
  characterChoices,
  playableCharacters,
  requireCharacter,
  requireControl,
} from '../campaign/characters.ts';
import { chargeSpirit, helplessnessOf } from '../combat/aside.ts';
import { type Command, choicesFrom } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, Refused, type Reply } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';
import { explainSheetRefusal } from '../systotem/figure-text.ts';
import { announce, nextDice } from './announce.ts';
import { MEANT_SKILL } from './controls.ts';
import { postIn, readTerms, suggestTerm, TERM_OPTIONS } from './terms.ts';

const MOST_SKILLS_OFFERED = 3;

export const testCommand: Command = {
  name: 'test',
  text: 'command-test',
  options: [
    ...[TERM_OPTIONS.characteristic, TERM_OPTIONS.skill, TERM_OPTIONS.difficulty],
    { name: 'spirit', text: 'option-spirit', type: 'integer', min: 0, max: SHEET_LIMITS.figure },
    { name: 'speciality', text: 'option-speciality', type: 'text', suggested: true },
    { name: 'as', text: 'option-as', type: 'text', suggested: true },
    { name: 'secret', text: 'option-secret', type: 'text', choices: choicesFrom('roll-secret', SECRECIES) },
    ...[TERM_OPTIONS.text, ...TERM_OPTIONS.rest],
  ],
  async run(context, given) {
    const campaign = await requireMember(context);
    const { id, sheet } = await actingCharacter(context, campaign, given.text('as'));
    const terms = { ...(await readTerms(context, campaign, given)), secret: given.oneOf('secret', SECRECIES) };
    const boost = { spirit: given.integer('spirit'), speciality: given.text('speciality') };
    const attempt = { characterId: id, ...boost, text: postIn(given, context.words) };

    const found = terms.skill === undefined ? undefined : findSkill(sheet, terms.skill);
    if (found?.kind === 'close') return askBack(context, terms, attempt, found.candidates);
    return announce(context, campaign, await makeTest(context, campaign, terms, attempt));
  },
  async suggest(context, given, option) {
    const campaign = await requireMember(context);
    const typed = given.text(option);
    if (option === 'as') return characterChoices(context, playableCharacters(context, campaign), typed);
    const { sheet } = await actingCharacter(context, campaign, given.text('as'));
    if (option !== 'speciality') return suggestTerm(context, campaign, [sheet], option, typed);
    return matching(sheet.specialities, (name) => [name], typed).map((name) => ({ label: name, value: name }));
  },
};

export const pressMeantSkill = onPress(MEANT_SKILL, async (context, [id, index]) => {
  const { transaction, words } = context;
  const doubt = await transaction.get(DOUBT, doubtKey(context));
  if (doubt?.id !== id) throw new Refused(words.markup('test-doubt-settled'));
  transaction.delete(DOUBT, doubtKey(context));
  const campaign = await requireMember(context);
  const terms = { ...doubt.terms, skill: doubt.skills[index] ?? doubt.terms.skill };
  return announce(context, campaign, await makeTest(context, campaign, terms, doubt.attempt));
});

/** Rolls for a character that the user may play, and for its opponent, pays its Spirit, and records the result. */
export async function makeTest(
  context: Context,
  campaign: Campaign,
  { characteristic, skill, modifier, against, difficulty, secret }: Terms,
  { characterId, spirit, speciality, text }: Attempt,
  askId?: number,
): Promise<NumberedRoll> {
  const character = requireControl(context, campaign, await requireCharacter(context, characterId));
  if (against?.characterId === characterId) throw new Refused(context.words.markup('test-against-self'));
  const random = await nextDice(context);
  const roll = (who: Character, request: RollRequest): Promise<Tester> =>
    rollFor(context, campaign, who, request, random);
  const tester = await roll(character, { trait: characteristic, skill, modifier, spirit, speciality });
  const opponent =
    against &&
    (await roll(await requireCharacter(context, against.characterId), { ...against, trait: against.characteristic }));
  if (spirit) await chargeSpirit(context, campaign, character, spirit);

  const rolled = { type: 'test', tester, opponent, difficulty, text, askId } as const;
  return recordRoll(await context.table(), { by: context.user, campaignId: campaign.id, secret, rolled });
}

async function rollFor(
  context: Context,
  campaign: Campaign,
  character: Character,
  request: RollRequest,
  random: Random,
): Promise<Tester> {
  const { id, sheet, ownerId } = character;
  const tested = rollTest(sheet, rulebookOf(campaign), request, random);
  if (!tested.ok) throw new Refused(explainSheetRefusal(tested, context.words));
  const roll = { ...tested.roll, helpless: await helplessnessOf(context, character) };
  return { characterId: id, name: sheet.name, npc: sheet.npc, ownerId, roll };
}

/** Y2: the test is kept, post and all, while its user says which skill they meant. */
async function askBack(context: Context, terms: Terms, attempt: Attempt, candidates: string[]): Promise<Reply> {
  const { transaction, words } = context;
  const skills = candidates.slice(0, MOST_SKILLS_OFFERED);
  const id = (await context.table()).nextNumber(DOUBT.name);
  transaction.put(DOUBT, doubtKey(context), { id, terms, attempt, skills });

  const typed = terms.skill ?? '';
  const buttons = skills.map(
    (skill, index): Button => ({
      id: MEANT_SKILL.id(id, index),
      label: skillIn(words.language, skill),
      style: 'primary',
    }),
  );
  const asTyped = { id: MEANT_SKILL.id(id, skills.length), label: words.text('test-button-as-typed', { typed }) };
  return {
    to: 'user',
    message: { lines: [words.markup('test-which-skill', { typed })], rows: [[...buttons, asTyped]] },
  };
}

function doubtKey({ channelIds, user }: Context): string {
  return `${channelIds[0]}/${user.userId}`;
}
