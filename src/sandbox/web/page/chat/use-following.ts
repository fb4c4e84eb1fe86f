import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MessageView } from '../../protocol.ts';

const NEAR_THE_END_PX = 40;

interface Following {
  scroller: RefObject<HTMLDivElement | null>;
  /** Whether messages have come in below what is being read. */
  isBehind: boolean;
  catchUp(): void;
  letGo(): void;
}

/**
 * Keeps the end of the log in view until the reader scrolls up. From then on the browser's scroll anchoring holds
 * their place through edits, and only their own message, or an answer to them, brings them back down.
 */
export function useFollowing(messages: MessageView[]): Following {
  const scroller = useRef<HTMLDivElement>(null);
  const state = useRef({ follows: messages.length > 0, top: 0, newest: BigInt(messages.at(-1)?.id ?? 0) }).current;
  const [isBehind, setBehind] = useState(false);
  const setFollows = (follows: boolean): void => {
    state.follows = follows;
    scroller.current?.classList.toggle('following', follows);
    if (follows) setBehind(false);
  };
  const catchUp = (): void => {
    setFollows(true);
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
    state.top = scroller.current?.scrollTop ?? 0;
  };

  useLayoutEffect(() => {
    const log = scroller.current;
    if (!log) return undefined;
    log.addEventListener('scroll', () => {
      if (log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PX) setFollows(true);
      else if (log.scrollTop < state.top) setFollows(false);
      state.top = log.scrollTop;
    });
    // Pictures load late, and the composer grows.
    const sizes = new ResizeObserver(() => state.follows && catchUp());
    for (const element of [log, ...log.children]) sizes.observe(element);
    return () => sizes.disconnect();
  }, []);

  useLayoutEffect(() => {
    const fresh = messages.filter(({ id }) => BigInt(id) > state.newest);
    if (state.follows || fresh.some(({ isMine }) => isMine) || (fresh.length > 0 && state.newest === 0n)) catchUp();
    else if (fresh.length > 0) setBehind(true);
    state.newest = BigInt(fresh.at(-1)?.id ?? state.newest);
  }, [messages]);

  return { scroller, isBehind, catchUp, letGo: () => setFollows(false) };
}
