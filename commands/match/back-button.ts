import type { Words } from '../../src/text/words.ts';
import type { PanelButton, Path } from './game-module.ts';

export function backButton({ words }: { words: Words }, path: Path = []): PanelButton {
  return { label: words.text('button-back'), path };
}
