/** A scene's rounds: who is awaited, and how the round moves on. */
import { type Round, type Scene, saveScene, sceneAt } from '../../src/campaign/scenes.ts';
import type { Table } from '../../src/table/table.ts';

export const ROUND = 'round';

/** Nobody while the scene is paused. */
export function awaitedIn({ cast, round, status }: Scene): string[] {
  if (!round || status !== 'open') return [];
  const toCome = cast.map(({ userId }) => userId).filter((userId) => !(userId in round.done));
  return round.order === 'in-order' ? toCome.slice(0, 1) : toCome;
}

export async function startRound(table: Table, scene: Scene, order: Round['order']): Promise<void> {
  scene.round = { number: ++scene.rounds, order, firstEntry: table.logLength, done: {} };
  await settleRound(table, scene, { afresh: true });
}

/** Counts a user's post, their **Done**, or their being skipped. False if this table's round was not waiting on them. */
export async function finishTurn(table: Table, userId: string, how: Round['done'][string]): Promise<boolean> {
  const scene = await sceneAt(table);
  if (!scene?.round || !awaitedIn(scene).includes(userId)) return false;
  scene.round.done[userId] = how;
  await settleRound(table, scene);
  return true;
}

/** Saves a scene after any change, calls the next round if this one is over, and shows how things stand. */
export async function settleRound(table: Table, scene: Scene, { afresh = false } = {}): Promise<void> {
  const { round } = scene;
  if (round && scene.status === 'open' && awaitedIn(scene).length === 0) {
    // Rounds stop after one in which nobody posted, so a table that has been left goes quiet.
    if (Object.values(round.done).includes('posted') && scene.cast.length > 0)
      return startRound(table, scene, round.order);
    scene.round = undefined;
  }
  saveScene(table.transaction, scene);
  const awaited = awaitedIn(scene);
  await table.setWaiting(`${ROUND}/${scene.id}`, awaited, afresh ? awaited : []);
  // Whoever has left a private scene is not waited on for anything else in it either.
  if (!scene.isPublic) for (const subject of Object.keys(table.waits)) table.unsettled.add(subject);
  if (scene.rounds > 0) table.showCard(ROUND, scene.id);
}
