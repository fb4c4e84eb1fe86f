import { SIDES, type Side } from '../../src/games/petal/board.ts';
import { GAUGE_BOXES, successesToCut } from '../../src/games/petal/gauge.ts';
import { lapOf, nextMarker, segmentAt } from '../../src/games/petal/ribbon.ts';
import { altFrom } from '../kit/alt.ts';
import { exposure, type Scene, statusOf } from './scene.ts';

export function altText(scene: Scene): string {
  const { board, words, spoken, isOver } = scene;
  const gist = words.text('petal-alt', {
    duel: words.text('petal-duel', { duel: board.terms.duel }),
    lap: lapOf(board),
    status: statusOf(scene, spoken),
  });
  const marker = words.text('petal-next-marker', { segment: segmentAt(nextMarker(board)) });
  return altFrom(gist, [...SIDES.map((side) => standingOf(scene, side)), ...(isOver ? [] : [marker])]);
}

export function standingOf(scene: Scene, side: Side): string {
  const { spent, boxes, fatigue, wounds } = scene.board.fighters[side];
  return scene.words.text('petal-standing', {
    ...{ name: scene.spoken[side], segment: segmentAt(spent), spent, boxes, most: GAUGE_BOXES, fatigue, wounds },
    count: successesToCut(boxes),
    percent: exposure(scene, side),
  });
}
