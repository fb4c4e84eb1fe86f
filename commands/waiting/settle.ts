/** The last step of any commit that changed who is awaited: it moves past the absent, and sets everyone's clock. */
import { isGm } from '../../src/campaign/campaign.ts';
import { isInCast, sceneAt } from '../../src/campaign/scenes.ts';
import { MATCH_CHANGE, MATCH_WAIT } from '../../src/table/match.ts';
import { changeMember, memberIn, waitAt } from '../../src/table/members.ts';
import type { Table } from '../../src/table/table.ts';
import { type Markup, md, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { changeTerms, type DeadlineChoice, resume, type Terms } from '../../src/waiting/countdown.ts';
import { playButton } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import { followMatch } from '../match/sequel.ts';
import { followFight } from '../scene/rounds.ts';
import { absenceOf, awayAmong, awayLine, enlist } from './absence.ts';
import { awaitedAs, awaitedUsers, type Pending, passAll } from './pending.ts';
import { pendingAt } from './registry.ts';
import { returnByPlaying } from './return-by-playing.ts';

/** Far more than a round takes. It keeps a game whose harmless action leads nowhere from looping. */
const MOST_PASSES = 500;

/** `tables` are those that the request has loaded, and may grow meanwhile. */
export async function settleWaits(context: Context, tables: readonly Table[]): Promise<void> {
  await returnByPlaying(context, tables);
  for (const table of tables) {
    for (const subject of table.unsettled) {
      if (table.waits[subject]) await settle(context, table, subject);
      table.unsettled.delete(subject);
      if (subject === MATCH_WAIT) await followFight(table.unattended());
      if (subject === MATCH_CHANGE) await followMatch(context, table.unattended());
    }
  }
}

/** Why a table is standing still, for those who are waiting at it. */
export async function pauseLines(context: Context, table: Table): Promise<Markup[]> {
  const lines: Markup[] = [];
  for (const userId of new Set(Object.values(table.waits).flat())) {
    const { waits } = await memberIn(context.transaction, userId);
    const stopped = waits.find(({ channelId, countdown }) => channelId === table.channelId && countdown?.stoppedAt);
    if (stopped) lines.push(...(await pauseLine(context, userId, stopped.countdown?.campaignId, context.words)));
  }
  return lines;
}

async function settle(context: Context, table: Table, subject: string): Promise<void> {
  const [here, ...around] = context.channelIds;
  if (table.channelId === here && context.user.userId) table.placeWithin(around);
  const pending = await pendingAt(context, table, subject);
  if (!pending) return table.setWaiting(subject, []);

  const outsiders = await outsidersOf(pending);
  const isPaused = (await sceneAt(table))?.status === 'paused';
  if (pending.whenAway !== 'stop' && !isPaused) await passAbsent(context, pending, outsiders);
  await passAbsentGuests(context, pending);
  const words = wordsIn(pending.language);
  const paused: Markup[] = [];
  const returned: string[] = [];
  for (const userId of awaitedUsers(pending)) {
    const change = await setClock(context, pending, userId, { isHidden: outsiders.includes(userId), isPaused });
    if (change === 'stopped') paused.push(...(await pauseLine(context, userId, pending.campaign?.id, words)));
    if (change === 'resumed' && !(userId === context.user.userId && table.channelId === here)) returned.push(userId);
  }
  if (paused.length > 0) context.post(table.channelId, { lines: paused });
  if (returned.length > 0) {
    const line = words.markup('away-resumed', { players: words.markupList(returned.map(userMention)) });
    context.post(table.channelId, { lines: [line], pings: returned, rows: [[playButton(words)]] });
  }
}

async function passAbsent(context: Context, pending: Pending, outsiders: readonly string[]): Promise<void> {
  // Play waits for a GM who is away, since the harmless action would leave every NPC defenceless.
  const players = pending.playerIds.filter((userId) => pending.whenAway === 'pass' || !pending.gmIds.includes(userId));
  const away = await awayAmong(context, players, pending.campaign?.id);
  const absent = players.filter((userId) => away.has(userId) || outsiders.includes(userId));
  if (pending.whenAway === 'pass-in-company' && absent.length === players.length) return;

  // Once a whole round has gone by without a question for anyone who is there, it is running by itself.
  for (let [passes, newRounds] = [0, 0]; passes < MOST_PASSES && newRounds < 2; passes++) {
    const next = pending.awaited().find(({ userId, pass }) => pass && absent.includes(userId));
    if (!next) return;
    if ((await next.pass?.())?.newRound) newRounds++;
  }
}

async function passAbsentGuests(context: Context, pending: Pending): Promise<void> {
  for (const { userId, isGuest } of pending.awaited()) {
    const isAway = isGuest && (await absenceOf(context, userId, pending.campaign?.id)) !== undefined;
    if (isAway) await passAll(pending, awaitedAs(pending, userId));
  }
}

async function setClock(
  context: Context,
  pending: Pending,
  userId: string,
  { isHidden, isPaused }: Pick<Terms, 'isHidden' | 'isPaused'>,
): Promise<'stopped' | 'resumed' | undefined> {
  const { transaction, now } = context;
  const { table, subject, label, language, campaign, paceHours } = pending;
  await enlist(context, userId);
  const isStopped = isHidden || isPaused === true || (await absenceOf(context, userId, campaign?.id)) !== undefined;
  const atDeadline = choiceFor(pending, userId);
  const terms: Terms = { label, language, campaignId: campaign?.id, paceHours, atDeadline, isHidden, isPaused };
  const wait = waitAt(await memberIn(transaction, userId), table.channelId, subject);
  if (!wait) return undefined;

  const wasStopped = wait.countdown?.stoppedAt !== undefined;
  const wasPaused = wait.countdown?.isPaused;
  await changeMember(context, userId, () => {
    wait.countdown ??= { ...terms, from: wait.since, stage: 'called' };
    changeTerms(wait.countdown, terms, now);
    if (isStopped) wait.countdown.stoppedAt ??= now;
    else if (wasStopped) resume(wait.countdown, now);
  });
  // A scene's pause, and its end, are announced by the scene.
  if (isStopped === wasStopped || isPaused || wasPaused) return undefined;
  return isStopped ? 'stopped' : 'resumed';
}

/** Where there is nothing to forfeit it is the harmless action, and where there is none of that, someone is told. */
function choiceFor(pending: Pending, userId: string): DeadlineChoice {
  const isGuest = awaitedAs(pending, userId).some((awaitee) => awaitee.isGuest);
  if (pending.deadline === 'forfeit' && pending.forfeit && !isGuest) return 'forfeit';
  return pending.deadline !== 'tell' && awaitedAs(pending, userId).some(({ pass }) => pass) ? 'harmless' : 'tell';
}

/** Those who have left the private scene in which this is going on. */
async function outsidersOf({ table, campaign }: Pending): Promise<string[]> {
  const scene = await sceneAt(table);
  if (!scene || scene.isPublic) return [];
  return Object.keys(scene.leftAt).filter((userId) => !isInCast(scene, userId) && !isGm(campaign, userId));
}

async function pauseLine(
  context: Context,
  userId: string,
  campaignId: number | undefined,
  words: Words,
): Promise<Markup[]> {
  const absence = await absenceOf(context, userId, campaignId);
  return absence ? [md`⏸️ ${awayLine(userId, absence, words)} ${words.text('away-clock-stopped')}`] : [];
}
