/** The whole board as text, for a screen reader or a slow connection. */

import { monsterOf } from '../../src/games/capsule/pieces.ts';
import { SIDES, type Side } from '../../src/games/capsule/squares.ts';
import { desertStrikes, sizeOf, squaresOf, summoningArea, TERRAINS } from '../../src/games/capsule/terrain.ts';
import type { Mark, Piece } from '../../src/games/capsule/view.ts';
import { dotted, literal, type Markup, md } from '../../src/text/markup.ts';
import { markedPlayer } from '../match/side-marks.ts';
import { currentFigures, pieceLabel } from './describe.ts';
import type { CapsuleStage } from './orders.ts';

export function inWords(stage: CapsuleStage): Markup[] {
  return [...SIDES.flatMap((side) => sideLines(stage, side)), ...trailLines(stage), ...mapLines(stage)];
}

function sideLines(stage: CapsuleStage, side: Side): Markup[] {
  const { view, words } = stage;
  const area = summoningArea(view.map, side);
  const status =
    view.phase === 'setup'
      ? words.text(view.ready[side] ? 'capsule-words-ready' : 'capsule-words-not-ready', {
          first: area[0] ?? '',
          last: area.at(-1) ?? '',
        })
      : words.text('capsule-ap', { amount: view.ap[side] });
  const fallen = view.fallen.filter(({ seat }) => seat === side).map((each) => words.name(monsterOf(view, each).names));
  return [
    md`${markedPlayer(stage, side)} · ${status}`,
    ...view.pieces.filter(({ seat }) => seat === side).map((piece) => md`- ${pieceText(stage, piece)}`),
    ...(fallen.length > 0 ? [md`- ${words.text('capsule-words-fallen', { monsters: words.list(fallen) })}`] : []),
  ];
}

function pieceText(stage: CapsuleStage, piece: Piece): string {
  const { view, words } = stage;
  if (piece.kind === 'capsule') return pieceLabel(stage, piece);
  const monster = piece.kind === 'monster' ? monsterOf(view, piece) : undefined;
  return dotted([
    pieceLabel(stage, piece),
    currentFigures(stage, piece),
    monster && words.text('capsule-patterns-short', { move: monster.move.pattern, attack: monster.attack.pattern }),
    piece.kind === 'monster' && piece.capsule !== 'open' && words.text('capsule-words-unsummoned'),
  ]);
}

function trailLines({ view: { trail }, words }: CapsuleStage): Markup[] {
  const markText = (mark: Mark): string[] => {
    if (mark.type === 'damage') return [];
    if ('at' in mark) return [words.text(`capsule-words-${mark.type}`, { at: mark.at })];
    const kind = mark.type === 'attack' || mark.type === 'ability' ? mark.type : 'move';
    return [words.text(`capsule-words-${kind}`, { from: mark.from, to: mark.to })];
  };
  return (['previous', 'current'] as const).flatMap((turn) => {
    const steps = trail[turn].flatMap(markText).join(', ');
    return steps ? [words.markup(`capsule-words-${turn}-turn`, { steps })] : [];
  });
}

function mapLines({ view, words }: CapsuleStage): Markup[] {
  const terrains = TERRAINS.map((terrain) => ({ terrain, squares: squaresOf(view.map, terrain) }))
    .filter(({ squares }) => squares.length > 0)
    .sort((a, b) => a.squares.length - b.squares.length);
  const lines = terrains.map(({ terrain, squares }, index) =>
    words.markup('capsule-words-terrain', {
      terrain: words.text(`capsule-terrain-${terrain}`),
      effect: words.text(`capsule-terrain-${terrain}.brief`),
      squares: index === terrains.length - 1 ? words.text('capsule-words-elsewhere') : squares.join(' '),
    }),
  );
  const bitten = [...new Set(desertStrikes(view.map))].join(' ');
  if (bitten) lines.push(words.markup('capsule-words-bitten', { squares: bitten }));
  if (terrains.some(({ terrain }) => terrain === 'button')) {
    lines.push(literal(words.text(`capsule-told-voltage-${view.buttonOn ? 'on' : 'off'}`)));
  }
  return [
    words.markup('capsule-words-map', { map: words.name(view.map.names), ...sizeOf(view.map) }),
    ...lines.map((line) => md`- ${line}`),
  ];
}
