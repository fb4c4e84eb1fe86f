import { PLAY, RESIGN } from '../controls.ts';
import type { Command } from '../kit/command.ts';
import { onPress } from '../kit/control.ts';
import type { Button, Reply } from '../kit/message.ts';
import { panelOf } from './panel.ts';
import { type PlayerSitting, promptOf, refusedWithPlay, requirePlayer, requirePrompt } from './sitting.ts';

export const resignCommand: Command = {
  name: 'resign',
  text: 'command-resign',
  options: [],
  run: async (context) => resign(await requirePlayer(context)),
};

/** Unlike the command, the button can be hit by a stray thumb, so it asks first. */
export const pressResign = onPress(RESIGN, async (context, [matchId, seat, prompt, certainty]) => {
  const sitting = await requirePrompt(context, [matchId, seat, prompt]);
  if (certainty === 'sure') return resign(sitting);

  const { words } = sitting;
  const buttons: Button[] = [
    { id: PLAY.id(), label: words.text('button-keep-playing'), style: 'primary' },
    { id: RESIGN.id(...promptOf(sitting), 'sure'), label: words.text('button-resign-sure'), style: 'danger' },
  ];
  return { to: 'panel', message: { lines: [words.markup('resign-question')], rows: [buttons] } };
});

async function resign(sitting: PlayerSitting): Promise<Reply> {
  if (sitting.module.referee) throw refusedWithPlay(sitting.words, 'refused-resign-refereed');
  const side = [sitting.seat, ...sitting.seats].find((seat) => sitting.match.sides.includes(seat));
  if (side === undefined) throw refusedWithPlay(sitting.words, 'refused-resign-no-side');
  await sitting.match.resign(side);
  return { to: 'panel', message: panelOf(sitting, {}) };
}
