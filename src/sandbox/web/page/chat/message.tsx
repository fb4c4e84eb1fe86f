import type { VNode } from 'preact';
import type { MessageView } from '../../protocol.ts';
import { Avatar, LOGO } from '../kit/avatar.tsx';
import { Icon, IconButton } from '../kit/icon.tsx';
import { FailureNote } from '../kit/notes.tsx';
import { useAction, usePage } from '../page.ts';
import { Blocks } from './blocks.tsx';
import { MessageActions } from './message-actions.tsx';
import { Anchor, commandLabel, Time } from './rich-text.tsx';

export function Message({ message }: { message: MessageView }): VNode {
  const page = usePage();
  const { t, show } = page;
  const action = useAction();
  const { id, author, answers, repliesTo, isPrivate, pingsMe } = message;
  const showActions = (): void => show(<MessageActions message={message} />);
  const onContextMenu = (event: MouseEvent): void => {
    // Links, pictures and selected text keep the browser's own menu.
    if ((event.target as Element).closest('a, img') || getSelection()?.toString()) return;
    event.preventDefault();
    showActions();
  };
  return (
    <article
      id={`message-${id}`}
      class={['message', isPrivate && 'private', pingsMe && 'pinged'].filter(Boolean).join(' ')}
      tabIndex={-1}
      onContextMenu={onContextMenu}
    >
      <Avatar name={author.name} portrait={author.kind === 'bot' ? LOGO : author.portrait} />
      <header>
        <b>{author.name}</b>
        {author.kind !== 'person' && <span class="tag">{t('bot')}</span>}
        <small>
          <Time at={message.createdAt} format="t" />
          {message.isEdited && ` · ${t('edited')}`}
        </small>
        {answers && <small>{t('used', { name: answers.user, command: commandLabel(page, answers.command) })}</small>}
        {repliesTo && <Anchor link={repliesTo}>{t('in-reply')}</Anchor>}
      </header>
      <IconButton name="more" label={t('message-actions')} onClick={showActions} />
      <div class="body">
        {message.isThinking && <p class="thinking">{t('thinking', { name: author.name })}</p>}
        <Blocks blocks={message.blocks} messageId={id} action={action} />
        <FailureNote failure={action.failure} onClose={action.clearFailure} />
        {isPrivate && (
          <footer>
            <Icon name="eye" />
            <span>{t('only-you')}</span>
            <button type="button" onClick={() => action.perform({ verb: 'dismiss', messageId: id })}>
              {t('dismiss')}
            </button>
          </footer>
        )}
      </div>
    </article>
  );
}
