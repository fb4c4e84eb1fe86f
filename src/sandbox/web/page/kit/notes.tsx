import type { VNode } from 'preact';
import type { Failure } from '../../protocol.ts';
import { usePage } from '../page.ts';
import { IconButton } from './icon.tsx';

export function FailureNote(props: { failure: Failure | undefined; onClose?: (() => void) | undefined }): VNode | null {
  const { t } = usePage();
  const { failure, onClose } = props;
  if (!failure) return null;
  return (
    <div class="failure" role="alert">
      <p>
        <strong>{t(`failed-${failure.reason}`)}</strong>
        {failure.detail && <small lang="en">{failure.detail}</small>}
      </p>
      {onClose && <IconButton name="close" label={t('close')} onClick={onClose} />}
    </div>
  );
}

export function PingBadge({ count }: { count: number }): VNode | null {
  const { t } = usePage();
  if (count === 0) return null;
  return (
    <span class="badge" role="img" aria-label={t('pings', { count })}>
      {count}
    </span>
  );
}
