/**
 * The secret set-up. Its paths are `suggest`, `team`, `add/MONSTER`, `remove/SQUARE`, `place/FROM/TO` and `ready`.
 * The team is gathered in a draft, which the rules see only at `ready`.
 */

import { type Deployment, deploymentSchema } from '../../src/games/capsule/actions.ts';
import { levelsOf, TEAM_LEVELS, TEAM_SIZE } from '../../src/games/capsule/content.ts';
import type { PieceRef } from '../../src/games/capsule/events.ts';
import { monsterOf } from '../../src/games/capsule/pieces.ts';
import { opponentOf, type Side, type Square } from '../../src/games/capsule/squares.ts';
import { addableMonsters, defaultDeployment } from '../../src/games/capsule/team.ts';
import { summoningArea, terrainAt } from '../../src/games/capsule/terrain.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import { dotted, md } from '../../src/text/markup.ts';
import type { Choice } from '../kit/message.ts';
import type { Decision, Panel, PanelButton, PanelMenu, Path } from '../match/game-module.ts';
import { markedPlayer } from '../match/side-marks.ts';
import { kindText, pieceLabel, pieceName, summaryText } from './describe.ts';
import type { CapsuleDesk } from './orders.ts';
import { picture } from './picture.ts';

export function decideSetUp(desk: CapsuleDesk, [verb, first, second]: Path): Decision<CapsuleTypes> | undefined {
  const draft = draftOf(desk);
  const redrafted = (changed: Deployment): Decision<CapsuleTypes> => ({ draft: changed, next: ['team'] });
  if (verb === 'suggest') return { action: { type: 'deploy-suggested' }, next: [] };
  if (verb === 'ready') return { action: { type: 'deploy', ...draft }, next: [] };
  if (verb === 'remove' && first)
    return redrafted({ ...draft, capsules: draft.capsules.filter(({ at }) => at !== first) });
  if (verb === 'add' && first && addable(desk, draft).some(({ value }) => value === first)) {
    return redrafted({ ...draft, capsules: [...draft.capsules, { monster: first, at: freeSquare(desk, draft) }] });
  }
  if (verb === 'place' && first && second && [first, second].every((square) => areaOf(desk).includes(square))) {
    return redrafted(swapped(draft, first, second));
  }
  return undefined;
}

export function setUpPanel(desk: CapsuleDesk, [verb, square]: Path): Panel {
  const { view, words } = desk;
  if (view.ready[sideOf(desk)]) {
    const line = words.markup('capsule-set-up-waiting', { player: markedPlayer(desk, opponentOf(sideOf(desk))) });
    return { lines: [line], picture: picture(desk), rows: [], footer: [] };
  }
  const draft = draftOf(desk);
  const isBuilding = draft.capsules.length > 0 || ['team', 'add'].includes(verb ?? '');
  if (isBuilding) return teamPanel(desk, draft, verb === 'place' ? square : undefined);
  const ownTeam: PanelButton = { label: words.text('capsule-button-own-team'), path: ['team'] };
  return {
    lines: [words.markup('capsule-set-up-intro')],
    picture: picture(desk),
    rows: [[{ ...suggestButton(desk), style: 'success' }, ownTeam]],
    footer: [],
  };
}

function teamPanel(desk: CapsuleDesk, draft: Deployment, placing: Square | undefined): Panel {
  const { view, words } = desk;
  const team = draft.capsules.map((capsule) => monsterOf(view, capsule));
  const isComplete = team.length === TEAM_SIZE;
  const pieces = piecesOf(desk, draft);
  const chosen = pieces.find(({ at }) => at === placing);
  const choiceOf = (piece: PieceRef): Choice => ({ value: piece.at, label: pieceLabel(desk, piece) });
  const menu = (text: string, path: Path, options: Choice[]): PanelMenu => ({
    placeholder: words.text(text),
    path,
    options,
  });
  const ready: PanelButton = { label: words.text('capsule-button-ready'), path: ['ready'], style: 'success' };
  return {
    lines: [
      words.markup(isComplete ? 'capsule-set-up-complete' : 'capsule-set-up-choosing', {
        count: TEAM_SIZE - team.length,
        levels: TEAM_LEVELS - levelsOf(team),
      }),
      ...team.map((monster) => md`- **${words.name(monster.names)}** · ${summaryText(monster, words)}`),
      md`-# ${words.text('capsule-pattern-key')}`,
    ],
    picture: picture(desk, { draft }),
    rows: [
      menu('capsule-menu-add', ['add'], addable(desk, draft)),
      menu('capsule-menu-place', ['place'], team.length > 0 ? pieces.map(choiceOf) : []),
      chosen ? squareMenu(desk, chosen, pieces) : [],
      menu('capsule-menu-remove', ['remove'], pieces.filter(({ kind }) => kind === 'monster').map(choiceOf)),
    ],
    footer: [isComplete ? ready : suggestButton(desk)],
  };
}

function squareMenu(desk: CapsuleDesk, piece: PieceRef, pieces: PieceRef[]): PanelMenu {
  const { view, words } = desk;
  const choiceOf = (square: Square): Choice => {
    const other = pieces.find(({ at }) => at === square);
    const description = other
      ? words.text('capsule-outlook-swap', { piece: pieceName(desk, other) })
      : words.text(`capsule-terrain-${terrainAt(view.map, square)}`);
    return { value: square, label: square, description };
  };
  return {
    placeholder: words.text('capsule-menu-square', { piece: pieceName(desk, piece) }),
    path: ['place', piece.at],
    options: areaOf(desk)
      .filter((square) => square !== piece.at)
      .map(choiceOf),
  };
}

function suggestButton({ words }: CapsuleDesk): PanelButton {
  return { label: words.text('capsule-button-suggested'), path: ['suggest'] };
}

function addable({ view, words }: CapsuleDesk, { capsules }: Deployment): Choice[] {
  const chosen = capsules.map(({ monster }) => monster);
  return addableMonsters(view.monsters, chosen).map((monster) => ({
    value: monster.id,
    label: dotted([words.name(monster.names), kindText(monster, words)]),
    description: summaryText(monster, words),
  }));
}

function draftOf(desk: CapsuleDesk): Deployment {
  return deploymentSchema.safeParse(desk.draft).data ?? defaultDeployment(desk.view.map, sideOf(desk), []);
}

function piecesOf(desk: CapsuleDesk, { symbol, capsules }: Deployment): PieceRef[] {
  const seat = sideOf(desk);
  return [
    ...capsules.map((each): PieceRef => ({ kind: 'monster', seat, ...each })),
    { kind: 'symbol', seat, at: symbol },
  ];
}

/** The first of the usual squares that is still empty. */
function freeSquare(desk: CapsuleDesk, draft: Deployment): Square {
  const usual = defaultDeployment(desk.view.map, sideOf(desk), Array<string>(TEAM_SIZE).fill('')).capsules;
  const taken = piecesOf(desk, draft).map(({ at }) => at);
  return [...usual.map(({ at }) => at), ...areaOf(desk)].find((square) => !taken.includes(square)) as Square;
}

function swapped({ symbol, capsules }: Deployment, one: Square, other: Square): Deployment {
  const swap = (square: Square): Square => (square === one ? other : square === other ? one : square);
  return { symbol: swap(symbol), capsules: capsules.map(({ monster, at }) => ({ monster, at: swap(at) })) };
}

function areaOf(desk: CapsuleDesk): Square[] {
  return summoningArea(desk.view.map, sideOf(desk));
}

function sideOf({ seat }: CapsuleDesk): Side {
  return seat as Side;
}
