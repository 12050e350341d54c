import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { describeJoinFailure } from '../../../shared/i18n/owner/describe';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { NearbyRows } from '../../parts/NearbyRows';
import { RecentHosts } from '../../parts/RecentHosts';
import { Rows } from '../../parts/Rows';
import { afterLeaving } from '../../services/leaving';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { CodeField, isAboutCode } from '../../ui/CodeField';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';

interface JoinScreenProps {
  /** A saved game to take up at the address, when its host has moved. */
  readonly gameId: string | undefined;
}

export function JoinScreen({ gameId }: JoinScreenProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { join, home, common } = strings;
  const { api, state } = useOwner();
  const { joining } = state;
  const [address, setAddress] = useState(joining?.address ?? '');
  const [code, setCode] = useState<string>();
  const [tried, setTried] = useState(joining?.address);
  if (code === undefined && isAboutCode(joining?.failure)) setCode('');
  // An attempt can also begin in one of the lists below, and the code that it asks for belongs with its address.
  if (joining && joining.address !== tried) {
    setTried(joining.address);
    setAddress(joining.address);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    afterLeaving(() => void api.join({ address, code, gameId }));
  }

  return (
    <Page title={home.join}>
      <form className="card form" onSubmit={submit}>
        <TextField
          label={join.address}
          hint={join.hint}
          value={address}
          placeholder="192.168.1.20"
          autoFocus
          autoCapitalize="off"
          maxLength={300}
          aria-invalid={Boolean(joining?.failure) && !isAboutCode(joining?.failure)}
          onText={setAddress}
        />
        {code !== undefined && <CodeField code={code} onText={setCode} />}
        {joining?.failure && <Notice warning>{describeJoinFailure(strings, joining.failure, joining.address)}</Notice>}
        {joining && !joining.failure ? (
          <Notice actions={<Button onClick={() => void api.leave('kept')}>{common.cancel}</Button>}>
            {join.connecting} {joining.address}
          </Notice>
        ) : (
          <Button primary>{join.action}</Button>
        )}
      </form>
      <Rows title={strings.nearby.title} isLive>
        <NearbyRows gameId={gameId} />
      </Rows>
      {!gameId && <RecentHosts />}
    </Page>
  );
}
