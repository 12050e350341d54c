import { useState, type ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { Row, Rows } from '../../parts/Rows';
import { destroyGames, restoreGame } from '../../services/in-browser/games';
import type { StoredGame } from '../../services/in-browser/stored-games';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { useStrings } from '../../ui/settings';
import { useCaption } from './use-caption';

const FIRST_SHOWN = 20;

function BinRow({ stored }: { readonly stored: StoredGame }): ReactNode {
  const { bin } = useStrings(OWNER_STRINGS);
  const { name, facts } = useCaption(stored);
  const kind = stored.binned?.kind ?? 'deleted';
  return (
    <Row title={name} hint={`${bin.kinds[kind === 'deleted' ? 'games' : kind]} · ${facts}`}>
      <Button onClick={() => inBackground(restoreGame(stored.id))}>{bin.restore}</Button>
    </Row>
  );
}

interface BinDialogProps {
  readonly games: readonly StoredGame[];
  readonly onClose: () => void;
}

export function BinDialog({ games, onClose }: BinDialogProps): ReactNode {
  const { bin: text } = useStrings(OWNER_STRINGS);
  const [isAsking, setAsking] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const latestFirst = [...games].sort((a, b) => (b.binned?.time ?? 0) - (a.binned?.time ?? 0));
  const shown = showsAll ? latestFirst : latestFirst.slice(0, FIRST_SHOWN);
  if (isAsking)
    return (
      <Confirm
        title={text.emptyTitle}
        body={text.emptyBody}
        action={text.emptyNow}
        onConfirm={() => inBackground(destroyGames(games.map(({ id }) => id)))}
        onClose={() => setAsking(false)}
      />
    );
  return (
    <Dialog title={text.title} className="wide" onClose={onClose}>
      <p className="soft">{games.length > 0 ? text.hint : text.isEmpty}</p>
      {games.length > 0 && (
        <>
          <Rows>
            {shown.map((stored) => (
              <BinRow key={stored.id} stored={stored} />
            ))}
          </Rows>
          <div className="buttons">
            {shown.length < games.length && <Button onClick={() => setShowsAll(true)}>{text.showAll}</Button>}
            <Button onClick={() => setAsking(true)}>{text.empty}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
