/** The line of narration that an action can carry. It comes with a command, or waits in the seat's draft. */
import { cleanName } from '../../src/files/clean-text.ts';
import { LONGEST_TEXT } from '../../src/games/petal/actions.ts';
import { type Markup, quote } from '../../src/text/markup.ts';
import type { Given } from '../kit/given.ts';
import type { Field } from '../kit/message.ts';
import type { PanelButton, Path } from '../match/game-module.ts';
import type { DuelDecision, DuelDesk } from './desk.ts';

/** On one line. */
export function typedText(given: Given): string | undefined {
  return cleanName(given.text('text') ?? '') || undefined;
}

export function narrationOf(desk: DuelDesk, given: Given): string | undefined {
  return typedText(given) ?? drafted(desk);
}

export function textField(label: string, more: { required?: boolean; value?: string } = {}): Field {
  return { name: 'text', label, type: 'paragraph', longest: LONGEST_TEXT, required: false, ...more };
}

export function narrateButton({ words }: DuelDesk): PanelButton {
  return { label: words.text('petal-button-narrate'), path: ['narrate'] };
}

export function narrationLines(desk: DuelDesk): Markup[] {
  const text = drafted(desk);
  return text ? [desk.words.markup('petal-narration-kept'), quote(text)] : [];
}

export function decideNarration(desk: DuelDesk, [verb, step]: Path, given: Given): DuelDecision | undefined {
  if (verb !== 'narrate') return undefined;
  if (step === 'keep') return { draft: typedText(given), next: [] };
  const { words } = desk;
  const fields = [textField(words.text('petal-field-narration'), { value: drafted(desk) })];
  return { form: { title: words.text('petal-form-narrate'), fields }, submitsTo: ['narrate', 'keep'] };
}

function drafted({ draft }: DuelDesk): string | undefined {
  return typeof draft === 'string' ? draft : undefined;
}
