import type { VNode } from 'preact';
import type { ChannelView } from '../../protocol.ts';
import { ThingsToTry } from '../chat/welcome.tsx';
import { Avatar, LOGO } from '../kit/avatar.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { PingBadge } from '../kit/notes.tsx';
import { usePage } from '../page.ts';
import { AddChannel } from './add-channel.tsx';

/** On a wide screen. A narrow one has the same list in the `Drawer`. */
export function Sidebar(): VNode {
  const { t } = usePage();
  return (
    <aside class="sidebar">
      <header>
        <Avatar name="Longtable" portrait={LOGO} />
        <p>
          <b>Longtable</b> <small>{t('tagline')}</small>
        </p>
      </header>
      <Places />
    </aside>
  );
}

export function Drawer(): VNode {
  return (
    <Dialog title="Longtable" kind="drawer">
      <Places />
    </Dialog>
  );
}

function Places(): VNode {
  const { t, screen, show } = usePage();
  const { channels, channel } = screen;
  const tops = channels.filter(({ parentId }) => !channels.some(({ id }) => id === parentId));
  const ofKinds = (...kinds: ChannelView['kind'][]): ChannelView[] => tops.filter(({ kind }) => kinds.includes(kind));
  return (
    <nav class="places" aria-label={t('channels')}>
      <h2>{t('channels')}</h2>
      <Tree channels={[...ofKinds('text', 'forum', 'thread'), ...ofKinds('category')]} />
      <button type="button" class="place" onClick={() => show(<AddChannel kind="text" />)}>
        <Icon name="plus" /> {t('add-channel')}
      </button>
      <h2>{t('direct-messages')}</h2>
      <Tree channels={ofKinds('dm')} />
      {channel.kind !== 'forum' && screen.starters.length > 0 && (
        <button type="button" class="place try" onClick={() => show(<ThingsToTry />)}>
          <Icon name="spark" /> {t('things-to-try')}
        </button>
      )}
    </nav>
  );
}

function Tree({ channels }: { channels: ChannelView[] }): VNode | null {
  const { screen } = usePage();
  if (channels.length === 0) return null;
  return (
    <ul>
      {channels.map((channel) => (
        <li key={channel.id} class={`of-${channel.kind}`}>
          {channel.kind === 'category' ? <h3>{channel.name}</h3> : <Place channel={channel} />}
          <Tree channels={screen.channels.filter(({ parentId }) => parentId === channel.id)} />
        </li>
      ))}
    </ul>
  );
}

function Place({ channel }: { channel: ChannelView }): VNode {
  const { t, screen, go } = usePage();
  const { id, name, kind, isPrivate, isArchived, isUnread } = channel;
  const pings = screen.me.pingedIn.filter((channelId) => channelId === id).length;
  return (
    <button type="button" class="place" aria-current={id === screen.channel.id} onClick={() => go({ channelId: id })}>
      <Icon name={kind} />
      <span class="name">{name}</span>
      {isArchived && <small>{t('archived')}</small>}
      {isPrivate && (
        <span role="img" aria-label={t('private')}>
          <Icon name="lock" />
        </span>
      )}
      {isUnread && pings === 0 && <span class="dot" role="img" aria-label={t('unread')} />}
      <PingBadge count={pings} />
    </button>
  );
}
