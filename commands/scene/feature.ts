/** `/scene`: its rounds, pauses and end. Opening one, and its cast, have files of their own. */
import { openAsks, saveAsk, stillCalled } from '../../src/campaign/asks.ts';
import { ROUND_ORDERS, type Scene } from '../../src/campaign/scenes.ts';
import type { Table } from '../../src/table/table.ts';
import { channelMention, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { type Command, choicesFrom } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { latestSitting } from '../match/sitting.ts';
import { requireScene, requireSceneAsGm, saidOf } from './access.ts';
import { castCommands, pressCast } from './cast.ts';
import { DONE } from './controls.ts';
import { openCommand } from './open.ts';
import { roundCard } from './round-card.ts';
import { finishTurn, isFightOn, settleRound, startRound } from './rounds.ts';

const roundCommand: Command = {
  name: 'round',
  text: 'command-scene-round',
  options: [
    {
      name: 'order',
      text: 'option-scene-order',
      type: 'text',
      choices: choicesFrom('round-order', [...ROUND_ORDERS, 'stop']),
    },
  ],
  async run(context, given) {
    const { words } = context;
    const { table, scene } = await requireSceneAsGm(context);
    if (given.text('order') === 'stop') {
      scene.round = undefined;
      await settleRound(table, scene);
      return { to: 'user', message: { lines: [words.markup('round-stopped')] } };
    }
    if (scene.status !== 'open') throw new Refused(words.markup('scene-is-paused'));
    if (scene.cast.length === 0) throw new Refused(words.markup('round-no-cast'));
    await startRound(table, scene, given.oneOf('order', ROUND_ORDERS) ?? scene.round?.order ?? ROUND_ORDERS[0]);
    const told = (await isFightOn(table)) ? 'round-held' : 'round-started';
    return { to: 'user', message: { lines: [words.markup(told, { number: scene.rounds })] } };
  },
};

const doneCommand: Command = {
  name: 'done',
  text: 'command-scene-done',
  options: [],
  run: async (context) => done(context, (await requireScene(context)).table),
};

const pressDone = onPress(DONE, async (context, [id, number]) => {
  const { table, scene } = await requireScene(context, id);
  if (scene.round?.number !== number) throw new Refused(context.words.markup('round-stale'));
  return done(context, table);
});

export const scenes: Feature = {
  commands: [
    {
      name: 'scene',
      text: 'command-scene',
      subcommands: [
        ...[openCommand, ...castCommands, roundCommand, doneCommand],
        ...[statusCommand('pause', 'paused'), statusCommand('resume', 'open'), statusCommand('close', 'closed')],
      ],
    },
  ],
  presses: [pressDone, pressCast],
  cards: [roundCard],
};

async function done({ user, words }: Context, table: Table): Promise<Reply> {
  if (!(await finishTurn(table, user.userId, 'posted'))) throw new Refused(words.markup('round-not-awaited'));
  return { to: 'panel', message: { lines: [words.markup('round-done')] } };
}

async function endCalls(table: Table): Promise<void> {
  for (const ask of await openAsks(table)) {
    for (const called of stillCalled(ask)) called.answer = 'skipped';
    await saveAsk(table, ask);
  }
}

function statusCommand(name: string, status: Scene['status']): Command {
  return {
    name,
    text: `command-scene-${name}`,
    options: [],
    async run(context) {
      const { words } = context;
      const { table, scene, campaign } = await requireSceneAsGm(context);
      if (scene.status === status)
        throw new Refused(words.markup(status === 'open' ? 'scene-not-paused' : 'scene-is-paused'));
      scene.status = status;
      if (status === 'closed') {
        const match = (await latestSitting(context))?.match;
        if (match?.campaignId !== undefined && !match.result) {
          throw new Refused(words.markup('campaign-fight-on', { channel: channelMention(table.channelId) }));
        }
        Object.assign(scene, { round: undefined, endEntry: table.logLength });
        table.stage(undefined);
        await endCalls(table.unattended());
      }
      await settleRound(table, scene);
      // Every clock in the channel stops and starts with its scene.
      for (const subject of Object.keys(table.waits)) table.unsettled.add(subject);
      const pings = status === 'open' ? scene.cast.map(({ userId }) => userId) : [];
      const players = wordsIn(campaign.language).markupList(pings.map(userMention));
      const told = status === 'open' && pings.length === 0 ? 'scene-told-resume.alone' : `scene-told-${name}`;
      return { to: 'channel', message: { lines: [saidOf(scene, campaign, told, { players })], pings } };
    },
  };
}
