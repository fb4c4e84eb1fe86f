import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHANNEL_KINDS, type ChannelView, type Field, type NewChannel, type Option } from '../../protocol.ts';
import { Form } from '../forms/form.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Segments } from '../kit/segments.tsx';
import { type Page, usePage } from '../page.ts';
import { nameField } from './users.tsx';

type Kind = NewChannel['kind'];

const PARENT_KINDS: Record<Kind, ChannelView['kind'][]> = {
  text: ['category'],
  forum: ['category'],
  thread: ['text', 'forum'],
  category: [],
};

export function AddChannel(props: { kind: Kind }): VNode {
  const page = usePage();
  const { t, close } = page;
  const [kind, setKind] = useState(props.kind);
  return (
    <Dialog title={t('add-channel')}>
      <Segments
        legend={t('kind')}
        options={CHANNEL_KINDS.map((value) => ({ value, label: t(`kind-${value}`) }))}
        value={kind}
        onChange={(value) => setKind(value as Kind)}
      />
      <Form
        fields={fieldsFor(page, kind)}
        submitLabel={t('add')}
        actOf={({ name, readers = [], [`${kind}-parent`]: parent }) => ({
          verb: 'addChannel',
          kind,
          name: String(name),
          parentId: parent?.[0]?.toString(),
          readerIds: readers.map(String),
        })}
        onDone={close}
      />
    </Dialog>
  );
}

function fieldsFor({ t, screen }: Page, kind: Kind): Field[] {
  const { channel, channels, people } = screen;
  const isThread = kind === 'thread';
  const parents = channels
    .filter((one) => PARENT_KINDS[kind].includes(one.kind))
    .map(({ id, name }) => ({ value: id, label: name, default: id === channel.id || id === channel.parentId }));
  const readers = people.map(({ id, name }) => ({ value: id, label: `@${name}` }));
  const menu = (id: string, label: string, options: Option[], max: number): Field & { kind: 'menu' } => {
    return { id, label, description: '', required: false, kind: 'menu', placeholder: '', options, min: 0, max };
  };
  return [
    nameField(t('title'), 100),
    ...(parents.length ? [{ ...menu(`${kind}-parent`, t('inside'), parents, 1), required: isThread }] : []),
    {
      ...menu('readers', t('readers'), readers, readers.length),
      description: t('readers-about'),
      placeholder: t('everyone'),
    },
  ];
}
