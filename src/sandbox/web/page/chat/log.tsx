import { Fragment, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatTime } from '../formats.ts';
import { Icon } from '../kit/icon.tsx';
import { usePage } from '../page.ts';
import { Message } from './message.tsx';
import { useFollowing } from './use-following.ts';
import { Welcome } from './welcome.tsx';

/** A channel's messages, under a heading for each day. */
export function Log({ sought }: { sought: { messageId: string } | undefined }): VNode {
  const { t, screen } = usePage();
  const { messages, me, channel } = screen;
  const { scroller, isBehind, catchUp, letGo } = useFollowing(messages);
  useEffect(() => {
    const message = sought && document.getElementById(`message-${sought.messageId}`);
    if (!message) return;
    letGo();
    message.scrollIntoView({ block: 'start' });
    message.focus({ preventScroll: true });
    message.animate({ boxShadow: ['0 0 0 3px var(--brass)', '0 0 0 3px transparent'] }, 2500);
  }, [sought]);
  const days = messages.map(({ createdAt }) => formatTime(me.language, createdAt, 'D'));
  return (
    <div class="log">
      <div ref={scroller} class="scroller">
        <div class="column">
          <Beginning />
          <div role="log" aria-label={channel.name}>
            {messages.map((message, index) => (
              <Fragment key={message.id}>
                {days[index] !== days[index - 1] && <h2 class="day">{days[index]}</h2>}
                <Message message={message} />
              </Fragment>
            ))}
          </div>
        </div>
      </div>
      {isBehind && (
        <button type="button" class="button primary catch-up" onClick={catchUp}>
          {t('new-messages')} <Icon name="down" />
        </button>
      )}
    </div>
  );
}

function Beginning(): VNode {
  const { t, screen, reach } = usePage();
  const { earlierId, channel, channels } = screen;
  if (earlierId) {
    return (
      <button type="button" class="button earlier" onClick={() => reach(earlierId)}>
        {t('earlier')}
      </button>
    );
  }
  if (channel.id === channels.find(({ kind }) => kind === 'text')?.id) return <Welcome />;
  return <p class="beginning">{t(channel.kind === 'dm' ? 'beginning-dm' : 'beginning', { name: channel.name })}</p>;
}
