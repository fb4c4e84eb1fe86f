import { type ComponentChild, createContext } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { Act, Failure, Outcome, Screen, Viewpoint } from '../protocol.ts';
import type { Translate } from './texts.ts';

/** What every part of the page can read and do. */
export interface Page {
  screen: Screen;
  t: Translate;
  /** Given a message, it also brings that into view. */
  go(to: Viewpoint): void;
  /** Shows older messages, back to this one. */
  reach(messageId: string): void;
  act(act: Act<File>): Promise<Outcome>;
  /** Shows a dialog in place of any other. */
  show(dialog: ComponentChild): void;
  /** Closes the dialog that was open when the caller rendered, and so not a modal that has since replaced it. */
  close(): void;
  /** Has the composer open a command. */
  compose(order: Order | undefined): void;
}

export interface Order {
  /** In English, without its slash. */
  command: string;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error('This component must be inside the App');
  return page;
}

export interface Action {
  /** The act that is under way. No other is sent meanwhile. */
  pending: Act<File> | undefined;
  failure: Failure | undefined;
  /** Resolves to whether it worked. */
  perform(act: Act<File>): Promise<boolean>;
  clearFailure(): void;
}

/** Lets a component act, and show the wait and any failure where the user is looking. */
export function useAction(): Action {
  const { act: send } = usePage();
  const [state, setState] = useState<Partial<Pick<Action, 'pending' | 'failure'>>>({});
  const isBusy = useRef(false);
  const perform = async (act: Act<File>): Promise<boolean> => {
    if (isBusy.current) return false;
    isBusy.current = true;
    setState({ pending: act });
    const { failure } = await send(act);
    isBusy.current = false;
    setState({ failure });
    return !failure;
  };
  const clearFailure = (): void => setState(({ pending }) => ({ pending }));
  return { pending: state.pending, failure: state.failure, perform, clearFailure };
}
