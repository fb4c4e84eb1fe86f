import type { VNode } from 'preact';
import { Dialog } from '../kit/dialog.tsx';
import { FailureNote } from '../kit/notes.tsx';
import { Segments } from '../kit/segments.tsx';
import { useAction, usePage } from '../page.ts';

export function Languages(): VNode {
  const { t, screen } = usePage();
  const { failure, perform } = useAction();
  const rows = [
    ...screen.people.map(({ id, name, language }) => ({ userId: id, name, language })),
    { userId: undefined, name: t('server'), language: screen.serverLanguage },
  ];
  const isShared = rows.every(({ language }) => language === screen.serverLanguage);
  return (
    <Dialog title={t('languages')}>
      <Segments
        legend={t('whole-table')}
        options={screen.languages}
        value={isShared ? screen.serverLanguage : ''}
        onChange={(language) => perform({ verb: 'allSpeak', language })}
      />
      <small>{t('languages-about')}</small>
      {rows.map(({ userId, name, language }) => (
        <Segments
          key={userId ?? 'server'}
          legend={name}
          options={screen.languages}
          value={language}
          onChange={(language) => perform({ verb: 'speak', userId, language })}
        />
      ))}
      <FailureNote failure={failure} />
    </Dialog>
  );
}
