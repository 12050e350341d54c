import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { ListenFailure } from '../../shared/owner/api';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';

interface ListenNoticeProps {
  readonly failure: ListenFailure | null;
  /** Missing where the port cannot change. */
  readonly onOtherPort?: () => void;
}

/** Why the doors did not open. */
export function ListenNotice({ failure, onOtherPort }: ListenNoticeProps): ReactNode {
  const { host, listenFailure } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  if (!failure) return null;
  const { code, port } = failure;
  const isAboutPort = code !== 'no-such-address' && code !== 'club-running';
  return (
    <Notice warning actions={isAboutPort && onOtherPort && <Button onClick={onOtherPort}>{host.otherPort}</Button>}>
      {listenFailure[code](port)} {code === 'port-in-use' && host.portAdvice}
    </Notice>
  );
}
