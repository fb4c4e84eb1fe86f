import { SIDES, type Side } from '../../src/games/capsule/squares.ts';
import type { KnownPiece, Mark } from '../../src/games/capsule/view.ts';
import { altFrom } from '../kit/alt.ts';
import { verdictOf } from '../kit/verdict.ts';
import { CHOICE_KINDS } from './choices.ts';
import { mapName, monsterName, type Scene } from './scene.ts';

/** The position comes first. What follows it is left out, a whole sentence at a time, if there is no room. */
export function altText(scene: Scene): string {
  const position = [...heading(scene), ...SIDES.map((side) => sideSentence(scene, side))].join(' ');
  return altFrom(position, scene.choices ? choiceSentences(scene) : trailSentences(scene));
}

function heading(scene: Scene): string[] {
  const { view, words, names } = scene;
  const map = mapName(scene);
  const stage = words.text(view.active ? 'capsule-board-alt-turn' : 'capsule-board-alt-set-up', {
    map,
    turn: view.turn,
    limit: view.turnLimit,
  });
  const result = verdictOf(scene, 'capsule');
  if (result)
    return [stage, words.text('capsule-board-alt-result', { outcome: result.outcome, reason: result.reason })];
  return view.active ? [stage, words.text('capsule-board-alt-to-play', { name: names[view.active] })] : [stage];
}

function sideSentence(scene: Scene, side: Side): string {
  const { view, words, names } = scene;
  const own = view.pieces.filter(({ seat }) => seat === side);
  const parts = own.flatMap((piece) => (piece.kind === 'capsule' ? [] : [pieceText(scene, piece)]));
  const closed = own.filter(({ kind }) => kind === 'capsule').map(({ at }) => at);
  if (closed.length > 0) {
    parts.push(words.text('capsule-board-alt-capsules', { count: closed.length, squares: words.list(closed) }));
  }
  const status =
    view.phase === 'setup'
      ? words.text(view.ready[side] ? 'capsule-board-ready' : 'capsule-board-not-ready')
      : words.text('capsule-ap', { amount: view.ap[side] });
  const id = parts.length > 0 ? 'capsule-board-alt-side' : 'capsule-board-alt-side-unseen';
  return words.text(id, { name: names[side], status, pieces: parts.join('; ') });
}

function pieceText(scene: Scene, piece: KnownPiece): string {
  const { words } = scene;
  const name = piece.kind === 'symbol' ? words.text('capsule-symbol') : monsterName(scene, piece.monster);
  const isUnsummoned = piece.kind === 'monster' && piece.capsule !== 'open';
  return words.text('capsule-board-alt-piece', {
    piece: isUnsummoned ? words.text('capsule-board-alt-unsummoned', { piece: name }) : name,
    square: piece.at,
    hp: words.text('capsule-hp', { amount: piece.hp }),
  });
}

function choiceSentences({ choices, words }: Scene): string[] {
  if (!choices) return [];
  const lists = CHOICE_KINDS.filter((kind) => kind !== 'range' && choices.squares[kind].length > 0).map((kind) =>
    words.text('capsule-board-alt-squares', {
      label: words.text(`capsule-board-key-${kind}`),
      squares: choices.squares[kind].join(', '),
    }),
  );
  return [words.text('capsule-board-alt-focus', { square: choices.from }), ...lists];
}

function trailSentences({ view: { trail }, words }: Scene): string[] {
  const stepText = (mark: Mark): string[] => {
    if (mark.type === 'damage' || mark.type === 'ability') return [];
    if ('at' in mark) return [words.text(`capsule-board-alt-${mark.type}`, { at: mark.at })];
    const id = mark.type === 'attack' ? 'capsule-board-alt-attack' : 'capsule-board-alt-move';
    return [words.text(id, { from: mark.from, to: mark.to })];
  };
  const steps = (trail.current.length > 0 ? trail.current : trail.previous).flatMap(stepText);
  return steps.length > 0 ? [words.text('capsule-board-alt-trail', { steps: steps.join(', ') })] : [];
}
