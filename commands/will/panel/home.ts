/** A player's first panel: what is wanted of them, and all that they can do about it. */

import { battleText } from '../../../renderers/will/alt-text.ts';
import { fieldCard, phaseText } from '../../../renderers/will/labels.ts';
import { type Markup, md } from '../../../src/text/markup.ts';
import type { Choice } from '../../kit/message.ts';
import { MENU_SIZE } from '../../kit/paging.ts';
import { backButton } from '../../match/back-button.ts';
import type { Panel, PanelButton, PanelMenu } from '../../match/game-module.ts';
import { markedPlayer } from '../../match/side-marks.ts';
import { chaseLines, pieceWithId } from '../describe.ts';
import { button, can, idIn, listed, picture, sidesOf, type WillDesk } from '../desk.ts';
import { threatTo } from '../forecast.ts';
import { abilityChoices, attackChoices, blockChoices, judgmentChoice, playChoices, unitLabel } from '../offers.ts';
import { ALL, attacksOnPlayer } from './moves.ts';
import { skipMenu } from './stops.ts';

export function homePanel(desk: WillDesk): Panel {
  const { view, words } = desk;
  const menu = (verb: string, options: Choice[]): PanelMenu[] =>
    options.length > 0 ? [{ path: [verb], placeholder: words.text(`will-menu-${verb}`), options }] : [];
  const menus = [
    ...menu('block', blockChoices(desk)),
    ...menu('play', playChoices(desk)),
    ...menu('attack', attacksOffered(desk)),
    ...menu('use', abilityChoices(desk)),
  ];
  const battle = battleText(desk);
  const threat = threatTo(desk);
  const mayLeave = view.turn > 0 && !can(desk, 'end') && menus.length < 3;
  return {
    lines: [
      ...statusLines(desk),
      ...(battle ? [md`⚔️ ${battle}`] : []),
      ...(threat ? [words.markup(threat.life > 0 ? 'will-threat' : 'will-threat-fatal', threat)] : []),
      ...chaseLines(desk),
    ],
    picture: picture(desk, usableCards(desk)),
    rows: [...menus, ...(mayLeave ? [skipMenu(desk)] : []), [...rulerButtons(desk), ...asideButtons(desk)]],
    footer: closingButton(desk),
  };
}

/** For a field so full that the first panel lists only the attackers. */
export function attackerPanel(desk: WillDesk, attacker: string | undefined): Panel | undefined {
  const attacks = listed(desk, 'attack').filter((attack) => attack.attacker === idIn(attacker));
  if (attacks.length === 0) return undefined;
  const menu = {
    path: ['attack'],
    placeholder: desk.words.text('will-menu-attack'),
    options: attackChoices(desk, attacks),
  };
  return {
    lines: [desk.words.markup('will-ask-attacked')],
    picture: picture(desk, [idIn(attacker)]),
    rows: [menu],
    footer: [backButton(desk)],
  };
}

function asideButtons(desk: WillDesk): PanelButton[] {
  return [
    button(desk, 'cards', ['cards']),
    ...(desk.view.mine?.manual && desk.view.turn > 0 ? [button(desk, 'manual', ['manual'])] : []),
    button(desk, 'options', ['options']),
  ];
}

function statusLines(desk: WillDesk): Markup[] {
  const { view, words } = desk;
  const [mine, theirs] = sidesOf(desk);
  const { available: will, skip } = view.players[mine];
  if (view.waiting?.seat !== mine) {
    const advance = skip ? [md`-# ${words.text(`will-skip-${skip.until}.set`)}`] : [];
    return [words.markup('will-status-waiting', { player: markedPlayer(desk, theirs) }), ...advance];
  }
  if (view.waiting.for === 'main') {
    return [words.markup('will-status-main', { will, advice: words.markup(`will-advice-${adviceFor(desk)}`) })];
  }
  if (view.waiting.for === 'attack' || view.waiting.for === 'block')
    return [words.markup(`will-status-${view.waiting.for}`)];
  const isTheirEnd = view.active === theirs && view.step.endsWith('end') && !view.battle;
  const moment = view.chase.length > 0 ? 'chase' : view.battle?.attacker ? 'battle' : isTheirEnd ? 'end' : 'stop';
  return [
    words.markup(`will-status-answer.${moment}`, { will, phase: phaseText(desk), player: markedPlayer(desk, theirs) }),
  ];
}

/** Calling rests the Ruler, so a newcomer is told what else that would rule out. */
function adviceFor(desk: WillDesk): string {
  const next = (['call', 'play', 'attack', 'judgment', 'activate'] as const).find((type) => can(desk, type)) ?? 'end';
  if (next !== 'call') return next;
  if (can(desk, 'judgment')) return 'call-or-judgment';
  return desk.view.field.some(({ seat, flipped }) => seat === desk.seat && flipped) ? 'call-or-fight' : next;
}

function rulerButtons(desk: WillDesk): PanelButton[] {
  const judgment = can(desk, 'judgment') ? judgmentChoice(desk) : undefined;
  return [
    ...(can(desk, 'call') ? [button(desk, 'call', ['call'], 'primary')] : []),
    ...(judgment ? [{ label: judgment.label, path: ['judgment'], style: 'primary' as const }] : []),
  ];
}

/** **End turn** lights up once the usual things have been done. */
function closingButton(desk: WillDesk): PanelButton[] {
  const { view } = desk;
  const isDone = !can(desk, 'call') && !can(desk, 'play') && !can(desk, 'attack');
  if (can(desk, 'end'))
    return [{ label: desk.words.text('button-end-turn'), path: ['end'], style: isDone ? 'success' : undefined }];
  const declines = view.waiting?.for === 'block' || view.waiting?.for === 'attack';
  const style = (threatTo(desk)?.life ?? 1) > 0 ? 'success' : 'danger';
  return can(desk, 'pass') ? [button(desk, declines ? `no-${view.waiting?.for}` : 'pass', ['pass'], style)] : [];
}

function attacksOffered(desk: WillDesk): Choice[] {
  const { view, words, names } = desk;
  const attacks = listed(desk, 'attack');
  const count = attacksOnPlayer(desk).length;
  const label = words.text('will-attack-all', { count, player: names[sidesOf(desk)[1]] ?? '' });
  const all = count > 1 ? [{ value: ALL, label, description: words.text('will-attack-all.about') }] : [];
  if (attacks.length < MENU_SIZE) return [...all, ...attackChoices(desk)];
  const attackers = [...new Set(attacks.map(({ attacker }) => fieldCard(view, attacker)))];
  return [
    ...all,
    ...attackers.flatMap((card) => (card ? [{ value: String(card.id), label: `${unitLabel(desk, card)} → …` }] : [])),
  ];
}

/** Of identical cards in a hand, only the first is listed. */
function usableCards(desk: WillDesk): number[] {
  const playable = listed(desk, 'play').map(({ card }) => pieceWithId(desk, card)?.card);
  return (desk.view.mine?.hand ?? []).filter(({ card }) => playable.includes(card)).map(({ id }) => id);
}
