import type { VNode } from 'preact';
import { AddChannel } from '../frame/add-channel.tsx';
import { Icon } from '../kit/icon.tsx';
import { PingBadge } from '../kit/notes.tsx';
import { usePage } from '../page.ts';

/** A forum's posts, newest first. */
export function Forum(): VNode {
  const { t, screen, go, show } = usePage();
  const { channel, channels, me } = screen;
  const posts = channels.filter(({ parentId }) => parentId === channel.id).reverse();
  return (
    <div class="scroller">
      <div class="column forum">
        <button type="button" class="button primary" onClick={() => show(<AddChannel kind="thread" />)}>
          <Icon name="plus" /> {t('new-post')}
        </button>
        {posts.length === 0 && <p class="beginning">{t('no-posts')}</p>}
        <div class="choices">
          {posts.map(({ id, name, messageCount, isArchived }) => (
            <button key={id} type="button" onClick={() => go({ channelId: id })}>
              <span>
                <b>{name}</b>{' '}
                <small>
                  {t('message-count', { count: messageCount })}
                  {isArchived && ` · ${t('archived')}`}
                </small>
              </span>
              <PingBadge count={me.pingedIn.filter((channelId) => channelId === id).length} />
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
