import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CommandView, Option } from '../../protocol.ts';
import { Icon, IconButton } from '../kit/icon.tsx';
import { Listbox, useCloseOutside, useList } from '../kit/listbox.tsx';
import { FailureNote } from '../kit/notes.tsx';
import { type Order, usePage } from '../page.ts';
import { uploadLimits } from './checks.ts';
import { CommandForm } from './command-form.tsx';
import { commandsLike, readLine } from './command-line.ts';
import { FileChips, FilePicker } from './files.tsx';
import { type Draft, useDraft } from './use-draft.ts';

export function Composer({ order }: { order: Order | undefined }): VNode {
  const { screen, compose } = usePage();
  const draft = useDraft();
  const [isBack, setBack] = useState(false);
  useEffect(() => {
    if (!order) return;
    compose(undefined);
    draft.ask(order.command, `/${order.command}`);
  }, [order]);
  const command = screen.commands.find(({ name }) => name === draft.asking?.name);
  const close = (): void => {
    setBack(true);
    draft.change({ asking: undefined });
  };
  return (
    <div class="composer">
      {command ? (
        <CommandForm key={draft.asking} command={command} given={draft.asking?.given} onClose={close} />
      ) : (
        <Line draft={draft} takesFocus={isBack} />
      )}
    </div>
  );
}

/** The box to type in, under the commands that fit what it holds. */
function Line({ draft, takesFocus }: { draft: Draft; takesFocus: boolean }): VNode {
  const { t, screen } = usePage();
  const { text, files, change } = draft;
  const box = useRef<HTMLTextAreaElement>(null);
  const [listing, setListing] = useState<'typed' | 'all'>();
  const ref = useCloseOutside(() => setListing(undefined));
  useLayoutEffect(() => {
    if (takesFocus) focusUnlessTouch(box.current);
  }, [takesFocus]);

  const isCommand = text.startsWith('/');
  const typed = listing && isCommand ? commandsLike(screen.commands, text) : [];
  const commands = listing === 'all' ? screen.commands : typed;
  // Enter sends a line that names its command in full, and otherwise picks from the list.
  const isWhole = isCommand && readLine(screen.commands, text) !== undefined;
  const pick = ({ value }: Option): void => draft.ask(value, isCommand ? text : '');
  const list = useList(commands.map(optionOf), pick, () => setListing(undefined), isWhole ? -1 : 0);
  const submit = (event: Event): void => {
    event.preventDefault();
    setListing(undefined);
    void draft.send(text);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!list.handleKey(event) && event.key === 'Enter' && !event.shiftKey && !event.isComposing) submit(event);
  };
  const listAll = (): void => {
    setListing(listing === 'all' ? undefined : 'all');
    focusUnlessTouch(box.current);
  };
  const attach = (more: File[]): void => change({ files: [...files, ...more] });

  return (
    <div ref={ref}>
      {commands.length > 0 && <Listbox list={list} label={t('commands')} />}
      <FailureNote failure={draft.failure} onClose={draft.clearFailure} />
      {draft.problem && (
        <p class="problem" role="alert">
          {draft.problem}
        </p>
      )}
      <FileChips files={files} onChange={(files) => change({ files })} />
      <form class="line" onSubmit={submit}>
        <FilePicker label={t('attach', uploadLimits(screen))} look="icon-button" multiple onPick={attach}>
          <Icon name="plus" />
        </FilePicker>
        <IconButton name="slash" label={t('commands')} onClick={listAll} />
        <textarea
          {...list.aria}
          aria-autocomplete="list"
          ref={box}
          rows={1}
          enterkeyhint="send"
          aria-label={t('write-as', { name: screen.me.name })}
          placeholder={t('write-hint')}
          value={text}
          onKeyDown={onKeyDown}
          onPaste={({ clipboardData }) => attach([...(clipboardData?.files ?? [])])}
          onInput={({ currentTarget }) => {
            setListing('typed');
            change({ text: currentTarget.value });
          }}
        />
        <button type="submit" class="icon-button send" aria-label={t('send')} aria-busy={draft.pending !== undefined}>
          <Icon name="send" />
        </button>
      </form>
    </div>
  );
}

function optionOf({ name, label, description }: CommandView): Option {
  return { value: name, label: `/${label}`, description };
}

/** On a phone, the keyboard would come up over what there is to read. */
function focusUnlessTouch(box: HTMLElement | null): void {
  if (!matchMedia('(pointer: coarse)').matches) box?.focus();
}
