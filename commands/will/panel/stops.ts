/** W21: where a player is asked, and passing in advance. Its paths are `options`, `stops/STOP/…` and `skip/POINT`. */

import { SKIP_POINTS, STOPS } from '../../../src/games/will/parts.ts';
import { md } from '../../../src/text/markup.ts';
import type { Choice } from '../../kit/message.ts';
import { backButton } from '../../match/back-button.ts';
import type { Panel, PanelMenu, Path } from '../../match/game-module.ts';
import { button, can, type Decided, listed, sidesOf, type WillDesk } from '../desk.ts';
import { payable, willAbilities } from './payment.ts';

const NONE = 'none';
const NO_BLOCKS = 'no-blocks';

export function decideStops([verb, ...picked]: Path): Decided {
  if (picked.length === 0) return undefined;
  if (verb === 'stops') {
    const stops = picked.includes(NONE) ? [] : STOPS.filter((stop) => picked.includes(stop));
    return { action: { type: verb, stops }, next: ['options'] };
  }
  if (verb !== 'skip') return undefined;
  const noBlocks = picked[0] === NO_BLOCKS;
  const until = noBlocks ? 'my-turn' : SKIP_POINTS.find((point) => point === picked[0]);
  return { action: { type: verb, skip: until ? { until, noBlocks } : null }, next: [] };
}

export function skipChoices(desk: WillDesk): Choice[] {
  const { view, words } = desk;
  const [mine, theirs] = sidesOf(desk);
  const isOffered = {
    chase: view.chase.length > 0,
    battle: view.battle !== null,
    end: view.active === theirs && !['before-end', 'end', 'cleanup'].includes(view.step),
    'my-turn': view.active === theirs,
    [NO_BLOCKS]: view.active === theirs,
    [NONE]: view.players[mine].skip !== null,
  };
  return Object.entries(isOffered).flatMap(([value, offered]) =>
    offered
      ? [{ value, label: words.text(`will-skip-${value}`), description: words.text(`will-skip-${value}.about`) }]
      : [],
  );
}

export function skipMenu(desk: WillDesk): PanelMenu {
  return { path: ['skip'], placeholder: desk.words.text('will-menu-skip'), options: skipChoices(desk) };
}

export function optionsPanel(desk: WillDesk): Panel {
  const { view, words } = desk;
  const { stops } = view.players[sidesOf(desk)[0]];
  const options: Choice[] = [
    ...STOPS.map((value) => ({ value, label: words.text(`will-stop.${value}`), selected: stops.includes(value) })),
    ...(stops.length > 0 ? [{ value: NONE, label: words.text('will-stop.none') }] : []),
  ];
  const mayBattle = can(desk, 'end') && listed(desk, 'attack').length > 0;
  return {
    lines: [words.markup(`will-options-${view.responses}`), md`-# ${words.markup('will-options-stops')}`],
    rows: [
      { path: ['stops'], placeholder: words.text('will-menu-stops'), options, most: options.length },
      [
        ...(payable(desk).length > 0 ? [button(desk, 'pay', ['pay'])] : []),
        ...(willAbilities(desk).length > 0 ? [button(desk, 'produce', ['produce'])] : []),
        ...(mayBattle ? [button(desk, 'battle', ['battle'])] : []),
      ],
    ],
    footer: [backButton(desk)],
  };
}
