/** What an attack comes to if nobody interferes. */
import { fieldCard } from '../../renderers/will/labels.ts';
import { type FieldCard, faceOf, type View } from '../../src/games/will/view.ts';
import type { Quality } from '../../src/games/will/vocabulary/terms.ts';
import { sidesOf, type WillDesk } from './desk.ts';

/** Nothing is promised where damage could be prevented, or where a card's text is left to its player. */
export function fightText(
  { view, words, seat }: WillDesk,
  attacker: FieldCard,
  defender: FieldCard,
): string | undefined {
  const isUncertain = (card: FieldCard): boolean =>
    card.now.preventions.length > 0 ||
    view.shields.some(({ on }) => on === card.id) ||
    faceOf(view, card).manual === true;
  if (isUncertain(attacker) || isUncertain(defender)) return undefined;
  const fallen = fallenIn(view, attacker, defender);
  const outcome =
    fallen.length === 1 ? (fallen[0]?.seat === seat ? 'yours' : 'theirs') : fallen.length ? 'both' : 'neither';
  return words.text(`will-forecast-${outcome}`);
}

/** What a player who is asked to block stands to take, and the life that would be left. */
export function threatTo(desk: WillDesk): { damage: number; life: number } | undefined {
  const { view } = desk;
  const [mine] = sidesOf(desk);
  const attacker = fieldCard(view, view.battle?.attacker);
  const isAsked = view.waiting?.seat === mine && view.waiting.for === 'block';
  const isShielded = view.shields.some(({ on }) => on === mine);
  if (!isAsked || isShielded || view.battle?.target !== mine || !attacker || attacker.now.atk <= 0) return undefined;
  return { damage: attacker.now.atk, life: view.players[mine].life - attacker.now.atk };
}

function fallenIn(view: View, attacker: FieldCard, defender: FieldCard): FieldCard[] {
  const has = ({ now }: FieldCard, keyword: Quality): boolean => now.keywords.includes(keyword);
  const areResonators = [attacker, defender].every((card) => faceOf(view, card).type === 'resonator');
  const blow = (striker: FieldCard, victim: FieldCard): FieldCard[] => {
    if (striker.now.atk <= 0) return [];
    if (areResonators && has(striker, 'explode')) return [striker, victim].filter((card) => !has(card, 'eternal'));
    const isFatal = has(striker, 'bane') || striker.now.atk >= victim.now.def - victim.damage;
    return isFatal && !has(victim, 'eternal') ? [victim] : [];
  };
  const first = blow(attacker, defender);
  // W40.
  const isOver = has(attacker, 'first-strike') && first.length > 0;
  return [...new Set([...first, ...(isOver ? [] : blow(defender, attacker))])];
}
