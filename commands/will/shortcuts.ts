/** `/will play`, `activate`, `call`, `judgment`, `attack`, `block`, `pass`, `end` and `manual`. */
import { chaseOf, isStone, isUnit, pieceName } from '../../renderers/will/labels.ts';
import { fold } from '../../src/engine/names.ts';
import type { Piece } from '../../src/games/will/parts.ts';
import { abilitiesOf } from '../../src/games/will/texts.ts';
import type { WillTypes } from '../../src/games/will/types.ts';
import { faceOf } from '../../src/games/will/view.ts';
import { playButton } from '../controls.ts';
import type { Option } from '../kit/command.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import type { Path, Shortcut } from '../match/game-module.ts';
import { pieceChoice, pieceWithId, playerChoice } from './describe.ts';
import { idIn, listed, sidesOf, type WillDesk } from './desk.ts';
import { stepChoices } from './manual/panel.ts';
import { abilityChoices, blockChoices, playChoices } from './offers.ts';
import { skipChoices } from './panel/stops.ts';

/** What an option offers, and what else is understood, so that the rules can say why it will not do. */
interface Argument {
  name: string;
  /** Its Fluent message is `option-will-TEXT`, or else goes by its name. */
  text?: string;
  offered(desk: WillDesk, given: Given): Choice[];
  others?(desk: WillDesk): Choice[];
}

const CARD: Argument = {
  name: 'card',
  offered: playChoices,
  others: (desk) =>
    choicesOf(desk, [...(desk.view.mine?.hand ?? []), ...desk.view.players[sidesOf(desk)[0]].graveyard]),
};

const ABILITY: Argument = {
  name: 'ability',
  offered: (desk) => abilityChoices(desk),
  others(desk) {
    const { view, seat } = desk;
    const own = view.field.filter((card) => card.seat === seat);
    return abilityChoices(
      desk,
      own.flatMap((card) =>
        abilitiesOf(faceOf(view, card)).map((_, ability) => ({ type: 'activate', card: card.id, ability })),
      ),
    );
  },
};

/** The rules list a card's targets only once it is being played. One that is not among them is asked for again. */
const AIM: Argument = {
  name: 'target',
  text: 'aim',
  offered(desk) {
    const { view } = desk;
    const pieces = [...chaseOf(view).map(({ source }) => source), ...view.field.filter((card) => !isStone(view, card))];
    return [
      ...sidesOf(desk)
        .map((side) => playerChoice(desk, side))
        .reverse(),
      ...choicesOf(desk, [...new Map(pieces.map((piece) => [piece.id, piece])).values()]),
    ];
  },
};

const ATTACKER: Argument = {
  name: 'attacker',
  offered: (desk) =>
    choicesOf(
      desk,
      unitsOf(desk, 0).filter(({ id }) => listed(desk, 'attack').some(({ attacker }) => attacker === id)),
    ),
  others: (desk) => choicesOf(desk, unitsOf(desk, 0)),
};

const TARGET: Argument = {
  name: 'target',
  offered(desk, given) {
    const attackers = narrowed(desk, ATTACKER.offered(desk, given), given.text('attacker')).map(({ value }) =>
      idIn(value),
    );
    const targets = listed(desk, 'attack').flatMap(({ attacker, target }) =>
      attackers.includes(attacker) ? String(target) : [],
    );
    return TARGET.others?.(desk).filter(({ value }) => targets.includes(value)) ?? [];
  },
  others: (desk) => [playerChoice(desk, sidesOf(desk)[1]), ...choicesOf(desk, unitsOf(desk, 1))],
};

const BLOCKER: Argument = { name: 'blocker', offered: blockChoices, others: ATTACKER.others };

export const shortcuts: Shortcut<WillTypes>[] = [
  shortcut('play', [CARD, AIM], ([card, aim]) => (card ? ['play', card, ...(aim ? [aim] : [])] : [])),
  shortcut('activate', [ABILITY, AIM], ([ability, aim]) => (ability ? ['use', ability, ...(aim ? [aim] : [])] : [])),
  shortcut('call', [], () => ['call']),
  shortcut('judgment', [], () => ['judgment']),
  shortcut('attack', [ATTACKER, TARGET], ([attacker, target], desk) =>
    attacker ? ['attack', `${attacker}-${target ?? sidesOf(desk)[1]}`] : [],
  ),
  shortcut('block', [BLOCKER], ([blocker]) => (blocker ? ['block', blocker] : [])),
  shortcut('pass', [{ name: 'until', offered: skipChoices }], ([until]) => (until ? ['skip', until] : ['pass'])),
  shortcut('end', [], () => ['end']),
  shortcut('manual', [{ name: 'step', offered: stepChoices }], ([step]) => ['manual', ...(step ? [step] : [])]),
];

function shortcut(
  name: string,
  takes: Argument[],
  pathOf: (values: (string | undefined)[], desk: WillDesk) => Path,
): Shortcut<WillTypes> {
  return {
    name,
    text: `command-will-${name}`,
    options: takes.map(
      (each): Option => ({
        name: each.name,
        text: `option-will-${each.text ?? each.name}`,
        type: 'text',
        suggested: true,
      }),
    ),
    path: (desk, given) =>
      pathOf(
        takes.map((argument) => meant(desk, argument, given)),
        desk,
      ),
    suggest: (desk, given, option) =>
      narrowed(desk, takes.find((each) => each.name === option)?.offered(desk, given) ?? [], given.text(option)),
  };
}

function meant(desk: WillDesk, { name, offered, others }: Argument, given: Given): string | undefined {
  const { words } = desk;
  const typed = given.text(name);
  if (typed === undefined) return undefined;
  const found =
    [offered(desk, given), others?.(desk) ?? []]
      .map((choices) => narrowed(desk, choices, typed))
      .find(({ length }) => length > 0) ?? [];
  // Copies in a hand have one label, and any will do.
  const labels = [...new Set(found.map(({ label }) => label))];
  if (labels.length === 1) return found[0]?.value;
  const choices = (found.length > 0 ? labels : offered(desk, given).map(({ label }) => label)).slice(0, 10);
  const text = found.length > 0 ? 'ambiguous' : choices.length > 0 ? 'unknown' : 'nothing';
  throw new Refused(
    words.markup(`will-typed-${text}`, { typed: quoted(typed), choices: choices.join('; ') }),
    playButton(words),
  );
}

/** A suggestion's value, its whole label as a phone may send it, or a name in any language. Exact names hide the rest. */
function narrowed(desk: WillDesk, choices: Choice[], typed = ''): Choice[] {
  const namesOf = ({ value, label }: Choice): string[] => {
    const piece = pieceWithId(desk, idIn(value.split('-')[0]));
    return [label, ...(piece ? [pieceName(desk, piece), ...Object.values(faceOf(desk.view, piece).names)] : [value])];
  };
  const wanted = fold(typed);
  const exact = choices.filter(
    (choice) =>
      choice.value === typed ||
      namesOf(choice).map(fold).includes(wanted) ||
      wanted.startsWith(`${fold(choice.label)} · `),
  );
  return exact.length > 0 ? exact : matching(choices, namesOf, typed);
}

function unitsOf(desk: WillDesk, side: 0 | 1): Piece[] {
  return desk.view.field.filter((card) => card.seat === sidesOf(desk)[side] && isUnit(desk.view, card));
}

function choicesOf(desk: WillDesk, pieces: Piece[]): Choice[] {
  return pieces.map((piece) => pieceChoice(desk, piece));
}
