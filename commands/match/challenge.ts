/** A challenge, and its answers. */
import type { Language } from '../../src/engine/names.ts';
import { LEVELS } from '../../src/engine/search.ts';
import { messageShowing } from '../../src/table/posted.ts';
import { COMPUTER, type Entries, type MatchOptions } from '../../src/table/schemas.ts';
import type { Challenge, Table } from '../../src/table/table.ts';
import { joined, literal, type Markup, md, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { campaignHere, publicWords } from '../campaign/access.ts';
import { ACCEPT, ACCEPT_WITH, CHALLENGE, DECLINE, playButton, REMATCH, rulesButton } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Notice, Refused, type Reply } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import { lackingPermissions } from '../kit/permissions.ts';
import { TIMING_OPTIONS, timingTerms, withCampaignChoice } from '../waiting/options.ts';
import { putRequest } from '../waiting/requests.ts';
import { begin } from './begin.ts';
import { COMPUTER_OPTION, levelIn } from './computer-option.ts';
import type { GameModule } from './game-module.ts';
import { isTakenByStory, openSideThread, sideMatchNotice } from './side-match.ts';
import { latestSitting, refusedWithPlay, requireGame, requireSitting, titleOf } from './sitting.ts';

interface Proposal {
  options: MatchOptions;
  /** By default the campaign's, or the server's. */
  language?: Language;
  opponentId?: string;
  /** For a rematch. */
  entries?: Entries;
}

export const pressChallenge = onPress(CHALLENGE, async (context, [gameId, against]) => {
  const { words } = context;
  const module = requireGame(context, gameId);
  if (against)
    return propose(context, module, { options: against === 'anyone' ? {} : { [COMPUTER_OPTION.name]: against } });
  const buttons: Button[] = [
    { id: CHALLENGE.id(gameId, 'anyone'), label: words.text('button-anyone'), style: 'primary' },
    ...LEVELS.map((level) => ({ id: CHALLENGE.id(gameId, level), label: words.text(`computer-${level}.player`) })),
    rulesButton(gameId, words),
  ];
  const lines = [words.markup('challenge-whom', { game: titleOf(module, words) })];
  return { to: 'panel', message: { lines, rows: [buttons] } };
});

export const pressAccept = onPress(ACCEPT, async (context, [id]) => ({
  to: 'pressed',
  message: await accept(context, await requireAcceptable(context, id)),
}));

export const pressAcceptWith = onPress(ACCEPT_WITH, async (context, [id], { picked }) => {
  const { words } = context;
  const challenge = await requireAcceptable(context, id);
  const choices = (await requireGame(context, challenge.game).bringing?.choices(context, challenge.options)) ?? [];
  if (choices.some(({ value }) => value === picked)) {
    const accepted = await accept(context, challenge, picked);
    const messageId = await messageShowing(await context.table(), keyOf(id));
    if (messageId) context.rewrite(messageId, accepted);
    return { to: 'panel', message: { lines: [words.markup('challenge-taken')], rows: [[playButton(words)]] } };
  }
  const options = pageOf(choices, pageAskedBy(picked) ?? 0, words);
  const menu = { id: ACCEPT_WITH.id(id), placeholder: words.text(`${challenge.game}-menu-bring`), options };
  return { to: 'panel', message: { lines: [words.markup('challenge-bring')], rows: [menu] } };
});

export const pressDecline = onPress(DECLINE, async (context, [id]) => {
  const { words, user } = context;
  const challenge = await requireChallenge(context, id);
  const isWithdrawn = challenge.challenger.userId === user.userId;
  if (!isWithdrawn && challenge.opponentId !== user.userId) {
    throw new Refused(words.markup('refused-not-your-challenge'));
  }
  (await context.table()).closeChallenge(id);
  return { to: 'pressed', message: closing(context, challenge, isWithdrawn ? 'withdrawn' : 'declined') };
});

export const pressRematch = onPress(REMATCH, async (context, [matchId]) => {
  const { words, user } = context;
  const { table, match } = await requireSitting(context);
  if (match.id !== matchId || !match.result) throw refusedWithPlay(words, 'refused-newer-match');
  const { terms } = match;
  const userIds = terms.entries?.map(({ player }) => player.userId) ?? [];
  if (!userIds.includes(user.userId)) throw refusedWithPlay(words, 'refused-not-a-player');

  const opponentId = userIds.find((userId) => userId !== user.userId) ?? '';
  const between = (from: string, to: string): Challenge | undefined =>
    table.challenges.find(
      (open) => open.game === match.gameId && open.challenger.userId === from && open.opponentId === to,
    );
  // When both players press Rematch, the second press is an acceptance.
  const offered = between(opponentId, user.userId);
  if (offered) return { to: 'channel', message: await accept(context, offered) };
  if (between(user.userId, opponentId)) throw new Refused(words.markup('refused-rematch-offered'));
  return propose(context, requireGame(context, match.gameId), { ...terms, opponentId });
});

export function isOpenTo({ challenger, opponentId }: Challenge, userId: string): boolean {
  return challenger.userId !== userId && (opponentId ?? userId) === userId;
}

export function challengeNotice(challenge: Challenge, module: GameModule, words: Words): Notice {
  const { id, challenger, opponentId } = challenge;
  const headline = words.markup(opponentId ? 'challenge-direct' : 'challenge-open', {
    challenger: userMention(challenger.userId),
    opponent: userMention(opponentId ?? challenger.userId),
    game: titleOf(module, words),
  });
  const offersChoice = module.bringing && !challenge.entries;
  return {
    lines: [headline, termsLine(challenge, module, words)],
    pings: opponentId ? [opponentId] : [],
    key: offersChoice ? keyOf(id) : undefined,
    rows: [
      [
        { id: ACCEPT.id(id), label: words.text('button-accept'), style: 'success' },
        ...(offersChoice
          ? [{ id: ACCEPT_WITH.id(id), label: words.text(`${challenge.game}-button-accept-with`) }]
          : []),
        { id: DECLINE.id(id), label: words.text(opponentId ? 'button-decline' : 'button-withdraw') },
        rulesButton(challenge.game, words),
      ],
    ],
  };
}

/** Against the computer, there is nobody to wait for, and the match begins at once. */
export async function propose(context: Context, module: GameModule, proposal: Proposal): Promise<Reply> {
  const campaign = await campaignHere(context);
  const againstComputer = levelIn(proposal.options) !== undefined;
  const asked = { options: withCampaignChoice(proposal.options, campaign), opponentId: proposal.opponentId };
  const vetted = proposal.entries ? undefined : await module.vet?.(context, { ...asked, againstComputer });
  const options = vetted ? { ...sharedAmong(asked.options), ...vetted.options } : asked.options;
  const opponentId = againstComputer ? undefined : (asked.opponentId ?? vetted?.opponentId);
  const language = proposal.language ?? publicWords(context, campaign).language;
  const words = wordsIn(language);
  const title = titleOf(module, words);
  const threadId = (await isTakenByStory(context))
    ? await openSideThread(context, title, opponentId, words)
    : undefined;
  if (!threadId) await requireRoom(context);

  const table = await context.table(threadId);
  const { entries } = proposal;
  const terms = { options, language, opponentId, entries, game: module.game.id, challenger: context.user };
  const challenge = table.openChallenge(terms);
  const notice = againstComputer
    ? await beginAgainstComputer(context, table, challenge)
    : challengeNotice(challenge, module, words);
  const question = { kind: 'challenge', channelId: table.channelId, about: String(challenge.id) } as const;
  await putRequest(context, opponentId ? [opponentId] : [], question);
  if (!threadId) return { to: 'channel', message: notice };
  context.post(threadId, notice);
  return { to: 'channel', message: await sideMatchNotice(context, words, title, threadId) };
}

/** The options that every game has, which a game's `vet` need not hand back. */
function sharedAmong(options: MatchOptions): MatchOptions {
  const shared = [COMPUTER_OPTION, ...TIMING_OPTIONS].map(({ name }) => name);
  return Object.fromEntries(Object.entries(options).filter(([name]) => shared.includes(name)));
}

async function beginAgainstComputer(context: Context, table: Table, challenge: Challenge): Promise<Notice> {
  await begin(context, table, challenge, { player: COMPUTER });
  const words = wordsIn(challenge.language);
  const module = requireGame(context, challenge.game);
  const headline = words.markup('challenge-computer', {
    player: userMention(context.user.userId),
    game: titleOf(module, words),
    computer: words.text(`computer-${levelIn(challenge.options)}.player`),
  });
  return { lines: [headline, termsLine(challenge, module, words)] };
}

async function accept(context: Context, challenge: Challenge, brings?: string): Promise<Notice> {
  await requireRoom(context);
  await begin(context, await context.table(), challenge, { player: context.user, brings });
  return closing(context, challenge, 'accepted');
}

function keyOf(challengeId: number): string {
  return `challenge/${challengeId}`;
}

function termsLine({ options }: Challenge, module: GameModule, words: Words): Markup {
  const terms = [...module.terms(options, words), ...timingTerms(options, words)];
  return md`-# ${joined(terms.map(literal), ' · ')}`;
}

function closing(context: Context, challenge: Challenge, how: 'accepted' | 'declined' | 'withdrawn'): Notice {
  const words = wordsIn(challenge.language);
  const line = words.markup(`challenge-${how}`, {
    player: userMention(context.user.userId),
    challenger: userMention(challenge.challenger.userId),
    game: titleOf(requireGame(context, challenge.game), words),
  });
  return { lines: [line] };
}

async function requireChallenge(context: Context, id: number): Promise<Challenge> {
  const challenge = (await context.table()).challenges.find((open) => open.id === id);
  if (!challenge) throw refusedWithPlay(context.words, 'refused-challenge-closed');
  return challenge;
}

async function requireAcceptable(context: Context, id: number): Promise<Challenge> {
  const { words, user } = context;
  const challenge = await requireChallenge(context, id);
  if (challenge.challenger.userId === user.userId) throw new Refused(words.markup('refused-own-challenge'));
  if (!isOpenTo(challenge, user.userId)) throw new Refused(words.markup('refused-not-your-challenge'));
  return challenge;
}

/** A match needs a channel that is free, and in which the bot can show it. */
export async function requireRoom(context: Context): Promise<void> {
  const { words, missingPermissions } = context;
  if (missingPermissions.length > 0) throw new Refused(lackingPermissions(missingPermissions, words));
  const sitting = await latestSitting(context);
  if (sitting && !sitting.match.result) throw refusedWithPlay(words, 'refused-channel-busy');
}
