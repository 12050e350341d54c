import { useState, type ReactNode } from 'react';
import { Route } from 'wouter';
import { ADDRESS, fenIn } from '../services/addresses';
import { useHas, useService } from '../services/services';
import { useConnection } from '../services/visit';
import { Button } from '../ui/Button';
import { CodeField, isAboutCode } from '../ui/CodeField';
import { later } from '../ui/later';
import { MessageScreen } from '../ui/MessageScreen';
import { useAddress } from '../ui/navigation';
import { useStrings } from '../ui/settings';
import { App } from './App';
import { connectGuest, loadOnItsOwn, useOnItsOwn } from './guest-services';
import { VisitScreens } from './VisitScreens';
import { takeSeatOver, visitAsAnother, visitWithCode } from './web-visit';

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
  const { BackToHost, TABLE_EXTRAS } = useOnItsOwn() ?? {};
  const [isOwnTable, hasHost] = [useService('visit')?.kind !== 'joined', useHas('servingHost')];
  const screens = <VisitScreens extras={TABLE_EXTRAS} tools={isOwnTable && hasHost && BackToHost && <BackToHost />} />;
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

/** The owner's window has this module too, and must not come to fetch these: they bring services of their own. */
function guestRoutes(): ReactNode {
  const HomeScreen = later(async () => {
    const [screen] = await Promise.all([import('../screens/home/HomeScreen'), loadOnItsOwn()]);
    return screen.HomeScreen;
  });
  const OwnGamesScreen = later(async () => {
    const [screen] = await Promise.all([import('../screens/own-games/OwnGamesScreen'), loadOnItsOwn()]);
    return screen.OwnGamesScreen;
  });
  const ComputerScreen = later(async () => {
    const [screen] = await Promise.all([import('../screens/computer/ComputerScreen'), loadOnItsOwn()]);
    return screen.ComputerScreen;
  });
  const Learning = later(async () => {
    const [screens] = await Promise.all([import('../screens/learn/Learning'), loadOnItsOwn()]);
    return screens.Learning;
  });
  return (
    <>
      <Route path={`${ADDRESS.learn}/*?`}>{({ '*': rest }) => <Learning rest={rest} />}</Route>
      <Route path={`${ADDRESS.computer}/*?`}>{({ '*': fen }) => <ComputerScreen key={fen} fen={fenIn(fen)} />}</Route>
      <Route path={ADDRESS.home}>
        <HomeScreen />
      </Route>
      <Route path={ADDRESS.games}>
        <OwnGamesScreen />
      </Route>
    </>
  );
}

function GuestApp({ routes }: { readonly routes: ReactNode }): ReactNode {
  const StorageTroubles = useOnItsOwn()?.StorageTroubles;
  return (
    <App routes={routes}>
      <Door />
      {StorageTroubles && <StorageTroubles />}
    </App>
  );
}

export async function startGuestApp(): Promise<ReactNode> {
  await connectGuest();
  return <GuestApp routes={guestRoutes()} />;
}
