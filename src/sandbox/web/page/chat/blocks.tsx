import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Block, ButtonView, Picture } from '../../protocol.ts';
import { formatSize } from '../formats.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { defaultsOf, Select } from '../kit/select.tsx';
import { type Action, usePage } from '../page.ts';
import { Anchor, RichText } from './rich-text.tsx';

interface Owner {
  messageId: string;
  action: Action;
}

/** Blocks and buttons are told apart by their place, so that an edit keeps the focus, and a picture until the next loads. */
export function Blocks({ blocks, ...owner }: Owner & { blocks: Block[] }): VNode {
  return (
    <div class="blocks">
      {blocks.map((block, place) => (
        <Part key={place} block={block} {...owner} />
      ))}
    </div>
  );
}

function Part({ block, ...owner }: Owner & { block: Block }): VNode {
  const { me } = usePage().screen;
  switch (block.kind) {
    case 'text':
      return <RichText text={block.text} />;
    case 'pictures':
      return (
        <div class="pictures">
          {block.pictures.map((picture, place) => (
            <Thumbnail key={place} {...picture} />
          ))}
        </div>
      );
    case 'file':
      return (
        <a class="file" href={block.url} download={block.name}>
          <Icon name="file" />
          <span>
            <b>{block.name}</b> <small>{formatSize(me.language, block.size)}</small>
          </span>
        </a>
      );
    case 'buttons':
      return (
        <div class="buttons">
          {block.buttons.map((button, place) => (
            <Button key={place} button={button} {...owner} />
          ))}
        </div>
      );
    case 'menu':
      return <MessageMenu menu={block} {...owner} />;
    case 'card':
      return (
        <div class="card" style={{ borderInlineStartColor: block.colour }}>
          <Blocks blocks={block.blocks} {...owner} />
        </div>
      );
    case 'section':
      return (
        <div class="section">
          <Blocks blocks={block.blocks} {...owner} />
          <Part block={block.aside} {...owner} />
        </div>
      );
    case 'facts':
      return (
        <dl class="facts">
          {block.facts.map(({ name, value, inline }, place) => (
            <div key={place} class={inline ? 'inline' : undefined}>
              <dt>
                <RichText text={name} />
              </dt>
              <dd>
                <RichText text={value} />
              </dd>
            </div>
          ))}
        </dl>
      );
    case 'divider':
      return <hr />;
  }
}

function isAwaited({ pending }: Action, id: string): boolean {
  return pending !== undefined && 'id' in pending && pending.id === id;
}

function Button({ button, messageId, action }: Owner & { button: ButtonView }): VNode {
  const { id, label, style, disabled, link } = button;
  if (link && !disabled) {
    return (
      <Anchor link={link} look="button">
        {label} <Icon name="next" />
      </Anchor>
    );
  }
  return (
    <button
      type="button"
      class={`button ${style}`}
      disabled={disabled || !id}
      aria-busy={isAwaited(action, id)}
      onClick={() => action.perform({ verb: 'press', messageId, id })}
    >
      {label}
    </button>
  );
}

function MessageMenu({ menu, messageId, action }: Owner & { menu: Block & { kind: 'menu' } }): VNode {
  const { t } = usePage();
  const { id, options, placeholder, disabled } = menu;
  const [draft, setDraft] = useState<string[]>();
  const pick = async (values: string[]): Promise<void> => {
    await action.perform({ verb: 'pick', messageId, id, values });
    setDraft(undefined);
  };
  return (
    <Select
      menu={menu}
      label={placeholder || t('choose')}
      picked={draft?.filter((value) => options.some((option) => option.value === value)) ?? defaultsOf(menu)}
      onChange={setDraft}
      onDone={pick}
      disabled={disabled}
      isBusy={isAwaited(action, id)}
    />
  );
}

function Thumbnail({ url, alt }: Picture): VNode {
  const { t, show } = usePage();
  if (!url) return <small class="file">{t('picture-elsewhere', { alt })}</small>;
  return (
    <button type="button" class="picture" title={t('enlarge')} onClick={() => show(<Enlarged url={url} alt={alt} />)}>
      <img src={url} alt={alt} />
    </button>
  );
}

function Enlarged({ url, alt }: Picture): VNode {
  const { t } = usePage();
  const [isZoomed, setZoomed] = useState(false);
  return (
    <Dialog title={t('picture')} kind="picture">
      <button
        type="button"
        class="zoom"
        aria-label={t('zoom')}
        aria-pressed={isZoomed}
        onClick={() => setZoomed(!isZoomed)}
      >
        <img src={url} alt="" />
      </button>
      <p class="alt">{alt}</p>
    </Dialog>
  );
}
