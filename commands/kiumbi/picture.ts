import { fieldPicture } from '../../renderers/kiumbi/field.ts';
import type { Picture } from '../../renderers/picture.ts';
import type { KiumbiStage } from './desk.ts';

export function picture({ view, words, names, result }: KiumbiStage): Picture {
  return fieldPicture({ view, words, names, result });
}
