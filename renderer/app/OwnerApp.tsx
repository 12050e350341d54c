import { Activity, useMemo, useState, type ReactNode } from 'react';
import type { TableView } from '../../shared/rooms/game/state';
import { DEFAULT_TERMS, type Terms } from '../../shared/rooms/game/terms';
import type { Game } from '../../shared/rules/game';
import type { Move } from '../../shared/rules/position';
import { useOrganiser } from '../console/Organiser';
import { useClosing } from '../console/use-closing';
import { describeNoAnswer, requestFor } from '../engine/thinking';
import { GuideScreen } from '../guide/GuideScreen';
import { ComputerScreen } from '../home/ComputerScreen';
import { closeCover, closeCovers, isDetour, openCover, useOpenCovers } from '../home/covers';
import { HomeScreen } from '../home/HomeScreen';
import { HostScreen } from '../home/HostScreen';
import { Invitation } from '../home/Invitation';
import { JoinScreen } from '../home/JoinScreen';
import { OwnerContext, useOwner, type OwnerAccess } from '../home/owner';
import { TermsScreen } from '../home/TermsScreen';
import { Intake } from '../library/Intake';
import { inBackground } from '../library/store';
import { useAllStrings } from '../library/strings';
import { useTableStore } from '../services/visit';
import { SettingsScreen } from '../settings/SettingsScreen';
import { pgnOfTable } from '../table/download';
import { TableScreen } from '../table/TableScreen';
import { useLeaving } from '../table/use-leaving';
import { nearSide } from '../table/words';
import { useCommands } from '../ui/commands';
import { MessageScreen } from '../ui/MessageScreen';
import { toggleSound, useStrings } from '../ui/settings';
import { chooseFiles, importFiles, takeText, useLater } from './later';
import type { OwnerChannel } from './owner-channel';
import { connectOwner, useOwnerStore } from './owner-store';
import { EngineTrouble, Problems, SilentHost, SoughtGame, useUnsavedQuestion } from './Troubles';

type Screen = 'home' | 'host' | 'computer' | 'join';

const HINT_MS = 1000;

function Screens(): ReactNode {
  const { api, state } = useOwner();
  const { session, joining } = state;
  const [screen, setScreen] = useState<Screen>('home');
  const openCovers = useOpenCovers();
  const cover = openCovers.at(-1);
  const later = useLater();
  const strings = useAllStrings();
  const [firstTerms, setFirstTerms] = useState(DEFAULT_TERMS);
  const [movedGameId, setMovedGameId] = useState<string>();
  const leaving = useLeaving(session?.connection, session?.joinedAddress ? 'keeps-seat' : 'keeps-table');
  const closing = useClosing(state.console);
  const [guard, question] = state.console ? closing : leaving;
  const [guardUnsaved, unsavedQuestion] = useUnsavedQuestion();
  const organiser = useOrganiser(state.console);
  const isInClub = useTableStore(({ view }) => view.club !== null);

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
      closeCovers();
      setMovedGameId(undefined);
    });
  }
  const goHome = (): void => go('home');
  const playHere = (terms: Terms): void => go('home', () => api.playHere(terms));

  function quit(game: 'kept' | 'ended'): void {
    if (game === 'ended') void api.leave(game);
    void api.quit();
  }

  function setUp(next: 'host' | 'computer', terms = DEFAULT_TERMS): void {
    setFirstTerms(terms);
    go(next);
  }

  async function hintFor({ start, plies }: Game): Promise<Move | string> {
    const answer = await api.think(requestFor(start, plies, HINT_MS));
    return answer.ok ? answer.value.best : describeNoAnswer(strings, answer.error);
  }

  function findHost(gameId: string): void {
    setMovedGameId(gameId);
    void api.leave('kept').then(() => setScreen('join'));
  }

  useCommands({
    home: goHome,
    host: () => setUp('host'),
    computer: () => setUp('computer'),
    join: () => go('join'),
    'play-here': () => playHere(DEFAULT_TERMS),
    library: () => openCover('library'),
    open: () => chooseFiles('files'),
    settings: () => openCover('settings'),
    help: () => openCover('guide'),
    mute: toggleSound,
    quit: () => guardUnsaved(() => guard(quit, 'quit')),
  });

  const away = {
    home: <HomeScreen />,
    host: <HostScreen key={firstTerms.fen} terms={firstTerms} onBack={goHome} />,
    computer: <ComputerScreen key={firstTerms.fen} terms={firstTerms} onBack={goHome} />,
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
    onSettings: (): void => openCover('settings'),
    onGuide: (): void => openCover('guide'),
    saveDialog: later?.ExportTableDialog,
    onStudy: (table: TableView): void =>
      later && inBackground(later.openPlayed(table.gameId, pgnOfTable(table, 'simplified'), nearSide(table))),
    hints: session.hasComputer ? { label: strings.computer.askHint, ask: hintFor } : undefined,
    notices: address ? (
      <SilentHost />
    ) : (
      <>
        <EngineTrouble />
        <SoughtGame />
      </>
    ),
    onAdjourn: (): void => void api.leave('kept'),
    onHostMoved: address ? findHost : undefined,
    onChangeTerms:
      !address && session.entrances.length === 0 && !session.hasComputer ? (): void => openCover('terms') : undefined,
  };
  const covers = {
    settings: <SettingsScreen canBeShared onClose={closeCover} />,
    guide: <GuideScreen onClose={closeCover} />,
    terms: <TermsScreen onClose={closeCover} />,
    library: later && <later.LibraryScreen />,
    study: later && (
      <later.StudyScreen
        onPlayHere={playHere}
        onComputer={(terms) => setUp('computer', terms)}
        onHost={(terms) => setUp('host', terms)}
      />
    ),
    editor: later && <later.EditorScreen />,
    engines: later && <later.EnginesScreen />,
    console: later && state.console && <later.ConsoleScreen club={state.console} />,
  };
  const beneath = place && { place, covered: cover !== undefined, onUncover: closeCovers };
  const layers = [
    ...(place ? [] : [[screen, away[screen]] as const]),
    ...openCovers
      .filter((name, at) => at === openCovers.lastIndexOf(name))
      .map((name) => [name, covers[name]] as const),
  ].filter(([name], at, all) => at === all.length - 1 || (name !== 'home' && isDetour(cover)));
  return (
    <>
      {beneath &&
        (isInClub ? later && <later.ClubScreen {...beneath} organiser={organiser} /> : <TableScreen {...beneath} />)}
      {layers.map(([name, layer], at) => (
        <Activity key={name} mode={at === layers.length - 1 ? 'visible' : 'hidden'}>
          {layer}
        </Activity>
      ))}
      <Intake
        takesText={cover ? cover === 'library' || cover === 'study' : !place && screen === 'home'}
        onFiles={importFiles}
        onText={takeText}
      />
      {later && <later.ImportDialog />}
      <Problems />
      {question}
      {unsavedQuestion}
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

/** Settles once main has spoken, and so the language is known. */
export async function startOwnerApp(channel: OwnerChannel): Promise<ReactNode> {
  const api = connectOwner(channel);
  await new Promise((resolve) => useOwnerStore.subscribe(resolve));
  return <OwnerApp api={api} />;
}
