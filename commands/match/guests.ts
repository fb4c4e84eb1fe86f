/** Onlookers who join a match, each at a seat of their own. */
import { JOIN } from '../controls.ts';
import { onPress } from '../kit/control.ts';
import { act, panelOf } from './panel.ts';
import { join, refusedWithPlay, requirePlayer, requireSitting } from './sitting.ts';

const GUEST = 'guest-';
const MOST_GUESTS = 12;

export const pressJoin = onPress(JOIN, async (context, [matchId]) => {
  const { words, user } = context;
  const sitting = await requireSitting(context);
  const { match, module } = sitting;
  if (match.result || match.id !== matchId || !module.guests) throw refusedWithPlay(words, 'refused-match-over');
  const playing = await join(context, sitting);
  if (playing) return { to: 'panel', message: panelOf(playing, {}) };

  const guests = match.seats.filter((seat) => seat.startsWith(GUEST));
  if (guests.length >= MOST_GUESTS) throw refusedWithPlay(words, 'refused-guests-full');
  await match.giveSeat(`${GUEST}${guests.length + 1}`, user);
  const message = await act(await requirePlayer(context), { action: await module.guests.arrival(context), next: [] });
  // An earlier state would not know the newcomer's seat.
  match.forbidUndo();
  return { to: 'panel', message };
});
