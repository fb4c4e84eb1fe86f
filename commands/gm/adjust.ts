/** `/gm adjust` and `/gm rest`: the GM's hand on the sheets. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Character, charactersIn, saveCharacter } from '../../src/campaign/characters.ts';
import { changeBetween, type Ruling, type SheetChange } from '../../src/campaign/rulings.ts';
import { adjust, type Change, PLAIN_FIGURES } from '../../src/games/systotem/adjust.ts';
import type { FightFigure } from '../../src/games/systotem/combat/actions.ts';
import { whyPointless } from '../../src/games/systotem/refusals.ts';
import { rest } from '../../src/games/systotem/spirit.ts';
import { CHARACTERISTICS, COMMON_SKILLS } from '../../src/games/systotem/terms.ts';
import { joined, type Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { publicWords, requireGm, rulebookOf } from '../campaign/access.ts';
import { characterChoices, characterNamed, requireOutOfFight } from '../campaign/characters.ts';
import { tellGms } from '../campaign/tell.ts';
import { requireNo } from '../combat/explain.ts';
import { adjustInFight, fightIn } from '../combat/referee.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { signedNumberIn } from '../kit/numbers.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { allNamesOf, figureLabel, figureNamed, figureNear } from '../systotem/figure-names.ts';
import { explainSheetRefusal, figureName } from '../systotem/figure-text.ts';

export const adjustCommand: Command = {
  name: 'adjust',
  text: 'command-gm-adjust',
  options: [
    { name: 'name', text: 'option-gm-name', type: 'text', required: true, suggested: true },
    { name: 'figure', text: 'option-gm-figure', type: 'text', required: true, suggested: true },
    { name: 'value', text: 'option-gm-value', type: 'text', required: true },
  ],
  async run(context, given) {
    const { words, transaction, channelIds } = context;
    const campaign = await requireGm(context);
    const character = await adjustedCharacter(context, campaign, given);
    const figure = requireFigure(character, given.text('figure') ?? '', words);
    const change = changeIn(given.text('value') ?? '', words);
    const fight = character.fightIn === channelIds[0] ? await fightIn(context) : undefined;
    if (fight) return adjustInFight(fight, character.id, figure, change);

    requireOutOfFight(context, character);
    if (figure.kind === 'damage') throw new Error('Only a fighter has a running total');
    const adjusted = adjust(character.sheet, rulebookOf(campaign), figure, change);
    if (!adjusted.ok) throw new Refused(explainSheetRefusal(adjusted, words));
    requireNo(whyPointless(adjusted), words);
    const { sheet, before, after } = adjusted;
    saveCharacter(transaction, campaign, { ...character, sheet });
    return ruled(context, campaign, sheet.npc, [changeBetween(character.id, character.sheet, sheet)], (said) => [
      said.markup('gm-adjusted', { name: sheet.name, figure: figureName(figure, said), before, after }),
    ]);
  },
  async suggest(context, given, option) {
    const campaign = await requireGm(context);
    if (option === 'name') return characterChoices(context, campaign.roster, given.text('name'));
    const figures = figuresOf(await adjustedCharacter(context, campaign, given));
    const labels = matching(figures, allNamesOf, given.text('figure')).map((figure) =>
      figureLabel(figure, context.words),
    );
    return [...new Set(labels)].map((label) => ({ label, value: label }));
  },
};

export const restCommand: Command = {
  name: 'rest',
  text: 'command-gm-rest',
  options: [
    { name: 'name', text: 'option-gm-rest-name', type: 'text', suggested: true },
    { name: 'heal', text: 'option-gm-heal', type: 'flag' },
  ],
  async run(context, given) {
    const { words, transaction } = context;
    const campaign = await requireGm(context);
    const name = given.text('name');
    const named = name === undefined ? undefined : await characterNamed(context, campaign, name);
    if (named) requireOutOfFight(context, named);
    const party = named
      ? [named]
      : await charactersIn(
          transaction,
          campaign.roster.filter(({ npc }) => !npc),
        );
    const [resting, fighting] = [party.filter((each) => !each.fightIn), party.filter((each) => each.fightIn)];
    if (resting.length === 0) throw new Refused(words.markup('gm-nobody-to-rest'));

    const heals = given.flag('heal');
    const changes = resting.map((character) => {
      const sheet = { ...rest(character.sheet), ...(heals && { lifeLost: 0 }) };
      saveCharacter(transaction, campaign, { ...character, sheet });
      return changeBetween(character.id, character.sheet, sheet);
    });
    const about = (text: string, characters: Character[], said: Words): Markup[] =>
      characters.length > 0 ? [said.markup(text, { names: said.list(characters.map(({ sheet }) => sheet.name)) })] : [];
    return ruled(context, campaign, named?.sheet.npc ?? false, changes, (said) => [
      ...about(heals ? 'gm-rested-and-healed' : 'gm-rested', resting, said),
      ...about('gm-still-fighting', fighting, said),
    ]);
  },
  suggest: async (context, given) => characterChoices(context, (await requireGm(context)).roster, given.text('name')),
};

/** A ruling is told to the channel and logged there, unless it concerns an NPC, which is the GMs' secret. */
async function ruled(
  context: Context,
  campaign: Campaign,
  isSecret: boolean,
  changes: SheetChange[],
  linesIn: (words: Words) => Markup[],
): Promise<Reply> {
  const lines = linesIn(publicWords(context, campaign));
  if (isSecret) {
    await tellGms(context, campaign, lines);
    return { to: 'user', message: { lines: linesIn(context.words) } };
  }
  const data: Ruling = { source: joined(lines, '\n').source, changes };
  const entry = await (await context.table()).append({ kind: 'story', topic: 'ruling', data, campaignId: campaign.id });
  return { to: 'channel', message: { key: `ruling/${entry}`, lines } };
}

function adjustedCharacter(context: Context, campaign: Campaign, given: Given): Promise<Character> {
  return characterNamed(context, campaign, given.text('name') ?? '');
}

function figuresOf({ sheet, fightIn: channelId }: Character): FightFigure[] {
  const skills = new Set([...sheet.skills.map(({ name }) => name), ...COMMON_SKILLS.map(({ en }) => en)]);
  return [
    ...PLAIN_FIGURES.map((kind) => ({ kind })),
    ...(channelId ? [{ kind: 'damage' } as const] : []),
    ...sheet.counters.map(({ name }) => ({ kind: 'counter', name }) as const),
    ...CHARACTERISTICS.map((characteristic) => ({ kind: 'characteristic', characteristic }) as const),
    ...[...skills].map((name) => ({ kind: 'skill', name }) as const),
  ];
}

function requireFigure(character: Character, typed: string, words: Words): FightFigure {
  const figures = figuresOf(character);
  const found = figureNamed(figures, typed);
  if (found) return found;
  const near = figureNear(figures, typed);
  const unknown = words.markup('gm-unknown-figure', { name: character.sheet.name, typed: quoted(typed) });
  const guess = near ? [words.markup('roll-near-name', { name: figureLabel(near, words) })] : [];
  throw new Refused(joined([unknown, ...guess], '\n'));
}

/** A sign shifts a figure, unless `=` comes before it. */
function changeIn(typed: string, words: Words): Change {
  const number = signedNumberIn(typed.replace(/^=/, ''));
  if (!number) throw new Refused(words.markup('gm-bad-value', { typed: quoted(typed) }));
  return number.signed && !typed.startsWith('=') ? { by: number.value } : { to: number.value };
}
