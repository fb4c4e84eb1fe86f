/** The defence (K15). Its paths are `block/ATTACKER/BLOCKER` and `fight`. `block/ATTACKER` asks for the blocker. */

import type { Action } from '../../../src/games/kiumbi/actions.ts';
import { attackOf } from '../../../src/games/kiumbi/units.ts';
import { dotted, type Markup, md } from '../../../src/text/markup.ts';
import { backButton } from '../../match/back-button.ts';
import type { Panel, PanelMenu, Path } from '../../match/game-module.ts';
import { kiumbiLabel, kiumbiLine } from '../describe.ts';
import { type Fielded, fieldedOn, type KiumbiDesk, sideAt } from '../desk.ts';
import { picture } from '../picture.ts';
import { outlookOf } from './outlook.ts';
import { smallPrint } from './parts.ts';
import { kiumbiChoice, readyKiumbi } from './turn.ts';

const MOST_MENUS = 4;

export function blockAction([verb, attacker, blocker]: Path): Action | undefined {
  if (verb === 'fight') return { type: verb };
  return verb === 'block' && blocker ? { type: verb, blocker: Number(blocker), attacker: Number(attacker) } : undefined;
}

export function blocksPanel(desk: KiumbiDesk, [, asked]: Path): Panel {
  const { view, words } = desk;
  const attackers = attackersAt(desk);
  const unblocked = attackers.filter((one) => blockersOf(desk, one).length === 0);
  const damage = unblocked.reduce((sum, { unit }) => sum + attackOf(unit, true), 0);
  const life = view.heroes[sideAt(desk)].life - damage;
  const chosen = attackers.filter(({ slot }) => attackers.length <= MOST_MENUS || String(slot) === asked);
  const whom = {
    path: ['block'],
    placeholder: words.text('kiumbi-menu-attacker'),
    options: attackers.map((one) => kiumbiChoice(desk, one)),
  };
  const fight = words.text(unblocked.length < attackers.length ? 'kiumbi-button-fight' : 'kiumbi-button-no-block');
  return {
    lines: [
      words.markup('kiumbi-your-blocks'),
      ...attackers.map((one) => attackerLine(desk, one)),
      ...(damage > 0 ? [words.markup(life > 0 ? 'kiumbi-threat' : 'kiumbi-threat-fatal', { damage, life })] : []),
      ...smallPrint(desk),
      md`-# ${words.text('kiumbi-outlook-caveat')}`,
    ],
    picture: picture(desk),
    rows: chosen.length > 0 ? chosen.map((one) => blockerMenu(desk, one)) : [whom],
    footer: [
      { label: fight, path: ['fight'], style: life > 0 ? 'success' : 'danger' },
      ...(chosen.length > 0 && chosen.length < attackers.length ? [backButton(desk)] : []),
    ],
  };
}

/** They fell asleep as they were named (K14), which is no help to their defender, and is left unsaid. */
export function attackersAt(desk: KiumbiDesk): Fielded[] {
  const { attacker, attacks } = desk.view;
  const slots = attacks.map(({ slot }) => slot);
  return fieldedOn(desk, attacker, slots).map((one) => ({ ...one, unit: { ...one.unit, resting: null } }));
}

function blockersOf(desk: KiumbiDesk, { slot }: Fielded): Fielded[] {
  return fieldedOn(desk, sideAt(desk), desk.view.attacks.find((attack) => attack.slot === slot)?.blockers ?? []);
}

function attackerLine(desk: KiumbiDesk, attacker: Fielded): Markup {
  const blockers = blockersOf(desk, attacker).map((one) => kiumbiLabel(desk, one));
  return md`- ${kiumbiLine(desk, attacker)}${blockers.length > 0 ? ` · 🛡️ ${blockers.join(', ')}` : ''}`;
}

function blockerMenu(desk: KiumbiDesk, attacker: Fielded): PanelMenu {
  const { words } = desk;
  const earlier = blockersOf(desk, attacker).map(({ unit }) => unit);
  return {
    path: ['block', String(attacker.slot)],
    placeholder: words.text('kiumbi-menu-block', { kiumbi: kiumbiLabel(desk, attacker) }),
    options: readyKiumbi(desk).map((blocker) => {
      const choice = kiumbiChoice(desk, blocker);
      const outlook = words.text(`kiumbi-outlook-${outlookOf(attacker.unit, [...earlier, blocker.unit])}`);
      return { ...choice, description: dotted([outlook, choice.description]) };
    }),
  };
}
