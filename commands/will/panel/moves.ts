/**
 * The ordinary actions. Their paths are `play/CARD`, `use/CARD-ABILITY`, `attack/ATTACKER-TARGET`, `attack/all`,
 * `block/BLOCKER`, `call`, `judgment`, `battle`, `pass` and `end`. A command may add a target to the first two.
 */
import type { Action } from '../../../src/games/will/actions.ts';
import type { Target } from '../../../src/games/will/parts.ts';
import type { Path } from '../../match/game-module.ts';
import { type Decided, idIn, listed, targetIn, type WillDesk } from '../desk.ts';

export const ALL = 'all';

export function actionIn([verb, word = '']: Path): Action | undefined {
  const [first, second] = word.split('-');
  if (verb === 'call' || verb === 'judgment' || verb === 'pass' || verb === 'end' || verb === 'battle')
    return { type: verb };
  if (verb === 'play' && first) return { type: verb, card: idIn(first) };
  if (verb === 'block' && first) return { type: verb, blocker: idIn(first) };
  if (verb === 'use' && second) return { type: 'activate', card: idIn(first), ability: idIn(second) };
  return verb === 'attack' && second ? { type: verb, attacker: idIn(first), target: targetIn(second) } : undefined;
}

export function decideMove(desk: WillDesk, path: Path): Decided {
  const [verb, word, aim] = path;
  if (verb === 'attack' && word === ALL) {
    // An attack that is blocked or answered stops those that follow, since the rules then refuse them.
    const [action, ...others] = attacksOnPlayer(desk);
    return action && { action, next: [], also: others.map((each) => ({ seat: desk.seat, action: each })) };
  }
  const action = actionIn(path);
  return action && { action, next: [], follow: aim ? (after) => aimedAt(after, targetIn(aim)) : undefined };
}

function aimedAt({ view }: WillDesk, target: Target): Action | undefined {
  const question = view.mine?.announcing?.isTrigger === false ? view.mine.decision : null;
  const option =
    question?.options.findIndex(
      (each) => (each.is === 'card' ? each.piece.id : 'seat' in each && each.seat) === target,
    ) ?? -1;
  return question?.kind === 'targets' && option >= 0 ? { type: 'choose', option } : undefined;
}

export function attacksOnPlayer(desk: WillDesk): Action[] {
  return listed(desk, 'attack').filter(({ target }) => typeof target === 'string');
}
