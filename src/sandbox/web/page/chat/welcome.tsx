import type { VNode } from 'preact';
import type { StarterView } from '../../protocol.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { FailureNote } from '../kit/notes.tsx';
import { useAction, usePage } from '../page.ts';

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
  const { t, screen, close } = usePage();
  const { pending, failure, perform } = useAction();
  const button = ({ id, isSystem, label, command }: StarterView): VNode => (
    <button
      key={id}
      type="button"
      aria-busy={pending?.verb === 'try' && pending.id === id}
      onClick={async () => (await perform({ verb: 'try', id })) && close()}
    >
      <span>
        <b>{label}</b> <small>{command}</small>
      </span>
      {isSystem && <Icon name="next" />}
    </button>
  );
  return (
    <>
      <div class="choices">{screen.starters.filter(({ isSystem }) => isSystem).map(button)}</div>
      <div class="choices paired">{screen.starters.filter(({ isSystem }) => !isSystem).map(button)}</div>
      <FailureNote failure={failure} />
      <p class="both-sides">
        <strong>{t('both-sides')}</strong> {t('both-sides-how', { name: screen.me.name })}
      </p>
    </>
  );
}
