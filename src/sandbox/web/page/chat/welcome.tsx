import type { VNode } from 'preact';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { usePage } from '../page.ts';

export function Welcome(): VNode {
  const { t } = usePage();
  return (
    <section class="welcome">
      <h2>{t('welcome')}</h2>
      <p>{t('welcome-about')}</p>
      <Starters />
    </section>
  );
}

export function ThingsToTry(): VNode {
  const { t } = usePage();
  return (
    <Dialog title={t('things-to-try')}>
      <Starters />
    </Dialog>
  );
}

function Starters(): VNode {
  const { t, screen, compose, close } = usePage();
  const start = (line: string): void => {
    close();
    compose({ line, sends: true });
  };
  return (
    <>
      <div class="choices">
        {screen.starters.map(({ label, line }) => (
          <button key={line} type="button" onClick={() => start(line)}>
            <span>
              <b>{label}</b> <small>{line}</small>
            </span>
            <Icon name="next" />
          </button>
        ))}
      </div>
      <p class="both-sides">
        <strong>{t('both-sides')}</strong> {t('both-sides-how', { name: screen.me.name })}
      </p>
    </>
  );
}
