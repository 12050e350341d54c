import { useState, type ReactNode } from 'react';
import { Route } from 'wouter';
import { ADDRESS } from '../services/addresses';
import { useHas, useService } from '../services/services';
import { useConnection } from '../services/visit';
import { Button } from '../ui/Button';
import { CodeField, isAboutCode } from '../ui/CodeField';
import { later } from '../ui/later';
import { MessageScreen } from '../ui/MessageScreen';
import { useAddress } from '../ui/navigation';
import { useStrings } from '../ui/settings';
import { App } from './App';
import { loadOnItsOwn, useOnItsOwn } from './guest-services';
import { VisitScreens } from './VisitScreens';
import { takeSeatOver, visitAsAnother, visitWithCode } from './web-visit';

const HomeScreen = later(async () => {
  const [screen] = await Promise.all([import('../screens/home/HomeScreen'), loadOnItsOwn()]);
  return screen.HomeScreen;
});
const OwnGamesScreen = later(async () => {
  const [screen] = await Promise.all([import('../screens/own-games/OwnGamesScreen'), loadOnItsOwn()]);
  return screen.OwnGamesScreen;
});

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

/** A host that turns this page away may say how to get in. */
function Door(): ReactNode {
  const { ending, guests } = useStrings();
  const connection = useConnection();
  const BackToHost = useOnItsOwn()?.BackToHost;
  const [isHotSeat, hasHost] = [useService('visit')?.kind === 'this-screen', useHas('servingHost')];
  const screens = <VisitScreens tools={isHotSeat && hasHost && BackToHost && <BackToHost />} />;
  if (useAddress() !== ADDRESS.table) return screens;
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

  return screens;
}

const ROUTES = (
  <>
    <Route path={ADDRESS.home}>
      <HomeScreen />
    </Route>
    <Route path={ADDRESS.games}>
      <OwnGamesScreen />
    </Route>
  </>
);

export function GuestApp(): ReactNode {
  const StorageTroubles = useOnItsOwn()?.StorageTroubles;
  return (
    <App routes={ROUTES}>
      <Door />
      {StorageTroubles && <StorageTroubles />}
    </App>
  );
}
