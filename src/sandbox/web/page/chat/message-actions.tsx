import type { VNode } from 'preact';
import type { Act, Field, MessageView } from '../../protocol.ts';
import { Form } from '../forms/form.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { FailureNote } from '../kit/notes.tsx';
import { useAction, usePage } from '../page.ts';

/** A message's context menu: the bot's commands on it and on its author, then the client's own. */
export function MessageActions({ message }: { message: MessageView }): VNode {
  const { t, screen, show, close } = usePage();
  const { pending, failure, perform } = useAction();
  const { id: messageId, author, source } = message;
  const menus = screen.contextMenus.filter(({ on }) => on === 'message' || author.kind !== 'speaker');
  const finish = async (act: Act<File>): Promise<void> => {
    if (await perform(act)) close();
  };
  return (
    <Dialog title={t('message-by', { name: author.name })}>
      <div class="choices">
        {menus.map(({ name, label, on }) => (
          <button
            key={on + name}
            type="button"
            aria-busy={pending?.verb === 'menu' && pending.name === name}
            onClick={() => finish({ verb: 'menu', messageId, name, on })}
          >
            {label} <small>{on === 'user' ? `@${author.name}` : 'Longtable'}</small>
          </button>
        ))}
        {source !== undefined && (
          <button type="button" onClick={() => show(<EditMessage messageId={messageId} source={source} />)}>
            {t('edit')}
          </button>
        )}
        <button type="button" onClick={() => navigator.clipboard.writeText(message.url).finally(close)}>
          {t('copy-link')}
        </button>
        {message.mayDelete && (
          <button type="button" class="destructive" onClick={() => finish({ verb: 'delete', messageId })}>
            {t('delete')}
          </button>
        )}
      </div>
      <FailureNote failure={failure} />
    </Dialog>
  );
}

function EditMessage({ messageId, source }: { messageId: string; source: string }): VNode {
  const { t, screen, close } = usePage();
  const field: Field = {
    id: 'text',
    label: t('message'),
    description: '',
    required: true,
    kind: 'text',
    value: source,
    long: true,
    min: 1,
    max: screen.limits.characters,
  };
  return (
    <Dialog title={t('edit')} kind="form">
      <Form
        fields={[field]}
        submitLabel={t('save')}
        actOf={({ text }) => ({ verb: 'edit', messageId, text: String(text) })}
        onDone={close}
      />
    </Dialog>
  );
}
