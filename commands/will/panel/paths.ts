/** Which panel, or which decision, a path leads to. */
import { SIDES } from '../../../src/games/will/parts.ts';
import type { Given } from '../../kit/given.ts';
import type { Panel, Path } from '../../match/game-module.ts';
import type { Decided, WillDesk } from '../desk.ts';
import { decideManual, manualPanel } from '../manual/panel.ts';
import { cardPanel, cardsPanel, pilePanel } from './cards.ts';
import { decideQuestion, questionPanel } from './decision.ts';
import { attackerPanel, homePanel } from './home.ts';
import { decideMove } from './moves.ts';
import { decidePayment, paymentPanel, producePanel } from './payment.ts';
import { decideStops, optionsPanel } from './stops.ts';

export function decide(desk: WillDesk, path: Path, given: Given): Decided {
  if (path[0] === 'manual') return decideManual(desk, path.slice(1), given);
  return decideMove(desk, path) ?? decideQuestion(desk, path) ?? decideStops(path) ?? decidePayment(desk, path);
}

export function panel(desk: WillDesk, path: Path): Panel {
  const question = desk.view.mine?.decision;
  const aside = asidePanel(desk, path);
  if (aside) return aside;
  if (question?.kind === 'manual') return manualPanel(desk, []);
  return question ? questionPanel(desk, question, path[0] === 'singly') : homePanel(desk);
}

function asidePanel(desk: WillDesk, path: Path): Panel | undefined {
  const [verb, word, card] = path;
  switch (verb) {
    case 'cards':
    case 'card':
      return cardPanel(desk, word) ?? cardsPanel(desk);
    case 'pile':
      return cardPanel(desk, card) ?? pilePanel(desk, SIDES.find((side) => side === word) ?? 'south');
    case 'attack':
      return attackerPanel(desk, word);
    case 'options':
      return optionsPanel(desk);
    case 'pay':
      return paymentPanel(desk, path);
    case 'produce':
      return producePanel(desk);
    case 'manual':
      return manualPanel(desk, path.slice(1));
    default:
      return undefined;
  }
}
