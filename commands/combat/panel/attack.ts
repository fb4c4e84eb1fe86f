/** Choosing a target: for one attack, for a standing one, and for all of a side's NPCs at once. */
import { GM_SEAT, type Seat } from '../../../src/engine/game.ts';
import type { Action, Aim } from '../../../src/games/systotem/combat/actions.ts';
import { chanceToHit } from '../../../src/games/systotem/combat/forecast.ts';
import type { FighterView } from '../../../src/games/systotem/combat/view.ts';
import { dotted } from '../../../src/text/markup.ts';
import type { Choice } from '../../kit/message.ts';
import type { Panel, PanelButton, PanelMenu, Path } from '../../match/game-module.ts';
import { nameOf } from '../crowds.ts';
import { aimText, fighterChoice, figuresText, intentionLines, namesOf, smallPrint, stateText } from '../describe.ts';
import { enemiesOf, fighterAt, type KnownFighter, knownFighters } from '../fight.ts';
import {
  doing,
  draftedBoost,
  draftedFallback,
  draftedWeapon,
  draftLines,
  type FighterDesk,
  mayAct,
  weaponMenu,
} from './draft.ts';
import { button, type FightDecision, firstPanel, innerPanel, NONE, type Screen, SURE } from './screen.ts';

const SPREAD = 'spread';

/** What a fighter who may act sees first. A plain attack is one pick. */
export function attackPanel(desk: FighterDesk): Panel {
  const { view, me, words } = desk;
  const enemies = enemiesOf(view, me);
  const values = { round: view.round, name: nameOf(me) };
  const lines = [
    words.markup(`combat-prompt-${enemies.length > 0 ? occasionOf(desk) : 'no-enemy'}`, values),
    ...smallPrint([figuresText(me.figures, words)]),
    ...draftLines(desk),
    ...intentionLines(desk),
  ];
  const buttons: PanelButton[] = [
    ...(squadOf(desk).length > 1 && enemies.length > 0 ? [button(desk, 'squad', ['squad'], 'primary')] : []),
    button(desk, 'extras', ['extras', 'attack']),
    button(desk, 'other', ['other']),
    ...preparationButtons(desk),
  ];
  const menus = enemies.length > 0 ? [targetMenu(desk, 'attack', ['attack'], enemies), weaponMenu(desk, 'attack')] : [];
  return firstPanel(desk, lines, [...menus, buttons]);
}

export function preparationButtons(desk: FighterDesk): PanelButton[] {
  const hasUse = enemiesOf(desk.view, desk.me).length > 0 || desk.me.secrets.standing !== null;
  return [...(hasUse ? [button(desk, 'standing', ['standing'])] : []), button(desk, 'stances', ['stances'])];
}

export function targetChoices(desk: FighterDesk, targets: readonly FighterView[]): Choice[] {
  const { view, seat, words } = desk;
  return targets.map((target) => {
    const chance = chanceToHit(view, seat, {
      weapon: draftedWeapon(desk).id,
      target: target.seat,
      ...draftedBoost(desk),
    });
    const odds = chance !== undefined && words.text('combat-chance-to-hit', { percent: percentOf(chance) });
    return { ...fighterChoice(target, words), description: dotted([odds, stateText(target, words)]) };
  });
}

export function targetMenu(desk: FighterDesk, name: string, path: Path, targets: readonly FighterView[]): PanelMenu {
  return { path, placeholder: desk.words.text(`combat-menu-${name}`), options: targetChoices(desk, targets) };
}

/** Rounding never makes a chance look certain, either way. */
function percentOf(chance: number): number {
  const percent = Math.round(chance * 100);
  return chance > 0 && chance < 0.999_999 ? Math.min(99, Math.max(1, percent)) : percent;
}

function occasionOf({ me }: FighterDesk): string {
  return me.awaited?.kind ?? (me.turn === 'holding' ? 'holding' : 'change');
}

/** An ally, or someone who is helpless, is attacked only on purpose. */
function unusualTarget({ view, me }: FighterDesk, seat: Seat | undefined): FighterView | undefined {
  const target = fighterAt(view, seat);
  return target && target.seat !== me.seat && !enemiesOf(view, me).includes(target) ? target : undefined;
}

function attackOn(desk: FighterDesk, target: Seat, fallback: Seat | undefined, deliberate?: true): Action {
  const aim = { weapon: draftedWeapon(desk).id, target, fallback: fallback === target ? undefined : fallback };
  return doing(desk, { type: 'attack', ...aim, ...draftedBoost(desk), deliberate });
}

/** A standing attack serves as this round's deed too, unless there is more to that deed, or one to replace. */
function standOn(desk: FighterDesk, attack: Aim): FightDecision {
  const { me, seat, draft } = desk;
  const standing: Action = { type: 'standing', attack };
  const hasMore = draft.text || draft.spirit || draft.speciality || me.secrets.declaration || me.turn === 'holding';
  if (!mayAct(desk) || !hasMore) return { action: standing, next: [], keepsDraft: !mayAct(desk) };
  return { action: attackOn(desk, attack.target, attack.fallback), also: [{ seat, action: standing }], next: [] };
}

function standingPanel(desk: FighterDesk, target: FighterView | undefined): Panel {
  const { view, me, words } = desk;
  const enemies = enemiesOf(view, me);
  if (target) {
    const others = enemies.filter((enemy) => enemy !== target);
    const menu = targetMenu(desk, 'fallback', ['standing', target.seat], others);
    const none = button(desk, 'no-fallback', ['standing', target.seat, NONE]);
    const question = words.markup('combat-prompt-fallback', { target: nameOf(target) });
    return innerPanel(desk, [question], [menu, [none]], ['standing']);
  }
  const { standing } = me.secrets;
  const lines = [
    words.markup('combat-prompt-standing', { name: nameOf(me) }),
    ...smallPrint([standing && `✓ ${aimText(desk, me, standing)}`]),
  ];
  const clear = standing ? [button(desk, 'stand-down', ['standing', NONE], 'danger')] : [];
  return innerPanel(desk, lines, [
    targetMenu(desk, 'standing', ['standing'], enemies),
    weaponMenu(desk, 'standing'),
    clear,
  ]);
}

/** The NPCs of this side that have yet to declare, this one first. Only a GM orders them together. */
function squadOf({ view, me, seats }: FighterDesk): KnownFighter[] {
  const isInSquad = ({ npc, side, awaited }: KnownFighter): boolean =>
    npc && side === me.side && awaited?.kind === 'declare';
  if (!seats.includes(GM_SEAT) || !isInSquad(me)) return [];
  return [me, ...knownFighters(view).filter((fighter) => fighter.seat !== me.seat && isInSquad(fighter))];
}

/** Each falls back on the next enemy, so that the GM is seldom asked again. */
function orderSquad(desk: FighterDesk, order: string): FightDecision | undefined {
  const enemies = enemiesOf(desk.view, desk.me).map(({ seat }) => seat);
  const chosen = enemies.indexOf(order);
  if (enemies.length === 0 || (order !== SPREAD && chosen < 0)) return undefined;
  const [first, ...also] = squadOf(desk).map((me, index) => {
    const rank = order === SPREAD ? index : chosen;
    const [target = '', fallback] = [rank, rank + 1].map((each) => enemies[each % enemies.length]);
    return { seat: me.seat, action: attackOn(index === 0 ? desk : { ...desk, me, draft: {} }, target, fallback) };
  });
  return first && { action: first.action, also, next: [] };
}

export const ATTACK_SCREENS: Record<string, Screen<FighterDesk>> = {
  attack: {
    decide(desk, [target, sure]) {
      if (!target || (!sure && mayAct(desk) && unusualTarget(desk, target))) return undefined;
      return { action: attackOn(desk, target, draftedFallback(desk)?.value, sure ? true : undefined), next: [] };
    },
    panel(desk, [seat]) {
      const target = unusualTarget(desk, seat);
      if (!target) return mayAct(desk) ? attackPanel(desk) : undefined;
      const why = target.side === desk.me.side ? 'ally' : 'helpless';
      const question = desk.words.markup(`combat-prompt-${why}`, { target: nameOf(target) });
      return innerPanel(desk, [question], [[button(desk, 'attack-anyway', ['attack', target.seat, SURE], 'danger')]]);
    },
  },

  standing: {
    decide(desk, [target, fallback]) {
      if (target === NONE) return { action: { type: 'standing', attack: null }, next: [], keepsDraft: true };
      const hasOthers = enemiesOf(desk.view, desk.me).some(({ seat }) => seat !== target);
      if (!target || (!fallback && hasOthers)) return undefined;
      const second = fallback === NONE || fallback === target ? undefined : fallback;
      return standOn(desk, { weapon: draftedWeapon(desk).id, target, fallback: second });
    },
    panel: (desk, [target]) => standingPanel(desk, fighterAt(desk.view, target)),
  },

  squad: {
    decide: (desk, [order]) => (order ? orderSquad(desk, order) : undefined),
    panel(desk) {
      const { view, me, words } = desk;
      const [squad, enemies] = [squadOf(desk), enemiesOf(view, me)];
      if (squad.length === 0 || enemies.length === 0) return undefined;
      const options = enemies.map((enemy) => fighterChoice(enemy, words));
      return innerPanel(
        desk,
        [words.markup('combat-prompt-squad', { names: namesOf(squad, words) })],
        [
          enemies.length > 1 ? [button(desk, 'spread', ['squad', SPREAD], 'primary')] : [],
          { path: ['squad'], placeholder: words.text('combat-menu-squad'), options },
        ],
      );
    },
  },
};
