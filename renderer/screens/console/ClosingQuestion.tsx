import type { ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { stopAsking, useLeaving } from '../../services/leaving';
import { Confirm } from '../../ui/Confirm';
import { useStrings } from '../../ui/settings';

/** Put before anything that would close the club on its guests. */
export function ClosingQuestion(): ReactNode {
  const { console: text } = useStrings(CONSOLE_STRINGS);
  const leaving = useLeaving();
  return (
    leaving?.what === 'club' && (
      <Confirm
        title={text.hosting.close}
        body={text.hosting.closeBody}
        action={text.hosting.close}
        onConfirm={() => leaving.proceed('kept')}
        onClose={stopAsking}
      />
    )
  );
}
