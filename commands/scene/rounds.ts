/** A scene's rounds: who is awaited, and how the round moves on. */
import { type Round, type Scene, saveScene, sceneAt } from '../../src/campaign/scenes.ts';
import { MATCH } from '../../src/table/match-record.ts';
import type { Table } from '../../src/table/table.ts';
import { recallReturners } from './returners.ts';
import { showRound } from './round-calls.ts';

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
  if (!scene?.round || !awaitedIn(scene).includes(userId) || (await isFightOn(table))) return false;
  scene.round.done[userId] = how;
  await settleRound(table, scene);
  return true;
}

/** A round stands aside while a fight is on in its channel. */
export async function isFightOn(table: Table): Promise<boolean> {
  const match = table.matchId === undefined ? undefined : await table.transaction.get(MATCH, table.idOf(table.matchId));
  return match?.campaignId !== undefined && !match.result;
}

/** Holds this table's round if a fight has begun, and lets it go on if one has ended. */
export async function followFight(table: Table): Promise<void> {
  const scene = await sceneAt(table);
  if (!scene?.round || scene.status !== 'open') return;
  const isWaiting = `${ROUND}/${scene.id}` in table.waits;
  if (isWaiting === (await isFightOn(table))) await settleRound(table, scene);
}

/** Saves a scene after any change, calls the next round if this one is over, and shows how things stand. */
export async function settleRound(table: Table, scene: Scene, { afresh = false } = {}): Promise<void> {
  const { round } = scene;
  // In order, those who have come back wait for the end, so that nobody's turn is cut short.
  if (round?.order === 'at-once' || awaitedIn(scene).length === 0) await recallReturners(table, scene);
  if (round && scene.status === 'open' && awaitedIn(scene).length === 0) {
    // Rounds stop after one in which nobody posted, so a table that has been left goes quiet.
    if (Object.values(round.done).includes('posted') && scene.cast.length > 0)
      return startRound(table, scene, round.order);
    scene.round = undefined;
  }
  saveScene(table.transaction, scene);
  const awaited = (await isFightOn(table)) ? [] : awaitedIn(scene);
  await table.setWaiting(`${ROUND}/${scene.id}`, awaited, afresh ? awaited : []);
  // Whoever has left a private scene is not waited on for anything else in it either.
  if (!scene.isPublic) for (const subject of Object.keys(table.waits)) table.unsettled.add(subject);
  await showRound(table, scene, awaited);
}
