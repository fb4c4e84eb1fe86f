/** The real bot on a sandbox of its own, for one test. */
import { onTestFinished } from 'vitest';
import { Script } from '../../src/sandbox/script/script.ts';
import { Session, type SessionOptions } from '../../src/sandbox/session.ts';

export async function openServer(options: SessionOptions = {}) {
  const session = await Session.start({ seed: 'test', ...options });
  onTestFinished(() => session.close());
  const script = new Script(session, { saveFile: ({ name }) => name });
  const person = (name: string) => session.chat.person(name);
  const messagesFor = (name: string) => person(name).messages(script.channel);
  return {
    session,
    script,
    person,
    faults: session.server.faults,
    /** Plays script lines, and gives all that they showed. Any error fails the test. */
    play: (lines: string) => script.play(lines),
    /** Plays script lines, and gives the bot's answer to the last. */
    async answer(lines: string) {
      const steps = lines.trim().split('\n');
      await script.play(steps.slice(0, -1).join('\n'));
      return (await script.play(steps.at(-1)))[0];
    },
    newest: (name: string) => messagesFor(name).at(-1),
    /** The newest private message, as it is now: keep it to press a stale button later. */
    panel: (name: string) => messagesFor(name).findLast(({ ephemeral }) => ephemeral),
    publicMessages: () => messagesFor('passer-by'),
  };
}

export type Server = Awaited<ReturnType<typeof openServer>>;

export function labels(message) {
  return message.controls.map(({ label }) => label);
}
