import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { Failure, Screen, Viewpoint } from '../protocol.ts';
import { listen, look } from './server.ts';

/** So that the clock and relative times keep up. */
const REFRESH_MS = 30_000;

interface LiveScreen {
  screen: Screen | undefined;
  trouble: Failure | undefined;
  clearTrouble(): void;
  /** Changes the parts of the viewpoint that are given, and resolves once the screen has followed. */
  go(to: Viewpoint): Promise<void>;
}

/** The screen, kept up to date. The viewpoint lives in the address, so a reload comes back to it. */
export function useScreen(): LiveScreen {
  const [screen, setScreen] = useState<Screen>();
  const [isOffline, setOffline] = useState(false);
  const [problem, setProblem] = useState<string>();
  const viewpoint = useRef(viewpointInAddress());
  const turns = useRef({ asked: 0, shown: 0 });

  const go = useCallback(async (to: Viewpoint = {}): Promise<void> => {
    const wanted = { ...viewpoint.current, ...to };
    const turn = ++turns.current.asked;
    viewpoint.current = wanted;
    const seen = await look(wanted).catch(() => undefined);
    if (turn < turns.current.shown) return;
    turns.current.shown = turn;
    setOffline(!seen);
    if (!seen) return;
    setScreen(seen);
    // Holding on to the first message keeps it from dropping off the top while it is being read.
    if (viewpoint.current === wanted) viewpoint.current = { ...wanted, messageId: seen.messages[0]?.id };
    const hash = `#${seen.me.id}/${seen.channel.id}`;
    if (location.hash !== hash) history.replaceState(null, '', hash);
  }, []);

  useEffect(() => {
    void go();
    const timer = setInterval(() => document.hidden || go(), REFRESH_MS);
    const hangUp = listen(() => void go(), setProblem);
    return () => {
      clearInterval(timer);
      hangUp();
    };
  }, [go]);

  const trouble: Failure | undefined = problem ? { reason: 'misbehaved', detail: problem } : undefined;
  return {
    screen,
    go,
    trouble: isOffline ? { reason: 'offline' } : trouble,
    clearTrouble: () => setProblem(undefined),
  };
}

function viewpointInAddress(): Viewpoint {
  const [, userId, channelId] = /^#(\d{1,20})\/(\d{1,20})$/.exec(location.hash) ?? [];
  return { userId, channelId };
}
