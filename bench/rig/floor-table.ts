/** A channel in which the floor is sent the same moves. */
import { drawBoard } from '../../renderers/capsule/board.ts';
import { layoutOf } from '../../renderers/capsule/layout.ts';
import { sceneOf } from '../../renderers/capsule/scene.ts';
import { PICTURE_WIDTH, painted } from '../../renderers/kit/canvas.ts';
import { PALETTE } from '../../renderers/kit/palette.ts';
import type { View } from '../../src/games/capsule/view.ts';
import { wordsIn } from '../../src/text/words.ts';
import { type Bot, hasPicture, requireAnswer } from './bot.ts';

export async function moveOnFloor(floor: Bot, table = 0): Promise<number> {
  const { chat } = floor.sandbox;
  const [player, channel] = [chat.person(`ann${table}`), chat.channel(`duel-${table}`)];
  return requireAnswer(await floor.time(player, channel, 'capsule', { piece: 'c2', to: 'c4' }), hasPicture).ms;
}

/** The pixels that our renderer paints for a view, before it reduces their colours. */
export function boardInFullColour(view: View): Buffer {
  const scene = sceneOf(view, { words: wordsIn('en'), names: { south: 'ann0', north: 'bob0' } });
  const layout = layoutOf(scene);
  const canvas = painted(PICTURE_WIDTH, layout.height, (pen) => {
    pen.fillStyle = PALETTE.backdrop;
    pen.fillRect(0, 0, PICTURE_WIDTH, layout.height);
    drawBoard(pen, scene, layout);
  });
  return canvas.toBuffer('image/png', { compressionLevel: 1 });
}
