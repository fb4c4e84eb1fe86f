import { fold } from '../../src/engine/names.ts';
import type { StoredPack } from '../../src/packs/stored-pack.ts';
import type { Words } from '../../src/text/words.ts';
import { SECTIONS } from './sections.ts';

/** Such as "2 monsters and 1 map". */
export function contentsText(counts: StoredPack['counts'], words: Words): string {
  return words.list(
    SECTIONS.flatMap(({ key }) => (counts[key] ? [words.text(`pack-section-${key}`, { count: counts[key] })] : [])),
  );
}

export function packNamed(packs: readonly StoredPack[], name: string): StoredPack | undefined {
  return packs.find((pack) => fold(pack.name) === fold(name));
}
