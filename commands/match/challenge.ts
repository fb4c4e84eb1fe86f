/** From a challenge to the start of a match. */
import { type Language, languageSchema } from '../../src/engine/names.ts';
import { Match } from '../../src/table/match.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import type { Challenge } from '../../src/table/table.ts';
import { joined, literal, md, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { campaignHere, publicWords } from '../campaign/access.ts';
import { ACCEPT, CHALLENGE, DECLINE, REMATCH, rulesButton } from '../controls.ts';
import { gameNamed } from '../games.ts';
import { type Command, LANGUAGE_CHOICES } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Notice, Refused, type Reply } from '../kit/message.ts';
import { lackingPermissions } from '../kit/permissions.ts';
import { TIMING_OPTIONS, timingTerms, withCampaignChoice } from '../waiting/options.ts';
import { putRequest } from '../waiting/requests.ts';
import type { GameModule } from './game-module.ts';
import { isTakenByStory, openSideThread, sideMatchNotice } from './side-match.ts';
import { latestSitting, refusedWithPlay, requireSitting, titleOf } from './sitting.ts';

interface Proposal {
  options: MatchOptions;
  /** By default the campaign's, or the server's. */
  language?: Language;
  opponentId?: string;
}

export function startCommand(module: GameModule): Command {
  return {
    name: 'start',
    text: `command-${module.game.id}-start`,
    options: [
      { name: 'opponent', text: 'option-opponent', type: 'user' },
      ...module.options,
      ...TIMING_OPTIONS,
      { name: 'language', text: 'option-language', type: 'text', choices: LANGUAGE_CHOICES },
    ],
    async run(context, given) {
      const { words, user } = context;
      const opponent = given.person('opponent');
      if (opponent?.isBot) throw new Refused(words.markup('refused-bot-opponent'));
      if (opponent?.userId === user.userId) throw new Refused(words.markup('refused-own-opponent'));
      const { opponent: _opponent, language, ...options } = given.values;
      return propose(context, module, {
        options,
        language: languageSchema.safeParse(language).data,
        opponentId: opponent?.userId,
      });
    },
  };
}

export const pressChallenge = onPress(CHALLENGE, (context, [gameId]) =>
  propose(context, requireGame(context, gameId), { options: {} }),
);

export const pressAccept = onPress(ACCEPT, async (context, [id]) => {
  const { words, user } = context;
  const challenge = await requireChallenge(context, id);
  if (challenge.challenger.userId === user.userId) throw new Refused(words.markup('refused-own-challenge'));
  if (!isOpenTo(challenge, user.userId)) throw new Refused(words.markup('refused-not-your-challenge'));
  return { to: 'pressed', message: await accept(context, challenge) };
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
  const [seat] = match.seatsOf(user.userId);
  if (!seat) throw refusedWithPlay(words, 'refused-not-a-player');

  const opponentId = match.place(match.seats.find((other) => other !== seat) ?? seat).player.userId;
  const between = (from: string, to: string): Challenge | undefined =>
    table.challenges.find(
      (open) => open.game === match.gameId && open.challenger.userId === from && open.opponentId === to,
    );
  // When both players press Rematch, the second press is an acceptance.
  const offered = between(opponentId, user.userId);
  if (offered) return { to: 'channel', message: await accept(context, offered) };
  if (between(user.userId, opponentId)) throw new Refused(words.markup('refused-rematch-offered'));
  return propose(context, requireGame(context, match.gameId), {
    options: match.options,
    language: match.language,
    opponentId,
  });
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
  const terms = [...module.terms(challenge.options, words), ...timingTerms(challenge.options, words)];
  return {
    lines: [headline, md`-# ${joined(terms.map(literal), ' · ')}`],
    pings: opponentId ? [opponentId] : [],
    rows: [
      [
        { id: ACCEPT.id(id), label: words.text('button-accept'), style: 'success' },
        { id: DECLINE.id(id), label: words.text(opponentId ? 'button-decline' : 'button-withdraw') },
        rulesButton(challenge.game, words),
      ],
    ],
  };
}

export function requireGame({ words }: Context, gameId: string): GameModule {
  const module = gameNamed(gameId);
  if (!module) throw refusedWithPlay(words, 'refused-unknown-control');
  return module;
}

async function propose(context: Context, module: GameModule, proposal: Proposal): Promise<Reply> {
  const campaign = await campaignHere(context);
  const options = withCampaignChoice(proposal.options, campaign);
  const language = proposal.language ?? publicWords(context, campaign).language;
  const words = wordsIn(language);
  const title = titleOf(module, words);
  const threadId = (await isTakenByStory(context))
    ? await openSideThread(context, title, proposal.opponentId, words)
    : undefined;
  if (!threadId) await requireRoom(context);

  const table = await context.table(threadId);
  const challenge = table.openChallenge({
    ...proposal,
    options,
    language,
    game: module.game.id,
    challenger: context.user,
  });
  const question = { kind: 'challenge', channelId: table.channelId, about: String(challenge.id) } as const;
  await putRequest(context, proposal.opponentId ? [proposal.opponentId] : [], question);
  const notice = challengeNotice(challenge, module, words);
  if (!threadId) return { to: 'channel', message: notice };
  context.post(threadId, notice);
  return { to: 'channel', message: await sideMatchNotice(context, words, title, threadId) };
}

async function accept(context: Context, challenge: Challenge): Promise<Notice> {
  await requireRoom(context);
  const table = await context.table();
  const module = requireGame(context, challenge.game);
  const { id, options, language, challenger } = challenge;
  await Match.start(table, {
    ...{ id, options, language, game: module.game },
    players: Object.fromEntries(
      module.game.seats.map((seat, order) => [seat, order === 0 ? challenger : context.user]),
    ),
    seed: context.seeds(`match/${table.idOf(challenge.id)}`),
    makeSetup: (random) => module.makeSetup(challenge.options, random),
  });
  return closing(context, challenge, 'accepted');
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

/** A match needs a channel that is free, and in which the bot can show it. */
export async function requireRoom(context: Context): Promise<void> {
  const { words, missingPermissions } = context;
  if (missingPermissions.length > 0) throw new Refused(lackingPermissions(missingPermissions, words));
  const sitting = await latestSitting(context);
  if (sitting && !sitting.match.result) throw refusedWithPlay(words, 'refused-channel-busy');
}
