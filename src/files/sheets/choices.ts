/** The fields of a sheet that hold one of a few words. */
import { STANCES, type Stance, stanceSchema } from '../../games/systotem/sheet.ts';
import { wholeNumberIn } from '../clean-text.ts';
import type { Tree } from '../document.ts';
import { accepted, allOf, type Parsed, refusal } from '../problem.ts';
import { ANSWERS, type Field, PARTS, ROLES, STANCE_WORDS } from './headings.ts';
import { singleValue } from './nested.ts';

const STANCE_PARTS = stanceSchema.keyof().options;
const TICK = /^\s*[✓✔✅+]/;

/** From a yes or a no under "NPC", or a role under that or "Type". Nothing, if the file does not say. */
export function readIsNpc(fields: Map<Field, Tree>): Parsed<boolean | undefined> {
  const given = fields.get('npc');
  // The Russian for "no" also means "none", so an answer is looked for before a blank.
  const text = given && 'text' in given ? given.text : '';
  const answer = TICK.test(text) ? 'yes' : ANSWERS.meaning(String(wholeNumberIn(text) ?? text));
  if (answer) return accepted(answer === 'yes');

  const pieces = allOf([given, fields.get('type')].map(singleValue));
  if (!pieces.ok) return pieces;
  const piece = pieces.value.find(Boolean);
  if (!piece) return accepted(undefined);
  const role = ROLES.meaning(piece.text);
  return role ? accepted(role === 'npc') : refusal('bad-role', piece.place, { value: piece.text });
}

/** From a heading for each part, or a map under "Stance", where a single word is the stance for defence. */
export function readStance(fields: Map<Field, Tree>): Parsed<Stance> {
  const whole = fields.get('stance');
  const parts = new Map<keyof Stance, Tree | undefined>();
  if (whole && 'entries' in whole) {
    for (const { key, value } of whole.entries) {
      const part = STANCE_PARTS.find((one) => one === PARTS.meaning(key.text));
      if (!part) return refusal('unknown-key', key.place, { value: key.text });
      parts.set(part, value);
    }
  } else parts.set('defence', whole);

  const choices = allOf(STANCE_PARTS.map((part) => readChoice(part, fields.get(`${part}Stance`) ?? parts.get(part))));
  if (!choices.ok) return choices;
  const [defence, counter, spirit] = choices.value;
  return accepted(stanceSchema.parse({ defence, counter, spirit }));
}

function readChoice(part: keyof Stance, tree: Tree | undefined): Parsed<string> {
  const piece = singleValue(tree);
  if (!piece.ok) return piece;
  if (!piece.value) return accepted(STANCES[part][0]);
  const { text, place } = piece.value;
  const choice = STANCES[part].find((one) => one === STANCE_WORDS.meaning(text));
  if (choice) return accepted(choice);
  return refusal('bad-choice', place, { value: text, choices: STANCES[part].map((one) => STANCE_WORDS.names(one)) });
}
