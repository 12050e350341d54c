import { useState, type ReactNode } from 'react';
import { SettingsScreen } from '../settings/SettingsScreen';
import { resetTable } from '../table/store';
import { TableScreen } from '../table/TableScreen';
import { useLeaving } from '../table/use-leaving';
import { useWebVisit, visitHost } from './web-visit';

export function GuestApp(): ReactNode {
  const { visit, connection } = useWebVisit();
  const [inSettings, setInSettings] = useState(false);
  const [guard, question] = useLeaving(connection, 'cannot-keep');

  function leave(): void {
    visit?.leave();
    resetTable(() => undefined);
  }

  const place = {
    connection,
    entrances: [],
    onLeave: (): void => guard(leave),
    onRejoin: visitHost,
    onSettings: (): void => setInSettings(true),
  };
  return (
    <>
      <TableScreen place={place} covered={inSettings} />
      {inSettings && <SettingsScreen onClose={() => setInSettings(false)} />}
      {question}
    </>
  );
}
