import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CommandView, Values } from '../../protocol.ts';
import { IconButton } from '../kit/icon.tsx';
import { usePage } from '../page.ts';
import { Form } from './form.tsx';

interface Props {
  command: CommandView;
  given: Values<File> | undefined;
  onClose(): void;
}

/** Takes the composer's place while a command's options are filled in. */
export function CommandForm({ command, given, onClose }: Props): VNode {
  const { t, act } = usePage();
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => ref.current?.querySelector<HTMLElement>('.form :is(input, button)')?.focus(), []);
  return (
    <section
      ref={ref}
      class="command"
      aria-label={`/${command.label}`}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header>
        <p>
          <b>/{command.label}</b> <small>{command.description}</small>
        </p>
        <IconButton name="close" label={t('cancel')} onClick={onClose} />
      </header>
      <Form
        fields={command.fields}
        given={given}
        submitLabel={t('send')}
        actOf={(values) => ({ verb: 'run', command: command.name, values })}
        suggest={(values) => act({ verb: 'suggest', command: command.name, values })}
        onDone={onClose}
      />
    </section>
  );
}
