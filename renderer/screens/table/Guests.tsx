// What a host sees of the people around its table.
import { UserX } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { absentSide, isUnderWay, type TableView } from '../../../shared/rooms/game/state';
import { opposite } from '../../../shared/rules/sides';
import { ChatRuleChoice } from '../../parts/ChatRuleChoice';
import { speakerName } from '../../parts/table-words';
import { sendMessage, useTableStore } from '../../services/visit';
import { Dialog } from '../../ui/Dialog';
import { later } from '../../ui/later';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { AdditionsContext } from './additions';

const PlayedBefore = later(async () => (await import('./Vouching')).PlayedBefore);
const NamesakeOffer = later(async () => (await import('./Vouching')).NamesakeOffer);
const SeatOffer = later(async () => (await import('./Vouching')).SeatOffer);

/** A club has its own ways to move a seat. */
export function EmptySeatNotice(): ReactNode {
  const isOffered = useTableStore(({ view: { table, club, audience, personal } }) =>
    Boolean(personal.me && !club && audience.count > 0 && table && isUnderWay(table) && absentSide(table)),
  );
  return isOffered && <SeatOffer />;
}

/** The host has yet to finish a game with this opponent, who bears the name of someone whom it has played. */
export function NamesakeNotice(): ReactNode {
  const rival = useTableStore(({ view: { table, personal } }) => {
    const name = table?.you.length === 1 && table.seats[opposite(table.you[0]!)]?.name;
    const { rivals = [], opponent } = personal.me ?? {};
    return name && !rivals.some(({ id }) => id === opponent) ? rivals.find((each) => each.name === name) : undefined;
  });
  return rival && <NamesakeOffer key={rival.id} rival={rival} />;
}

export function Spectators(): ReactNode {
  const strings = useStrings();
  const { guests } = strings;
  const { watchers } = useTableStore(({ view }) => view.audience);
  if (watchers.length === 0) return null;
  return (
    <div className="field">
      <span className="field-label">{guests.watching(watchers.length)}</span>
      <ul className="spectators">
        {watchers.map(({ id, name }) => (
          <li key={id}>
            <bdi>{speakerName(strings, { name, side: null, watcher: id })}</bdi>
            <Tool
              icon={UserX}
              word={strings.common.remove}
              label={guests.remove(speakerName(strings, { name, side: null, watcher: id }))}
              onClick={() => sendMessage({ kind: 'remove', id })}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

interface GuestsDialogProps {
  readonly table: TableView;
  readonly onClose: () => void;
}

export function GuestsDialog({ table, onClose }: GuestsDialogProps): ReactNode {
  const { guests } = useStrings();
  return (
    <Dialog title={guests.title} className="guests" onClose={onClose}>
      {use(AdditionsContext).invitation}
      <ChatRuleChoice value={table.policy.chat} onChange={(rule) => sendMessage({ kind: 'limit-chat', rule })} />
      <Spectators />
      <PlayedBefore />
    </Dialog>
  );
}
