// Parsed markdown becomes elements and text nodes. Nothing here, or anywhere in the page, is parsed as HTML.
import { type ComponentChild, type ComponentChildren, h, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Link, Rich } from '../../protocol.ts';
import { formatRelative, formatTime } from '../formats.ts';
import { type Page, usePage } from '../page.ts';

export function RichText({ text }: { text: Rich[] }): VNode {
  const page = usePage();
  return <div class="rich">{text.map((part) => rendered(page, part))}</div>;
}

function rendered(page: Page, part: Rich): ComponentChild {
  if (typeof part === 'string') return part;
  const children = 'children' in part ? part.children.map((child) => rendered(page, child)) : [];
  switch (part.kind) {
    case 'element':
      return h(part.tag, {}, children);
    case 'numbered':
      return <ol start={part.start}>{children}</ol>;
    case 'spoiler':
      return <Spoiler>{children}</Spoiler>;
    case 'link':
      return <Anchor link={part.link}>{children}</Anchor>;
    case 'mention':
      return <span class={part.isMe ? 'mention me' : 'mention'}>{part.name}</span>;
    case 'command':
      return (
        <button type="button" class="mention" onClick={() => page.compose({ command: part.name })}>
          {commandLabel(page, part.name)}
        </button>
      );
    case 'time':
      return <Time at={part.at} format={part.style} />;
  }
}

/** A command's name in the user's language. A context menu has no slash. */
export function commandLabel({ screen }: Page, name: string): string {
  const menu = screen.contextMenus.find((menu) => menu.name === name);
  return menu?.label ?? `/${screen.commands.find((command) => command.name === name)?.label ?? name}`;
}

export function Time({ at, format }: { at: number; format: string }): VNode {
  const { me, now } = usePage().screen;
  return (
    <time dateTime={new Date(at).toISOString()} title={formatTime(me.language, at, 'F')}>
      {format === 'R' ? formatRelative(me.language, at - now) : formatTime(me.language, at, format)}
    </time>
  );
}

export function Anchor({ link, look, children }: { link: Link; look?: string; children: ComponentChildren }): VNode {
  const { go, screen } = usePage();
  if ('url' in link) {
    return (
      <a class={look} href={link.url} title={link.url} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  }
  const follow = (event: Event): void => {
    event.preventDefault();
    go(link);
  };
  return (
    <a class={look ?? 'mention'} href={`#${screen.me.id}/${link.channelId}`} onClick={follow}>
      {children}
    </a>
  );
}

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const { t } = usePage();
  const [isShown, setShown] = useState(false);
  if (isShown) return <span class="spoiler">{children}</span>;
  return (
    <button type="button" class="spoiler" onClick={() => setShown(true)}>
      {t('spoiler')}
    </button>
  );
}
