import { fold } from '../../engine/names.ts';
import { clip } from '../clip.ts';

const LONGEST_NAME = 80;
const RESERVED = /clyde|discord|^everyone$|^here$/gi;
/** Cyrillic letters that are drawn like these. */
const LOOK_ALIKES: Record<string, string> = { c: 'с', C: 'С', e: 'е', E: 'Е' };
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A speaker's name, or the nearest to it that Discord allows a webhook. Nobody speaks under one of `botNames`. */
export function webhookName(speaker: string, botNames: readonly string[]): string {
  const visible = fold(speaker.replace(INVISIBLE, ''));
  if (!visible) return '…';
  const name = speaker
    .trim()
    .replace(RESERVED, (word) => word.replace(/[ce]/i, (letter) => LOOK_ALIKES[letter] ?? letter))
    .replaceAll('```', "'''");
  return clip(botNames.some((own) => fold(own) === visible) ? `💬 ${name}` : name, LONGEST_NAME);
}
