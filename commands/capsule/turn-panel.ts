/**
 * A turn. Its paths are `piece/SQUARE`, `VERB/FROM/TARGET`, `move/FROM/TO/sure` and `end`. `VERB/FROM` asks for the
 * target, and `who/VERB/TARGET` for the piece. `after/SQUARE` stays with a piece while it has something left to do.
 */

import { summoningCost } from '../../src/games/capsule/costs.ts';
import { doomedByEnding, fateOfMove } from '../../src/games/capsule/forecast.ts';
import { monsterOf } from '../../src/games/capsule/pieces.ts';
import { opponentOf, type Side, type Square } from '../../src/games/capsule/squares.ts';
import { terrainAt } from '../../src/games/capsule/terrain.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import type { KnownPiece } from '../../src/games/capsule/view.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import { backButton } from '../match/back-button.ts';
import type { Decision, Panel, PanelButton, PanelMenu, Path } from '../match/game-module.ts';
import { markedPlayer } from '../match/side-marks.ts';
import { currentFigures, kindText, markedPiece, pieceLabel, powersOf } from './describe.ts';
import {
  AIMED_VERBS,
  type CapsuleDesk,
  isVerb,
  knownPieces,
  ownPieces,
  targetsOf,
  type Verb,
  verbsOf,
} from './orders.ts';
import { picture } from './picture.ts';
import { targetChoices } from './targets.ts';

export function decideTurn(desk: CapsuleDesk, [verb, from, target, sure]: Path): Decision<CapsuleTypes> | undefined {
  if (verb === 'end') return { action: { type: 'end' }, next: [] };
  if (verb === 'summon' && from) return { action: { type: verb, at: from }, next: ['after', from] };
  if (!from || !target) return undefined;
  if (verb === 'attack' || verb === 'ability') return { action: { type: verb, from, target }, next: ['after', from] };
  if (verb !== 'move' || (!sure && fatalWarning(desk, from, target))) return undefined;
  return { action: { type: verb, from, to: target }, next: ['after', target] };
}

export function turnPanel(desk: CapsuleDesk, [verb, first, second]: Path): Panel {
  if (verb === 'who' && isVerb(first)) return whoPanel(desk, first, second);
  const piece = knownPieces(desk).find(({ at }) => at === first);
  if (!piece || (verb === 'after' && verbsOf(desk, piece.at).length === 0)) return homePanel(desk);
  const warning = verb === 'move' && second ? fatalWarning(desk, piece.at, second) : undefined;
  return warning && second ? confirmPanel(desk, piece, second, warning) : piecePanel(desk, piece);
}

function homePanel(desk: CapsuleDesk): Panel {
  const { words } = desk;
  const pieces = ownPieces(desk);
  const enemies = knownPieces(desk).filter(({ seat }) => seat !== desk.seat);
  const inspect: PanelMenu = {
    placeholder: words.text('capsule-menu-inspect'),
    path: ['piece'],
    options: enemies.map((enemy) => ({
      value: enemy.at,
      label: pieceLabel(desk, enemy),
      description: currentFigures(desk, enemy),
    })),
  };
  const able = pieces.filter(({ at }) => verbsOf(desk, at).length > 0);
  return {
    lines: [
      statusLine(desk, able.length > 0 ? 'choose-piece' : 'nothing-left'),
      ...able.flatMap((piece) => threatLine(desk, piece)),
      ...summonsLine(desk, able),
      ...doomLines(desk),
    ],
    picture: picture(desk),
    rows: [pieceButtons(desk, pieces), inspect],
    footer: endButton(desk),
  };
}

function piecePanel(desk: CapsuleDesk, piece: KnownPiece): Panel {
  const { view, words } = desk;
  const monster = piece.kind === 'monster' ? monsterOf(view, piece) : undefined;
  const verbs = verbsOf(desk, piece.at);
  const menus = AIMED_VERBS.filter((verb) => verbs.includes(verb)).map(
    (verb): PanelMenu => ({
      placeholder: words.text(`capsule-menu-${verb}`, {
        ability: monster?.ability ? words.text(`capsule-effect-${monster.ability.effect}`) : '',
      }),
      path: [verb, piece.at],
      options: targetChoices(desk, verb, piece),
    }),
  );
  const awaitsSummons = monster && piece.seat === desk.seat && piece.kind === 'monster' && piece.capsule !== 'open';
  const summon = (cost: number): PanelButton => ({
    label: words.text('capsule-button-summon', { cost }),
    path: ['summon', piece.at],
    style: 'success',
    disabled: !verbs.includes('summon'),
  });
  const terrain = words.text(`capsule-terrain-${terrainAt(view.map, piece.at)}`);
  const advice =
    awaitsSummons && !verbs.includes('summon') ? 'save-up' : verbs.length > 0 ? 'give-order' : 'other-piece';
  return {
    lines: [
      statusLine(desk, advice),
      md`${markedPiece(desk, piece)} · ${dotted([`${piece.at}, ${terrain}`, monster && kindText(monster, words)])}`,
      md`${currentFigures(desk, piece)}`,
      ...powersOf(desk, piece).map((line) => md`-# ${line}`),
      ...doomLines(desk),
    ],
    picture: picture(desk, { focus: piece.at }),
    rows: [
      ...(awaitsSummons ? [[summon(summoningCost(monster))]] : menus),
      pieceButtons(
        desk,
        ownPieces(desk).filter(({ at }) => at !== piece.at),
      ),
    ],
    footer: [...endButton(desk), backButton(desk, [])],
  };
}

/** For a command that named no piece. */
function whoPanel(desk: CapsuleDesk, verb: Verb, target: Square | undefined): Panel {
  const { words } = desk;
  const able = ownPieces(desk).filter(({ at }) => targetsOf(desk, verb, at).some((each) => each === (target ?? each)));
  const home = homePanel(desk);
  if (able.length === 0) return { ...home, lines: [words.markup(`capsule-who-${verb}.nobody`), ...home.lines] };
  const buttons = able.map(
    (piece): PanelButton => ({
      label: pieceLabel(desk, piece),
      path: [verb, piece.at, ...(target ? [target] : [])],
      style: 'primary',
    }),
  );
  return { ...home, lines: [words.markup(`capsule-who-${verb}`)], rows: [buttons], footer: [backButton(desk, [])] };
}

/** It has no picture, which on a phone would push the warning out of sight. */
function confirmPanel(desk: CapsuleDesk, { at }: KnownPiece, to: Square, warning: Markup): Panel {
  const label = desk.words.text('capsule-button-move-anyway');
  return {
    lines: [warning],
    isQuestion: true,
    rows: [[backButton(desk, ['piece', at]), { label, path: ['move', at, to, 'sure'], style: 'danger' }]],
    footer: [],
  };
}

/** C32: a move that would destroy its piece is legal, but is asked about first. */
function fatalWarning(desk: CapsuleDesk, from: Square, to: Square): Markup | undefined {
  const { view, words } = desk;
  const piece = ownPieces(desk).find(({ at }) => at === from);
  const fate = piece && targetsOf(desk, 'move', from).includes(to) ? fateOfMove(view, piece, to) : undefined;
  if (!piece || !fate?.destroyed) return undefined;
  const cause = words.text(`capsule-terrain-${fate.cause}`);
  return words.markup(`capsule-fatal-${fate.when}`, { piece: markedPiece(desk, piece), to, cause });
}

function statusLine(desk: CapsuleDesk, advice: string): Markup {
  const { view, words } = desk;
  const side = desk.seat as Side;
  if (view.active !== side) return words.markup('capsule-their-turn', { player: markedPlayer(desk, opponentOf(side)) });
  return words.markup('capsule-your-turn', { ap: view.ap[side], advice: words.markup(`capsule-advice-${advice}`) });
}

/** A piece that can only move gets no line: its button says as much. */
function threatLine(desk: CapsuleDesk, piece: KnownPiece): Markup[] {
  const { view, words } = desk;
  const ability = piece.kind === 'monster' ? monsterOf(view, piece).ability : undefined;
  const targets = targetsOf(desk, 'attack', piece.at).join(', ');
  const threats = dotted([
    targets !== '' && words.text('capsule-can-attack', { targets }),
    ability && verbsOf(desk, piece.at).includes('ability') && words.text(`capsule-effect-${ability.effect}`),
  ]);
  return threats ? [md`- ${piece.at} ${markedPiece(desk, piece)} · ${threats}`] : [];
}

function summonsLine(desk: CapsuleDesk, pieces: KnownPiece[]): Markup[] {
  const { view, words } = desk;
  const costs = pieces.flatMap((piece) =>
    piece.kind === 'monster' && verbsOf(desk, piece.at).includes('summon')
      ? [words.text('capsule-can-summon.each', { at: piece.at, cost: summoningCost(monsterOf(view, piece)) })]
      : [],
  );
  return costs.length > 0 ? [md`-# ${words.text('capsule-can-summon', { costs: dotted(costs) })}`] : [];
}

function doomLines(desk: CapsuleDesk): Markup[] {
  const { view, words } = desk;
  return (view.active === desk.seat ? doomedByEnding(view) : []).map(({ piece, cause }) =>
    words.markup('capsule-doomed', { piece: markedPiece(desk, piece), cause: words.text(`capsule-terrain-${cause}`) }),
  );
}

function pieceButtons(desk: CapsuleDesk, pieces: KnownPiece[]): PanelButton[] {
  return pieces.map((piece) => ({
    label: pieceLabel(desk, piece),
    path: ['piece', piece.at],
    style: verbsOf(desk, piece.at).length > 0 ? 'primary' : 'secondary',
  }));
}

function endButton({ legal, words }: CapsuleDesk): PanelButton[] {
  if (!legal.some(({ type }) => type === 'end')) return [];
  return [{ label: words.text('button-end-turn'), path: ['end'], style: 'success' }];
}
