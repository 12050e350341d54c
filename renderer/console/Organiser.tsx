// The parts of the console that also appear in the hall, on the wall and at the organiser's own table.
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ConsoleState } from '../../shared/owner/club';
import type { Organiser } from '../hall/organiser';
import { personName, tableName, useHallStrings } from '../hall/strings';
import { openCover } from '../home/covers';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';
import { useOrders } from './orders';
import { useConsoleStrings } from './strings';

export function PauseAll({ club: { tables } }: { readonly club: ConsoleState }): ReactNode {
  const { floor } = useConsoleStrings();
  const order = useOrders();
  const live = tables.filter(({ isPlaying }) => isPlaying);
  const button = (isOn: boolean): ReactNode =>
    live.some(({ pause }) => (pause === 'organiser') !== isOn) && (
      <Button primary={!isOn} onClick={() => order({ kind: 'pause', table: null, isOn })}>
        {isOn ? floor.pauseAll : floor.resumeAll}
      </Button>
    );
  return (
    <>
      {button(true)}
      {button(false)}
    </>
  );
}

export function Calls({ club: { calls, tables } }: { readonly club: ConsoleState }): ReactNode {
  const { terms } = useStrings();
  const { floor } = useConsoleStrings();
  const hall = useHallStrings();
  const order = useOrders();
  return calls.map((guest) => {
    const table = tables.find(({ id }) => id === guest.table);
    const call = floor.wantsHelp(personName(hall, guest));
    const done = <Button onClick={() => order({ kind: 'helped', guest: guest.id })}>{floor.helped}</Button>;
    return (
      <Notice key={guest.id} warning actions={done}>
        {table ? terms.labelled(tableName(hall, table.number, table.isEvent), call) : call}
      </Notice>
    );
  });
}

export function useOrganiser(club: ConsoleState | null): Organiser | undefined {
  const text = useConsoleStrings();
  if (!club) return undefined;
  const open = (): void => openCover('console');
  return {
    button: (
      <Button primary onClick={open}>
        {text.title}
      </Button>
    ),
    tool: <IconButton icon={ClipboardList} label={text.title} onClick={open} />,
    pauseAll: <PauseAll club={club} />,
    calls: <Calls club={club} />,
    leaveLabel: text.hosting.close,
  };
}
