/** `/petal attack`, `cut`, `special`, `tire`, `wound`, `interact` and `reveal`. */
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import { DEEDS, SIDES } from '../../src/games/petal/board.ts';
import type { PetalTypes } from '../../src/games/petal/types.ts';
import { wordsIn } from '../../src/text/words.ts';
import { playButton } from '../controls.ts';
import type { Option } from '../kit/command.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import type { Path, Shortcut } from '../match/game-module.ts';
import { interactionChoices, verbNow } from './bystander-panel.ts';
import { type DuelDesk, isStoryteller, labelOf } from './desk.ts';
import { bearers } from './storyteller-panel.ts';

type Lister = (desk: DuelDesk) => Choice[];

const TEXT: Option = { name: 'text', text: 'option-petal-text', type: 'text' };

export const shortcuts: Shortcut<PetalTypes>[] = [
  ...DEEDS.map((deed) => ({
    ...{ name: deed, text: `command-petal-${deed}`, options: [TEXT] },
    path: () => [deed],
    suggest: () => [],
  })),
  {
    name: 'interact',
    text: 'command-petal-interact',
    options: [
      { name: 'how', text: 'option-petal-how', type: 'text', suggested: true },
      { ...TEXT, text: 'option-petal-told' },
      { name: 'cost', text: 'option-petal-cost', type: 'integer', min: 1, max: 3 },
    ],
    path: interactionPath,
    suggest: (desk, given) => fitting(desk, interactionChoices, given.text('how')),
  },
  {
    name: 'reveal',
    text: 'command-petal-reveal',
    options: [{ name: 'duellist', text: 'option-petal-bearer', type: 'text', suggested: true }, TEXT],
    path: revealPath,
    suggest: (desk, given) =>
      fitting(desk, duellistChoices, given.text('duellist')).filter(({ value }) =>
        bearers(desk).some((side) => side === value),
      ),
  },
];

function interactionPath(desk: DuelDesk, given: Given): Path {
  if (!desk.view.bystanders.some(({ seat }) => seat === desk.seat)) refuse(desk, 'not-a-bystander');
  const how = given.text('how');
  if (how) return [verbNow(desk), theOne(desk, (each) => interactionChoices(each, true), how)];
  return given.text('text') ? [verbNow(desk), 'told', 'done'] : [];
}

function revealPath(desk: DuelDesk, given: Given): Path {
  if (!isStoryteller(desk)) refuse(desk, 'not-the-storyteller');
  const typed = given.text('duellist');
  return typed ? ['reveal', theOne(desk, duellistChoices, typed)] : ['reveal'];
}

function duellistChoices(desk: DuelDesk): Choice[] {
  return SIDES.map((side) => ({ value: side, label: labelOf(desk, side) }));
}

/** The choices whose label, in any language, has every word that was typed. */
function fitting(desk: DuelDesk, list: Lister, typed = ''): Choice[] {
  const wanted = fold(typed).split(' ');
  const fits = LANGUAGES.flatMap((language) => list({ ...desk, words: wordsIn(language) }))
    .filter(
      ({ value, label }) => value === typed || wanted.every((word) => fold(label).replace('−', '-').includes(word)),
    )
    .map(({ value }) => value);
  return list(desk).filter(({ value }) => fits.includes(value));
}

function theOne(desk: DuelDesk, list: Lister, typed: string): string {
  const found = fitting(desk, list, typed);
  if (found.length === 1 && found[0]) return found[0].value;
  const choices = (found.length > 0 ? found : list(desk)).map(({ label }) => label).join(' / ');
  return refuse(desk, 'which', { typed: quoted(typed), choices });
}

function refuse({ words }: DuelDesk, reason: string, values = {}): never {
  throw new Refused(words.markup(`petal-refused-${reason}`, values), playButton(words));
}
