import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../page.ts';
import { IconButton } from './icon.tsx';

interface Props {
  title: string;
  /** A `form` holds typed text, so a stray tap outside does not close it. */
  kind?: 'sheet' | 'form' | 'drawer' | 'picture';
  children: ComponentChildren;
}

/** The browser's own dialog, which keeps the focus inside, closes on Escape, and then gives the focus back. */
export function Dialog({ title, kind = 'sheet', children }: Props): VNode {
  const { t, close } = usePage();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.form :is(input, textarea)')?.focus();
    dialog?.addEventListener('click', ({ target }) => target === dialog && kind !== 'form' && dialog.close());
    return () => dialog?.close();
  }, [kind]);
  return (
    <dialog ref={ref} class={`dialog-${kind}`} aria-labelledby={titleId} onClose={close}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton name="close" label={t('close')} onClick={close} />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
