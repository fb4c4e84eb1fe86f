import { type ComponentChild, Fragment, type VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Forum } from './chat/forum.tsx';
import { Log } from './chat/log.tsx';
import { Composer } from './forms/composer.tsx';
import { Modal } from './forms/modal.tsx';
import { Header } from './frame/header.tsx';
import { Sidebar } from './frame/sidebar.tsx';
import { Nudge } from './frame/users.tsx';
import { FailureNote } from './kit/notes.tsx';
import { type Order, type Page, PageContext } from './page.ts';
import { send } from './server.ts';
import { translator } from './texts.ts';
import { useScreen } from './use-screen.ts';

export function App(): VNode | null {
  const { screen, go, trouble, clearTrouble } = useScreen();
  const [dialog, setDialog] = useState<ComponentChild>();
  const [order, setOrder] = useState<Order>();
  const [sought, setSought] = useState<{ messageId: string }>();
  const { language = 'en' } = screen?.me ?? {};
  const t = useMemo(() => translator(language, screen?.texts ?? ''), [language, screen?.texts]);
  useEffect(() => document.documentElement.setAttribute('lang', language), [language]);
  if (!screen) return null;

  const page: Page = {
    screen,
    t,
    go({ messageId, ...to }) {
      setDialog(undefined);
      setSought(undefined);
      void go({ ...to, messageId }).then(() => messageId && setSought({ messageId }));
    },
    reach: (messageId) => void go({ messageId }),
    async act(act) {
      const outcome = await send(screen, act);
      if (act.verb !== 'suggest') await go(outcome.goTo ?? {});
      if (outcome.modal) page.show(<Modal modal={outcome.modal} />);
      return outcome;
    },
    // A new key each time, so that a dialog never inherits what was typed in the one before.
    show: (next) => setDialog(<Fragment key={Symbol()}>{next}</Fragment>),
    close: () => setDialog((open: ComponentChild) => (open === dialog ? undefined : open)),
    compose: setOrder,
  };
  const place = `${screen.me.id}/${screen.channel.id}`;

  return (
    <PageContext.Provider value={page}>
      <Sidebar />
      <main>
        <Header />
        <FailureNote failure={trouble} onClose={trouble?.detail ? clearTrouble : undefined} />
        {screen.channel.kind === 'forum' ? <Forum /> : <Log key={place} sought={sought} />}
        <Nudge />
        {screen.channel.kind !== 'forum' && <Composer key={`composer ${place}`} order={order} />}
      </main>
      {dialog}
    </PageContext.Provider>
  );
}
