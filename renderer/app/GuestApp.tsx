import { lazy, Suspense, useState, type ReactNode } from 'react';
import { GuideScreen } from '../guide/GuideScreen';
import { hasLiveGame, resetTable, useTableStore } from '../services/visit';
import { SettingsScreen } from '../settings/SettingsScreen';
import { TableScreen } from '../table/TableScreen';
import { useLeaving } from '../table/use-leaving';
import { Button } from '../ui/Button';
import { CodeField, isAboutCode } from '../ui/CodeField';
import { MessageScreen } from '../ui/MessageScreen';
import { useStrings } from '../ui/settings';
import { useCover } from './use-cover';
import { takeSeatOver, useWebVisit, visitAsAnother, visitHost, visitWithCode } from './web-visit';

// Most hosts are not clubs, and a phone's first load is kept small.
const ClubScreen = lazy(async () => ({ default: (await import('../hall/ClubScreen')).ClubScreen }));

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
  const { ending, guests } = useStrings();
  const { visit, connection } = useWebVisit();
  const Screen = useTableStore(({ view }) => view.club !== null) ? ClubScreen : TableScreen;
  const [cover, setCover, uncover] = useCover<'settings' | 'guide'>();
  const [guard, question] = useLeaving(connection, 'keeps-seat');
  if (connection.state === 'ended' && isAboutCode(connection.reason))
    return <CodeScreen message={ending[connection.reason]} />;
  if (connection.state === 'ended' && connection.reason === 'present') {
    const ways = (
      <>
        <Button onClick={visitAsAnother}>{guests.asAnother}</Button>
        <Button primary onClick={takeSeatOver}>
          {guests.takeOver}
        </Button>
      </>
    );
    return <MessageScreen actions={ways}>{ending.present}</MessageScreen>;
  }

  function leave(game: 'kept' | 'ended'): void {
    if (game === 'kept' && hasLiveGame()) return visit?.stepAway();
    visit?.leave();
    resetTable(() => undefined);
  }

  const place = {
    connection,
    entrances: [],
    onLeave: (): void => guard(leave),
    onRejoin: (): void => visitHost(),
    onSettings: (): void => setCover('settings'),
    onGuide: (): void => setCover('guide'),
  };
  return (
    <>
      <Suspense>
        <Screen place={place} covered={cover !== null} onUncover={uncover} />
      </Suspense>
      {cover === 'settings' && <SettingsScreen onClose={uncover} />}
      {cover === 'guide' && <GuideScreen onClose={uncover} />}
      {question}
    </>
  );
}
