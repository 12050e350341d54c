import { useMemo, useState, type ReactNode } from 'react';
import { LANGUAGES } from '../../shared/owner/settings';
import { DEFAULT_TERMS } from '../../shared/table/terms';
import { GuideScreen } from '../guide/GuideScreen';
import { HomeScreen } from '../home/HomeScreen';
import { HostScreen } from '../home/HostScreen';
import { Invitation } from '../home/Invitation';
import { JoinScreen } from '../home/JoinScreen';
import { OwnerContext, useOwner, type OwnerAccess } from '../home/owner';
import { TermsScreen } from '../home/TermsScreen';
import { loadLanguage } from '../settings/language';
import { SettingsScreen } from '../settings/SettingsScreen';
import { toggleSound, useStrings } from '../settings/store';
import { TableScreen } from '../table/TableScreen';
import { useLeaving } from '../table/use-leaving';
import { Button } from '../ui/Button';
import { useCommands } from '../ui/commands';
import { MessageScreen } from '../ui/MessageScreen';
import { Notice } from '../ui/Notice';
import type { OwnerChannel } from './owner-channel';
import { connectOwner, useOwnerStore } from './owner-store';

type Screen = 'home' | 'host' | 'join';

function Problems(): ReactNode {
  const { problem, common } = useStrings();
  const { api, state } = useOwner();
  if (state.problems.length === 0) return null;
  return (
    <div className="problems">
      <Notice warning actions={<Button onClick={() => void api.dismissProblems()}>{common.close}</Button>}>
        {state.problems.map(({ code, path }) => (
          <p key={code + path}>{problem[code](path)}</p>
        ))}
      </Notice>
    </div>
  );
}

function Screens(): ReactNode {
  const { api, state } = useOwner();
  const { session, joining } = state;
  const [screen, setScreen] = useState<Screen>('home');
  const [cover, setCover] = useState<'settings' | 'guide' | 'terms' | null>(null);
  const [movedGameId, setMovedGameId] = useState<string>();
  const [guard, question] = useLeaving(session?.connection, session?.joinedAddress ? 'keeps-seat' : 'keeps-table');

  // Joining can also begin from a recent host or the command line, and cancelling it should stay on its screen.
  if (joining && screen !== 'join') setScreen('join');
  // Leaving a table leads home, whichever screen led to it.
  if (session && screen !== 'home') setScreen('home');

  function go(next: Screen, andThen?: () => Promise<void>): void {
    guard((game) => {
      void api
        .leave(game)
        .then(andThen)
        .then(() => setScreen(next));
      setCover(null);
      setMovedGameId(undefined);
    });
  }
  const goHome = (): void => go('home');

  function findHost(gameId: string): void {
    setMovedGameId(gameId);
    void api.leave('kept').then(() => setScreen('join'));
  }

  useCommands({
    home: goHome,
    host: () => go('host'),
    join: () => go('join'),
    'play-here': () => go('home', () => api.playHere(DEFAULT_TERMS)),
    settings: () => setCover('settings'),
    help: () => setCover('guide'),
    mute: toggleSound,
    quit: () => guard(() => void api.quit(), 'quit'),
  });

  const away = {
    home: <HomeScreen />,
    host: <HostScreen onBack={goHome} />,
    join: <JoinScreen gameId={movedGameId} onBack={goHome} />,
  };
  const address = session?.joinedAddress;
  const place = session && {
    connection: session.connection,
    entrances: session.entrances,
    invitation: <Invitation entrances={session.entrances} code={session.code} />,
    onLeave: goHome,
    onHome: goHome,
    onRejoin: address ? (): void => void api.join({ address, code: session.code }) : undefined,
    onSettings: (): void => setCover('settings'),
    onGuide: (): void => setCover('guide'),
    onAdjourn: (): void => void api.leave('kept'),
    onHostMoved: address ? findHost : undefined,
    onChangeTerms: !address && session.entrances.length === 0 ? (): void => setCover('terms') : undefined,
  };
  return (
    <>
      {place && <TableScreen place={place} covered={cover !== null} onUncover={() => setCover(null)} />}
      {cover === 'settings' && <SettingsScreen canBeShared onClose={() => setCover(null)} />}
      {cover === 'guide' && <GuideScreen onClose={() => setCover(null)} />}
      {cover === 'terms' && <TermsScreen onClose={() => setCover(null)} />}
      {!cover && !place && away[screen]}
      <Problems />
      {question}
    </>
  );
}

function OwnerApp({ api }: Pick<OwnerAccess, 'api'>): ReactNode {
  const { common } = useStrings();
  const { state } = useOwnerStore();
  const access = useMemo(() => (state && state !== 'lost' ? { api, state } : null), [api, state]);
  if (state === 'lost') return <MessageScreen>{common.stopped}</MessageScreen>;
  return (
    access && (
      <OwnerContext value={access}>
        <Screens />
      </OwnerContext>
    )
  );
}

export async function startOwnerApp(channel: OwnerChannel): Promise<ReactNode> {
  // Main has yet to say which is wanted, and they are on this machine.
  await Promise.all(LANGUAGES.map(loadLanguage));
  return <OwnerApp api={connectOwner(channel)} />;
}
