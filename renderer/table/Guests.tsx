// What a host sees of the people around its table.
import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TableView } from '../../shared/rooms/game/state';
import { sendMessage, sendRequest, useTableStore } from '../services/visit';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';
import { ChatRuleChoice } from './ChatRuleChoice';
import type { Place } from './place';
import { speakerName } from './words';

/** The first of those who are waiting to be let in. */
export function ApplicantNotice(): ReactNode {
  const { guests } = useStrings();
  const applicant = useTableStore(({ view }) => view.applicants[0]);
  if (!applicant) return null;
  const { id, name, address, reason } = applicant;
  const answers = [true, false].map((isWelcome) => (
    <Button
      key={`${id} ${isWelcome}`}
      primary={isWelcome}
      onClick={() => sendRequest({ kind: 'admit', id, isWelcome })}
    >
      {isWelcome ? guests.letIn : guests.turnAway}
    </Button>
  ));
  return <Notice actions={answers}>{guests[reason](name ? `${name} (${address})` : address)}</Notice>;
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
            <IconButton
              icon={UserX}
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
  readonly place: Place;
  readonly onClose: () => void;
}

export function GuestsDialog({ table, place, onClose }: GuestsDialogProps): ReactNode {
  const { guests } = useStrings();
  return (
    <Dialog title={guests.title} className="guests" onClose={onClose}>
      {place.invitation}
      <ChatRuleChoice value={table.chatRule} onChange={(rule) => sendMessage({ kind: 'limit-chat', rule })} />
      <Spectators />
    </Dialog>
  );
}
