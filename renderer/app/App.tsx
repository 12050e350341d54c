import { Activity, type ReactNode } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { LeavingQuestion } from '../screens/table/LeavingQuestion';
import { ADDRESS, fenIn, idIn, isDetour } from '../services/addresses';
import { useHas, useService } from '../services/services';
import { useTableStore } from '../services/visit';
import { hrefOf, useAddress, useNearestAddress, useRouterLocation } from '../ui/navigation';
import { EditorScreen, SettingsScreen, StudyCalls, StudyScreen, TermsScreen, TogetherScreen } from './screens';
import { Shell } from './Shell';

interface AppProps {
  /** The `Route`s of this device's own screens, Home among them. They come before those that every device has. */
  readonly routes: ReactNode;
  /** Whatever is on the page at any address, such as the visit's screens. */
  readonly children: ReactNode;
}

function Screen({ address, routes }: Pick<AppProps, 'routes'> & { readonly address: string }): ReactNode {
  const [hasVisit, hasGames] = [useHas('visit'), useHas('ownGames')];
  const isHotSeat = useService('visit')?.kind === 'this-screen';
  return (
    <Switch location={address}>
      {routes}
      <Route path={ADDRESS.settings}>
        <SettingsScreen />
      </Route>
      {hasGames && (
        <>
          <Route path={`${ADDRESS.games}/:id`}>{({ id }) => <StudyScreen id={idIn(id)} />}</Route>
          <Route path={ADDRESS.board}>
            <StudyScreen />
          </Route>
          <Route path={`${ADDRESS.editor}/*?`}>{({ '*': fen }) => <EditorScreen fen={fenIn(fen)} />}</Route>
        </>
      )}
      {hasVisit && (
        <Route path={ADDRESS.together}>
          <TogetherScreen />
        </Route>
      )}
      {isHotSeat && (
        <Route path={ADDRESS.terms}>
          <TermsScreen />
        </Route>
      )}
      {/* The visit's screens draw these. */}
      {hasVisit &&
        [ADDRESS.table, ADDRESS.club, ADDRESS.wall, `${ADDRESS.card}/*`].map((path) => (
          <Route key={path} path={path} />
        ))}
      <Route>
        <Redirect to={ADDRESS.home} replace />
      </Route>
    </Switch>
  );
}

/** Shows the screen that the address names. One that this device does not have leads home. */
export function App({ routes, children }: AppProps): ReactNode {
  const address = useAddress();
  const main = useNearestAddress((each) => !isDetour(each));
  const hasStudies = useTableStore(({ view }) =>
    Boolean(view.study ?? view.studyRefusal ?? view.openings.invitations[0]),
  );
  return (
    <Router hook={useRouterLocation} hrefs={hrefOf}>
      <Shell>
        {children}
        <Activity mode={address === main ? 'visible' : 'hidden'}>
          <Screen address={main} routes={routes} />
        </Activity>
        {address !== main && <Screen address={address} routes={routes} />}
        {hasStudies && <StudyCalls />}
      </Shell>
      <LeavingQuestion />
    </Router>
  );
}
