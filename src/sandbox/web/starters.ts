/** The things to try that the page opens with. */

import { languageOf, wordsIn } from '../../text/words.ts';
import { CannotDo } from '../people/cannot-do.ts';
import type { Answer } from '../people/person.ts';
import type { Session } from '../session.ts';
import { PLAYERS } from './manage.ts';
import type { CommandView, StarterView } from './protocol.ts';
import type { Viewer } from './view/viewer.ts';

/** In a value, `$rival` is another user's name. */
type Step = [command: string, options?: Record<string, string>];

interface Starter {
  /** Its text is `sandbox-try-ID`. */
  id: string;
  /** A system is tried in a channel named after its id, so that one game is never in the way of the next. */
  isSystem?: boolean;
  steps: Step[];
}

const STARTERS: Starter[] = [
  {
    id: 'systotem',
    isSystem: true,
    steps: [
      ['campaign create', { name: 'SYSTOTEM' }],
      ['sheet create', { from: 'marta', name: 'Marta' }],
      ['sheet create', { from: 'thug', name: 'Rex' }],
      ['combat start', { fighters: 'Marta, Rex' }],
    ],
  },
  ...['capsule', 'kiumbi', 'petal', 'will'].map(
    (id): Starter => ({ id, isSystem: true, steps: [[`${id} start`, { computer: 'easy' }]] }),
  ),
  { id: 'challenge', steps: [['capsule start', { opponent: '$rival' }]] },
  { id: 'campaign', steps: [['campaign create', { name: 'Pelican' }]] },
  { id: 'roll', steps: [['roll', { dice: '4d6kh3' }]] },
  { id: 'help', steps: [['help']] },
];

/** Those whose last command is on offer, each with that command's name in the user's language. */
export function startersFor({ person }: Viewer, commands: CommandView[]): StarterView[] {
  const words = wordsIn(languageOf(person.user.locale));
  return STARTERS.flatMap(({ id, isSystem = false, steps }) => {
    const command = commands.find(({ name }) => name === steps.at(-1)?.[0]);
    const label = words.text(`sandbox-try-${id}`, { rival: rivalOf(person.name) });
    return command ? [{ id, isSystem, label, command: `/${command.label}` }] : [];
  });
}

/** Gives the channel where it took place, and the last answer. A system that was tried before is only gone back to. */
export async function tryStarter(
  { chat, admin, server }: Session,
  { person, channel }: Viewer,
  id: string,
): Promise<{ channelId: string; answer?: Answer | undefined }> {
  const starter = STARTERS.find((each) => each.id === id);
  if (!starter) throw new CannotDo(`there is nothing to try called ${id}`);
  const earlier = person.channels().find(({ name, guildId }) => name === id && guildId === chat.home.id);
  if (starter.isSystem && earlier && server.world.messagesIn(earlier).length > 0) return { channelId: earlier.id };

  const place = starter.isSystem ? (earlier ?? admin.addChannel(id)) : channel;
  let answer: Answer | undefined;
  for (const [command, options = {}] of starter.steps) {
    const given = Object.entries(options).map(([name, value]) => [
      name,
      value.replace('$rival', `@${rivalOf(person.name)}`),
    ]);
    answer = await person.run(place, command, Object.fromEntries(given));
  }
  return { channelId: place.id, answer };
}

function rivalOf(name: string): string {
  return name === PLAYERS[1] ? PLAYERS[0] : PLAYERS[1];
}
