import { useEffect, useState, type ReactNode } from 'react';
import { Redirect, Route } from 'wouter';
import { ClosingQuestion } from '../screens/console/ClosingQuestion';
import { OwnerHome } from '../screens/home/OwnerHome';
import { ADDRESS, fenIn, idIn } from '../services/addresses';
import { useOwner } from '../services/owner';
import { useIsInClub } from '../services/visit';
import { MessageScreen } from '../ui/MessageScreen';
import { useStrings } from '../ui/settings';
import { afterPaint } from '../ui/time';
import { App } from './App';
import { answerHistoryKeys } from './history-keys';
import { Intake } from './Intake';
import type { OwnerChannel } from './owner-channel';
import {
  ComputerScreen,
  ConsoleScreen,
  EnginesScreen,
  HostScreen,
  ImportDialog,
  JoinScreen,
  Learning,
  LibraryScreen,
  loadOwnerScreens,
  OpenClubScreen,
} from './owner-screens';
import { connectOwner, useIsMainLost } from './owner-services';
import { OwnerMenus } from './OwnerMenus';
import { OwnerVisit } from './OwnerVisit';
import { Problems } from './Troubles';

function ConsoleRoute({ tab }: { readonly tab: string | undefined }): ReactNode {
  const club = useOwner().state.console;
  return club ? <ConsoleScreen club={club} tab={tab} /> : <Redirect to={ADDRESS.club} replace />;
}

/** In a club, the visit's screens draw its hall here. */
function ClubRoute(): ReactNode {
  return !useIsInClub() && <OpenClubScreen />;
}

const ROUTES = (
  <>
    <Route path={ADDRESS.home}>
      <OwnerHome />
    </Route>
    <Route path={`${ADDRESS.host}/*?`}>{({ '*': fen }) => <HostScreen key={fen} fen={fenIn(fen)} />}</Route>
    <Route path={`${ADDRESS.computer}/*?`}>{({ '*': fen }) => <ComputerScreen key={fen} fen={fenIn(fen)} />}</Route>
    <Route path={`${ADDRESS.join}/:id?`}>{({ id }) => <JoinScreen gameId={id && idIn(id)} />}</Route>
    <Route path={`${ADDRESS.learn}/*?`}>{({ '*': rest }) => <Learning rest={rest} />}</Route>
    <Route path={ADDRESS.games}>
      <LibraryScreen />
    </Route>
    <Route path={ADDRESS.engines}>
      <EnginesScreen />
    </Route>
    <Route path={ADDRESS.club}>
      <ClubRoute />
    </Route>
    <Route path={`${ADDRESS.console}/:tab?`}>{({ tab }) => <ConsoleRoute tab={tab} />}</Route>
  </>
);

function OwnerApp(): ReactNode {
  const { common } = useStrings();
  const [isLoaded, setLoaded] = useState(false);
  useEffect(() => afterPaint(() => void loadOwnerScreens().then(() => setLoaded(true))), []);
  if (useIsMainLost()) return <MessageScreen>{common.stopped}</MessageScreen>;
  return (
    <App routes={ROUTES}>
      <OwnerVisit />
      <OwnerMenus />
      <Intake />
      {isLoaded && <ImportDialog />}
      <Problems />
      <ClosingQuestion />
    </App>
  );
}

export async function startOwnerApp(channel: OwnerChannel): Promise<ReactNode> {
  if (channel === window.chuhe) answerHistoryKeys();
  await connectOwner(channel);
  return <OwnerApp />;
}
