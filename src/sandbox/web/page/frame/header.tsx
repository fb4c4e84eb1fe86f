import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatTime } from '../formats.ts';
import { Icon, IconButton } from '../kit/icon.tsx';
import { PingBadge } from '../kit/notes.tsx';
import { usePage } from '../page.ts';
import { ClockDialog } from './clock.tsx';
import { Languages } from './languages.tsx';
import { Drawer } from './sidebar.tsx';
import { UserSwitch } from './users.tsx';

export function Header(): VNode {
  const { t, screen, show } = usePage();
  const { channel, channels, me, now } = screen;
  const parent = channel.kind === 'thread' ? channels.find(({ id }) => id === channel.parentId) : undefined;
  const time = formatTime(me.language, now, 'clock');
  useEffect(() => {
    document.title = `${me.name} · ${channel.name} · Longtable`;
  }, [me.name, channel.name]);
  return (
    <header class="top">
      <div class="opener">
        <IconButton name="bars" label={t('channels')} onClick={() => show(<Drawer />)} />
        <PingBadge count={me.pingedIn.length} />
      </div>
      <h1>
        <Icon name={channel.kind} />
        <span>{channel.name}</span>
        {parent && <small>{channel.isArchived ? t('archived') : parent.name}</small>}
      </h1>
      <UserSwitch />
      <div class="tools">
        <button type="button" class="clock" aria-label={`${t('clock')}: ${time}`} onClick={() => show(<ClockDialog />)}>
          <Icon name="clock" /> {time}
        </button>
        <IconButton name="globe" label={t('languages')} onClick={() => show(<Languages />)} />
      </div>
    </header>
  );
}
