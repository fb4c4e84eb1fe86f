/** A numbered result: a line that says what happened, and its rolls in small print (Y5). */
import type { AttackReport, Report, SeenRoll, TestReport } from '../../src/games/systotem/combat/view.ts';
import { skillIn } from '../../src/games/systotem/terms.ts';
import { joined, type Markup, md, struck } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { formulaName, rollDetail, rollRemarks, woundRemarks } from '../systotem/roll-text.ts';
import { nameOf } from './crowds.ts';
import { smallPrint } from './describe.ts';
import type { FightStage } from './fight.ts';

/** Such as "#1.3". The context menu finds a message's results by these. */
export function resultTag({ matchId }: FightStage, result: number): Markup {
  return md`#${matchId}.${result}`;
}

/** `sequel` is what the result then did to its target. */
export function resultText(stage: FightStage, report: Report, sequel?: Markup): Markup {
  const { words } = stage;
  const isAttack = report.kind === 'attack';
  const story = isAttack ? attackStory(report, words) : testStory(report, words);
  const roll = rollText(report.roll, words, isAttack ? woundRemarks : rollRemarks);
  const rolls = smallPrint([
    resultTag(stage, report.number),
    isAttack && !report.roll.detail ? words.markup('combat-roll-attack', { roll }) : roll,
    report.plannedSkill && words.text('combat-planned', { skill: skillIn(words.language, report.plannedSkill) }),
    ...(isAttack ? [defenceText(report, words), ...soakTexts(report, words)] : []),
  ]);
  return joined([sequel ? md`${story} ${sequel}` : story, ...rolls], '\n');
}

/** One line, for a list. */
export function briefResultText(stage: FightStage, report: Report): Markup {
  const { words } = stage;
  const story =
    report.kind === 'attack'
      ? md`${attackStory(report, words)} · ${words.markup('combat-roll-attack', { roll: md`**${report.roll.total}**` })}`
      : testStory(report, words);
  const tag = resultTag(stage, report.number);
  return report.voided ? md`${tag} ${struck(story)} · ${words.text('roll-void')}` : md`${tag} ${story}`;
}

/** Of an NPC's roll, players are given the total alone. A lacking skill is not remarked on round after round. */
export function rollText({ total, detail }: SeenRoll, words: Words, remarksOn = woundRemarks): Markup {
  if (!detail) return md`**${total}**`;
  const remarks = remarksOn(detail, words).map((remark) => md` (${remark})`);
  const name = detail.skill ? md`${formulaName(detail.trait, detail.skill.name, words)} ` : md``;
  return md`${name}${rollDetail(detail, words)}${joined(remarks, '')}`;
}

function attackStory({ who, target, weapon, counter, outcome }: AttackReport, words: Words): Markup {
  return words.markup(`combat-told-${outcome}${counter ? '.counter' : ''}`, {
    name: nameOf(who),
    target: nameOf(target),
    weapon: words.name(weapon),
  });
}

function testStory({ who, roll, success, against }: TestReport, words: Words): Markup {
  const values = { name: nameOf(who), total: roll.total };
  if (success === undefined) return words.markup('combat-told-test', values);
  const id = `combat-told-test-${success ? 'passed' : 'failed'}`;
  if (!against) return words.markup(id, values);
  const { difficulty, margin } = against;
  return words.markup(`${id}.against`, { ...values, difficulty, margin: Math.abs(margin) });
}

function defenceText({ defence }: AttackReport, words: Words): Markup {
  if (defence.kind === 'active') return words.markup('combat-roll-active', { roll: rollText(defence.roll, words) });
  const { total } = defence;
  return total === undefined
    ? words.markup('combat-roll-passive.hidden')
    : words.markup('combat-roll-passive', { total });
}

function soakTexts({ soak, harm }: AttackReport, words: Words): Markup[] {
  if (!soak) return [];
  const roll = rollText(soak, words);
  if (!harm) return [words.markup('combat-roll-soak', { roll })];
  return [
    words.markup(harm.armour > 0 ? 'combat-roll-damage.armoured' : 'combat-roll-damage', harm),
    words.markup('combat-roll-soak.against', { roll, total: harm.toExceed }),
  ];
}
