import { useState, type ReactNode } from 'react';
import { GuideScreen } from '../guide/GuideScreen';
import { SettingsScreen } from '../settings/SettingsScreen';
import { useStrings } from '../settings/store';
import { resetTable } from '../table/store';
import { TableScreen } from '../table/TableScreen';
import { useLeaving } from '../table/use-leaving';
import { Button } from '../ui/Button';
import { CodeField, isAboutCode } from '../ui/CodeField';
import { MessageScreen } from '../ui/MessageScreen';
import { takeSeatOver, useWebVisit, visitHost, visitWithCode } from './web-visit';

function CodeScreen({ message }: { readonly message: string }): ReactNode {
  const { join } = useStrings();
  const [code, setCode] = useState('');
  const form = (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        visitWithCode(code);
      }}
    >
      <CodeField code={code} onText={setCode} />
      <Button primary>{join.action}</Button>
    </form>
  );
  return <MessageScreen actions={form}>{message}</MessageScreen>;
}

export function GuestApp(): ReactNode {
  const { ending } = useStrings();
  const { visit, connection, isSeatedElsewhere } = useWebVisit();
  const [cover, setCover] = useState<'settings' | 'guide' | null>(null);
  const [guard, question] = useLeaving(connection, 'cannot-keep');
  if (connection.state === 'ended' && isAboutCode(connection.reason))
    return <CodeScreen message={ending[connection.reason]} />;

  function leave(): void {
    visit?.leave();
    resetTable(() => undefined);
  }

  const place = {
    connection,
    entrances: [],
    onLeave: (): void => guard(leave),
    onRejoin: visitHost,
    onTakeOver: isSeatedElsewhere ? takeSeatOver : undefined,
    onSettings: (): void => setCover('settings'),
    onGuide: (): void => setCover('guide'),
  };
  return (
    <>
      <TableScreen place={place} covered={cover !== null} />
      {cover === 'settings' && <SettingsScreen onClose={() => setCover(null)} />}
      {cover === 'guide' && <GuideScreen onClose={() => setCover(null)} />}
      {question}
    </>
  );
}
