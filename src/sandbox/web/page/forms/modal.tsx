import type { VNode } from 'preact';
import type { ModalView } from '../../protocol.ts';
import { RichText } from '../chat/rich-text.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { usePage } from '../page.ts';
import { Form } from './form.tsx';

/** A modal that the bot opened. */
export function Modal({ modal }: { modal: ModalView }): VNode {
  const { t, close } = usePage();
  return (
    <Dialog title={modal.title} kind="form">
      {modal.notes.length > 0 && <RichText text={modal.notes} />}
      <Form
        fields={modal.fields}
        submitLabel={t('submit')}
        actOf={(values) => ({ verb: 'fill', values })}
        onDone={close}
      />
    </Dialog>
  );
}
