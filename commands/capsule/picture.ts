import { capsuleBoard } from '../../renderers/capsule/board.ts';
import type { BoardOptions } from '../../renderers/capsule/scene.ts';
import type { Picture } from '../../renderers/picture.ts';
import type { CapsuleStage } from './orders.ts';

export function picture(
  { view, words, names, result }: CapsuleStage,
  extras?: Pick<BoardOptions, 'focus' | 'draft'>,
): Picture {
  return capsuleBoard(view, {
    words,
    result,
    names: { south: names.south ?? '', north: names.north ?? '' },
    ...extras,
  });
}
