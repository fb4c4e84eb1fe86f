/** Fighters, and what they mean to do, in a few words. */

import type { Seat } from '../../src/engine/game.ts';
import type { Aim, Deed, FightFigure } from '../../src/games/systotem/combat/actions.ts';
import type { Shape } from '../../src/games/systotem/combat/events.ts';
import type { FighterFigures, FighterView, Status } from '../../src/games/systotem/combat/view.ts';
import { fullLife, lifeLeft, weaponsOf } from '../../src/games/systotem/figures.ts';
import { type Boost, bonusOf, type Formula } from '../../src/games/systotem/roll.ts';
import { dotted, joined, literal, type Markup, md } from '../../src/text/markup.ts';
import { signed } from '../../src/text/signed.ts';
import type { Words } from '../../src/text/words.ts';
import type { Choice } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { figureName } from '../systotem/figure-text.ts';
import { formulaName } from '../systotem/roll-text.ts';
import { crowdNames, nameOf } from './crowds.ts';
import { type FightStage, fighterAt, type KnownFighter, knownFighters } from './fight.ts';

const LONGEST_QUOTE = 40;

type Part = Markup | string | false | null | undefined;

export function namesOf(fighters: readonly { name: string }[], words: Words): Markup {
  return words.markupList(crowdNames(fighters).map((name) => md`**${name}**`));
}

/** One row of small print, or none if there is nothing to say. */
export function smallPrint(parts: readonly Part[]): Markup[] {
  const said = parts.flatMap((part) => (part ? [typeof part === 'string' ? literal(part) : part] : []));
  return said.length > 0 ? [md`-# ${joined(said, ' · ')}`] : [];
}

export function quotation(text: string): Markup {
  return joined(
    text.split(/\r?\n/).map((row) => md`> ${row}`),
    '\n',
  );
}

/** Such as "3d10+2". */
export function diceText(formula: Formula): string {
  return `${formula.count}d${formula.faces}${signed(bonusOf(formula))}`;
}

export function fightFigureName(figure: FightFigure, words: Words): string {
  return figure.kind === 'damage' ? words.text('systotem-picture-damage-total') : figureName(figure, words);
}

export function shapeText({ health, status, figures }: Shape, words: Words): string {
  return [
    words.text(`systotem-health-${health}`),
    statusText(status, words),
    figures && words.text('combat-life-left', { life: figures.life }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** How a fighter stands, as far as everyone can see. */
export function stateText({ health, status, concentrating, conditions }: FighterView, words: Words): string {
  return dotted([
    words.text(`systotem-health-${health}`),
    statusText(status, words),
    concentrating && words.text('systotem-state-concentrating'),
    quoted(conditions.join(', ')),
  ]);
}

/** Being down is said by its health. */
function statusText(status: Status, words: Words): string | undefined {
  return status === 'fit' || status === 'down' ? undefined : words.text(`systotem-state-${status}`);
}

export function figuresText(figures: FighterFigures, words: Words): string {
  const { sheet, spirit, spiritLeft, reactions, reactionsLeft, passiveDefence, damage, penalty, modifier } = figures;
  return dotted([
    `${words.text('systotem-life')} ${lifeLeft(sheet)}/${fullLife(sheet)}`,
    spirit > 0 && `${words.text('systotem-spirit')} ${spiritLeft}/${spirit}`,
    `${words.text('systotem-passive-defence')} ${passiveDefence}`,
    `${words.text('systotem-picture-reactions')} ${reactionsLeft}/${reactions}`,
    damage > 0 && `${words.text('systotem-picture-damage-total')} ${damage}`,
    penalty < 0 && `${words.text('systotem-picture-penalty')} ${signed(penalty)}`,
    modifier !== 0 && `${words.text('seat-gm')} ${signed(modifier)}`,
  ]);
}

export function fighterChoice(fighter: FighterView, words: Words): Choice {
  return { value: fighter.seat, label: fighter.name, description: stateText(fighter, words) };
}

export function boostText({ spirit, speciality }: Boost, words: Words): string {
  return dotted([spirit ? words.text('combat-spirit-points', { points: spirit }) : undefined, speciality]);
}

/** What it has declared, or else its standing attack. */
export function intentionText(stage: FightStage, fighter: KnownFighter): string | undefined {
  const { declaration, standing } = fighter.secrets;
  if (declaration) return deedText(stage, fighter, declaration);
  return standing ? stage.words.text('combat-deed-standing', { attack: aimText(stage, fighter, standing) }) : undefined;
}

/** Of all the fighters whose intentions this viewer knows. */
export function intentionLines(stage: FightStage): Markup[] {
  return knownFighters(stage.view).flatMap((fighter) => {
    const intention = intentionText(stage, fighter);
    return intention ? smallPrint([md`✓ **${nameOf(fighter)}**`, intention]) : [];
  });
}

export function aimText({ view, words }: FightStage, { figures }: KnownFighter, aim: Aim): string {
  const nameAt = (seat: Seat): string => nameOf(fighterAt(view, seat) ?? { name: words.text('combat-someone-gone') });
  const weapon = weaponsOf(figures.sheet, view.rulebook).find(({ id }) => id === aim.weapon);
  return words.text(aim.fallback ? 'combat-deed-attack.or-else' : 'combat-deed-attack', {
    target: nameAt(aim.target),
    fallback: aim.fallback ? nameAt(aim.fallback) : '',
    weapon: weapon ? words.name(weapon.names) : aim.weapon,
  });
}

function deedText(stage: FightStage, fighter: KnownFighter, deed: Deed): string {
  const { words } = stage;
  const post = deed.text && `💬 ${quoted(deed.text, LONGEST_QUOTE)}`;
  if (deed.type === 'attack') return dotted([aimText(stage, fighter, deed), boostText(deed, words), post]);
  if (deed.type !== 'test') return dotted([words.text(`combat-deed-${deed.type}`), post]);
  const formula = formulaName(deed.characteristic ?? 'coyote', deed.skill, words);
  return dotted([words.text('combat-deed-test', { formula }), boostText(deed, words), post]);
}
