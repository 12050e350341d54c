// Calling the organiser, from the hall or from a table.
import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { sendRequest, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';

function useWantsHelp(): boolean {
  return useTableStore(({ view }) => view.club?.place.wantsHelp ?? false);
}

export function HelpButton(): ReactNode {
  const text = useStrings(HALL_STRINGS).hall;
  const wantsHelp = useWantsHelp();
  return (
    <Tool
      icon={Hand}
      word={text.help}
      label={text.callHelp}
      pressed={wantsHelp}
      onClick={() => sendRequest({ kind: 'help', isWanted: !wantsHelp })}
    />
  );
}

export function HelpNotice(): ReactNode {
  const { common } = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const cancel = <Button onClick={() => sendRequest({ kind: 'help', isWanted: false })}>{common.cancel}</Button>;
  return useWantsHelp() && <Notice actions={cancel}>{text.helpCalled}</Notice>;
}
