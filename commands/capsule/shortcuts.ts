/** `/capsule summon`, `move`, `attack`, `ability` and `end`. */
import { fold } from '../../src/engine/names.ts';
import { isFriendly } from '../../src/games/capsule/content.ts';
import { monsterOf } from '../../src/games/capsule/pieces.ts';
import type { Square } from '../../src/games/capsule/squares.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import type { KnownPiece } from '../../src/games/capsule/view.ts';
import { playButton } from '../controls.ts';
import type { Option } from '../kit/command.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import type { Path, Shortcut } from '../match/game-module.ts';
import { currentFigures, pieceLabel } from './describe.ts';
import { type CapsuleDesk, knownPieces, ownPieces, targetsOf, VERBS, type Verb } from './orders.ts';
import { targetChoices } from './targets.ts';
import { piecesNamed, typedSquare } from './typed.ts';

const LONGEST_QUOTE = 40;

export const shortcuts: Shortcut<CapsuleTypes>[] = [
  ...VERBS.map(orderShortcut),
  { name: 'end', text: 'command-capsule-end', options: [], path: () => ['end'], suggest: () => [] },
];

function orderShortcut(verb: Verb): Shortcut<CapsuleTypes> {
  const names = verb === 'summon' ? ['piece'] : ['piece', targetOption(verb)];
  return {
    name: verb,
    text: `command-capsule-${verb}`,
    options: names.map((name): Option => ({ name, text: `option-capsule-${name}`, type: 'text', suggested: true })),
    path: (desk, given) => pathOf(desk, verb, given),
    suggest: (desk, given, option) =>
      narrowed(desk, option === 'piece' ? pieceChoices(desk, verb) : aimChoices(desk, verb, given), given.text(option)),
  };
}

function targetOption(verb: Verb): string {
  return verb === 'move' ? 'to' : 'target';
}

function pathOf(desk: CapsuleDesk, verb: Verb, given: Given): Path {
  // Nothing can be ordered yet, and the panel says what can be done instead.
  if (desk.view.phase === 'setup') return [];
  const from = squareMeant(desk, given.text('piece'), ownPieces(desk));
  const piece = ownPieces(desk).find(({ at }) => at === from);
  const ability = verb === 'ability' && piece?.kind === 'monster' ? monsterOf(desk.view, piece).ability : undefined;
  const aimsAtFriends = ability !== undefined && isFriendly(ability.effect);
  const candidates = knownPieces(desk).filter(({ seat }) => (seat === desk.seat) === aimsAtFriends);
  const target = squareMeant(desk, given.text(targetOption(verb)), candidates);

  if (!from) return ['who', verb, ...(target ? [target] : [])];
  if (target) return [verb, from, target];
  // An order that cannot be given goes to the rules all the same, since they know why not.
  const hasChoice = ability?.range !== 'self' && piece !== undefined;
  return hasChoice ? [verb, from] : [verb, from, from];
}

function squareMeant(desk: CapsuleDesk, text: string | undefined, among: KnownPiece[]): Square | undefined {
  if (text === undefined) return undefined;
  const named = piecesNamed(desk, among, text);
  const square = typedSquare(text) ?? (named.length === 1 ? named[0]?.at : undefined);
  if (square) return square;
  const { words } = desk;
  const reason = words.markup(named.length > 1 ? 'capsule-typed-ambiguous' : 'capsule-typed-unknown', {
    typed: [...text].slice(0, LONGEST_QUOTE).join(''),
    pieces: words.list(named.map((piece) => pieceLabel(desk, piece))),
  });
  throw new Refused(reason, playButton(words));
}

function ablePieces(desk: CapsuleDesk, verb: Verb): KnownPiece[] {
  return ownPieces(desk).filter(({ at }) => targetsOf(desk, verb, at).length > 0);
}

function pieceChoices(desk: CapsuleDesk, verb: Verb): Choice[] {
  return ablePieces(desk, verb).map((piece) => ({
    value: piece.at,
    label: pieceLabel(desk, piece),
    description: currentFigures(desk, piece),
  }));
}

function aimChoices(desk: CapsuleDesk, verb: Verb, given: Given): Choice[] {
  if (verb === 'summon') return [];
  const able = ablePieces(desk, verb);
  const meant = narrowed(desk, pieceChoices(desk, verb), given.text('piece')).map(({ value }) => value);
  const choices = able.filter(({ at }) => meant.includes(at)).flatMap((piece) => targetChoices(desk, verb, piece));
  if (meant.length === 1) return choices;
  // What an order would come to depends on the piece, which is not known yet.
  return [...new Map(choices.map(({ value, label }) => [value, { value, label }])).values()];
}

/** The choices that fit what has been typed so far: a square, the start of one, or part of a name. */
function narrowed(desk: CapsuleDesk, choices: Choice[], text: string | undefined): Choice[] {
  if (text === undefined) return choices;
  const start = typedSquare(text) ?? fold(text);
  const onSquare = choices.filter(({ value }) => value.startsWith(start));
  const named = piecesNamed(desk, knownPieces(desk), text).map(({ at }) => at);
  return onSquare.length > 0 ? onSquare : choices.filter(({ value }) => named.includes(value));
}
