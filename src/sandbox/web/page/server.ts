// The page's side of the protocol.
import { type Act, type Outcome, PATHS, type Screen, type Viewpoint } from '../protocol.ts';

export async function look(viewpoint: Viewpoint): Promise<Screen> {
  const response = await fetch(PATHS.look, { method: 'POST', body: JSON.stringify(viewpoint) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export async function send({ me, channel }: Screen, act: Act<File>): Promise<Outcome> {
  const body = new FormData();
  let files = 0;
  const payload = JSON.stringify({ userId: me.id, channelId: channel.id, act }, (_key, value: unknown) => {
    if (!(value instanceof File)) return value;
    body.append(`files[${files}]`, value);
    return { file: files++ };
  });
  body.append('payload_json', payload);
  try {
    return await (await fetch(PATHS.act, { method: 'POST', body })).json();
  } catch {
    return { failure: { reason: 'offline' } };
  }
}

/**
 * Calls `onChange` whenever the screen may be out of date, until the returned function is called. A hidden tab
 * hangs up: a browser allows only six connections to one server, and what nobody sees must not count as read.
 */
export function listen(onChange: () => void, onProblem: (text: string) => void): () => void {
  let events: EventSource | undefined;
  const connect = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(PATHS.events);
    for (const name of ['open', 'change', 'error']) events.addEventListener(name, onChange);
    events.addEventListener('problem', ({ data }) => onProblem(JSON.parse(data)));
  };
  connect();
  document.addEventListener('visibilitychange', connect);
  return () => {
    document.removeEventListener('visibilitychange', connect);
    events?.close();
  };
}
