import type { ReactNode } from 'react';
import type { ListenFailure } from '../../shared/owner/api';
import { useAllStrings } from '../library/strings';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

interface ListenNoticeProps {
  readonly failure: ListenFailure | null;
  /** Missing where the port cannot change. */
  readonly onOtherPort?: () => void;
}

/** Why the doors did not open. */
export function ListenNotice({ failure, onOtherPort }: ListenNoticeProps): ReactNode {
  const { host, listenFailure } = useAllStrings();
  if (!failure) return null;
  const { code, port } = failure;
  const isAboutPort = code !== 'no-such-address' && code !== 'club-running';
  return (
    <Notice warning actions={isAboutPort && onOtherPort && <Button onClick={onOtherPort}>{host.otherPort}</Button>}>
      {listenFailure[code](port)} {code === 'port-in-use' && host.portAdvice}
    </Notice>
  );
}
