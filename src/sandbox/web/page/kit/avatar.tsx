import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

export const LOGO = '/static/longtable.svg';

/** A portrait, or else an initial on a colour that follows from the name. */
export function Avatar({ name, portrait }: { name: string; portrait?: string | undefined }): VNode {
  const [broken, setBroken] = useState<string>();
  if (portrait && portrait !== broken) {
    return <img class="avatar" src={portrait} alt="" onError={() => setBroken(portrait)} />;
  }
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return (
    <span class="avatar" style={{ '--hue': hue }} aria-hidden="true">
      {letters[0]?.toUpperCase()}
    </span>
  );
}
