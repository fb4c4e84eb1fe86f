/** `/combat attack`, `act`, `hold`, `concentrate` and `stance`. Each comes down to a draft and a path of the panel. */
import { refusal } from '../../src/games/systotem/combat/refusals.ts';
import { STANCES } from '../../src/games/systotem/sheet.ts';
import { requireMember } from '../campaign/access.ts';
import { characterChoices, playableCharacters } from '../campaign/characters.ts';
import { type Command, choicesFrom, type Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused, type Reply } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';
import type { Path } from '../match/game-module.ts';
import { follow, act as makeMoveAndShow } from '../match/panel.ts';
import type { PlayerSitting } from '../match/sitting.ts';
import { draftFrom, optionsNamed, suggestionsFor } from './deed-options.ts';
import { fighterChoice } from './describe.ts';
import { explain } from './explain.ts';
import { isOutsideFight, regenerateAtOnce, setStancesOnSheet } from './outside.ts';
import { type FighterDesk, fighterDeskOf } from './panel/draft.ts';
import { FILLED, NONE } from './panel/screen.ts';
import { STANCE_KINDS, stancesIn, takingStances } from './panel/stances.ts';
import { fightIn } from './referee.ts';
import { fightDeskOf, fighterNamed, requireFighter } from './sitting.ts';

type Way = (sitting: PlayerSitting, given: Given) => Path;

export const attack = fighterCommand(
  'attack',
  optionsNamed('target', 'weapon', 'fallback', 'standing', 'spirit', 'speciality', 'text'),
  (context, given) => doDeed(context, given, attackPath),
);

export const act = fighterCommand(
  'act',
  optionsNamed('characteristic', 'skill', 'difficulty', 'spirit', 'speciality', 'text'),
  (context, given) => doDeed(context, given, actPath),
);

export const hold = fighterCommand('hold', optionsNamed('skill', 'text'), (context, given) =>
  doDeed(context, given, () => ['hold']),
);

export const concentrate = fighterCommand('concentrate', optionsNamed('text'), async (context, given) =>
  (await isOutsideFight(context, given))
    ? regenerateAtOnce(context, given)
    : doDeed(context, given, () => ['concentrate']),
);

export const stance = fighterCommand(
  'stance',
  STANCE_KINDS.map((name) => ({
    name,
    text: `option-combat-stance-${name}`,
    type: 'text',
    choices: choicesFrom(`combat-stance-${name}`, STANCES[name]),
  })),
  async (context, given) => {
    const stances = stancesIn(given.values);
    if (await isOutsideFight(context, given)) return setStancesOnSheet(context, given, stances);
    const sitting = await requireFighter(context, given.text('as'));
    if (Object.keys(stances).length === 0) return follow(sitting, ['stances']);
    return { to: 'panel', message: await makeMoveAndShow(sitting, takingStances(stances)) };
  },
);

function fighterCommand(name: string, options: Option[], run: Command['run']): Command {
  return {
    name,
    text: `command-combat-${name}`,
    options: [...options, ...optionsNamed('as')],
    run,
    async suggest(context, given, option) {
      if (option === 'as')
        return playableChoices(context, given.text('as'), name === 'stance' || name === 'concentrate');
      const desk = deskAt(await requireFighter(context, given.text('as')));
      return suggestionsFor(
        { ...desk, draft: { ...desk.draft, weapon: given.text('weapon') ?? desk.draft.weapon } },
        option,
        given.text(option),
      );
    },
  };
}

async function doDeed(context: Context, given: Given, wayOf: Way): Promise<Reply> {
  const sitting = await requireFighter(context, given.text('as'));
  const desk = deskAt(sitting);
  const chosen = draftFrom(sitting, desk, given);
  if (Object.keys(chosen).length > 0) sitting.match.keepDraft(sitting.seat, { ...desk.draft, ...chosen });
  return follow(sitting, wayOf(sitting, given), given);
}

function attackPath(sitting: PlayerSitting, given: Given): Path {
  const typed = given.text('target');
  const target = typed ? [fighterNamed(sitting, typed).seat] : [];
  if (!given.flag('standing')) return ['attack', ...target];
  return typed ? ['standing', ...target, deskAt(sitting).draft.fallback ?? NONE] : ['standing'];
}

/** Anything that is rolled makes it a test. A post alone is something only told. */
function actPath(_: PlayerSitting, given: Given): Path {
  const has = (option: string): boolean => given.text(option) !== undefined;
  if (['characteristic', 'skill'].some(has)) return ['test', 'typed'];
  if (['difficulty', 'spirit', 'speciality'].some(has)) return ['test'];
  return has('text') ? ['tell', FILLED] : ['other'];
}

function deskAt(sitting: PlayerSitting): FighterDesk {
  const desk = fighterDeskOf(fightDeskOf(sitting));
  if (!desk) throw new Refused(explain(refusal('not-a-fighter', {}), sitting.words));
  return desk;
}

/** This user's fighters, the awaited first, and then any others that the command works for. */
async function playableChoices(context: Context, typed: string | undefined, worksOutside: boolean): Promise<Choice[]> {
  const sitting = await fightIn(context);
  const fighters = sitting ? fightDeskOf(sitting).view.fighters.filter(({ seat }) => sitting.seats.includes(seat)) : [];
  const playable = worksOutside ? playableCharacters(context, await requireMember(context)) : [];
  const others = playable.filter(({ id }) => !sitting?.seats.includes(String(id)));
  return [
    ...matching(fighters, ({ name }) => [name], typed)
      .sort((a, b) => Number(b.awaited !== null) - Number(a.awaited !== null))
      .map((fighter) => ({ ...fighterChoice(fighter, context.words), value: fighter.name })),
    ...characterChoices(context, others, typed),
  ];
}
