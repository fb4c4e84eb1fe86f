import type { VNode } from 'preact';
import type { Field } from '../../protocol.ts';
import { Form } from '../forms/form.tsx';
import { Avatar } from '../kit/avatar.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon, IconButton } from '../kit/icon.tsx';
import { PingBadge } from '../kit/notes.tsx';
import { usePage } from '../page.ts';

export function UserSwitch(): VNode {
  const { t, screen, go, show } = usePage();
  return (
    <nav class="users" aria-label={t('play-as')}>
      <small class="you-are" aria-hidden="true">
        {t('play-as')}
      </small>
      {screen.people.map(({ id, name, pingedIn }) => (
        <button
          key={id}
          type="button"
          class="user"
          aria-pressed={id === screen.me.id}
          onClick={() => go({ userId: id })}
        >
          <Avatar name={name} />
          <span>{name}</span>
          <PingBadge count={pingedIn.length} />
        </button>
      ))}
      <IconButton name="plus" label={t('add-user')} onClick={() => show(<AddUser />)} />
    </nav>
  );
}

/** Says who has been pinged here and has not seen it, since a newcomer may wait for an opponent who is themselves. */
export function Nudge(): VNode {
  const { t, screen, go } = usePage();
  const isMyMove = screen.messages.findLast(({ isPrivate }) => !isPrivate)?.pingsMe;
  const awaited = isMyMove ? undefined : screen.people.find(({ pingedIn }) => pingedIn.includes(screen.channel.id));
  return (
    <div class="nudge" aria-live="polite">
      {awaited && (
        <button type="button" onClick={() => go({ userId: awaited.id })}>
          <Avatar name={awaited.name} />
          <span>
            {t('was-pinged', { name: awaited.name })} <b>{t('switch-to', { name: awaited.name })}</b>
          </span>
          <Icon name="next" />
        </button>
      )}
    </div>
  );
}

export function nameField(label: string, max: number): Field {
  return { id: 'name', label, description: '', required: true, kind: 'text', min: 1, max };
}

function AddUser(): VNode {
  const { t, close } = usePage();
  return (
    <Dialog title={t('add-user')}>
      <Form
        fields={[nameField(t('name'), 32)]}
        submitLabel={t('add')}
        actOf={({ name }) => ({ verb: 'addUser', name: String(name) })}
        onDone={close}
      />
    </Dialog>
  );
}
