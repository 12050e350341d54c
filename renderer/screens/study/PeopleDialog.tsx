import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { PeopleNews } from '../../../shared/protocol/study';
import { memberName } from '../../parts/study-words';
import { useService } from '../../services/services';
import { askOfStudy } from '../../services/shared-study';
import { useConnection } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { later } from '../../ui/later';
import { goBack } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';

// Only a host needs it, or the maker of QR codes that comes with it.
const Invitation = later(async () => (await import('../../parts/Invitation')).Invitation);

interface PeopleDialogProps {
  readonly people: PeopleNews;
  readonly onClose: () => void;
}

export function PeopleDialog({ people, onClose }: PeopleDialogProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const text = strings.together;
  const session = useService('owner')?.state.session;
  const { members, you, leader, movers } = people;
  const allowed = useConnection().state === 'connected' ? people.allowed : [];

  function roleOf({ id, isPresent }: PeopleNews['members'][number]): string {
    const role = id === leader ? text.leading : (movers === id || movers === 'everyone') && text.moving;
    return [id === you && text.you, role, !isPresent && text.absent].filter(Boolean).join(' · ');
  }

  function lead(member: number): void {
    askOfStudy({ kind: 'lead', member });
    onClose();
  }

  function leave(): void {
    onClose();
    goBack();
    askOfStudy({ kind: 'leave' });
  }

  return (
    <Dialog title={text.people} className="wide" onClose={onClose}>
      <ul className="study-people">
        {members.map((member) => (
          <li key={member.id} aria-label={memberName(strings, people, member.id)}>
            <div>
              <bdi>{memberName(strings, people, member.id)}</bdi>
              <span className="soft">{roleOf(member)}</span>
            </div>
            {allowed.includes('lead') && member.id !== you && (
              <div className="buttons">
                <Button onClick={() => askOfStudy({ kind: 'let', movers: movers === member.id ? null : member.id })}>
                  {movers === member.id ? text.stopMoving : text.letMove}
                </Button>
                <Button disabled={!member.isPresent} onClick={() => lead(member.id)}>
                  {text.handLead}
                </Button>
              </div>
            )}
          </li>
        ))}
      </ul>
      {session && session.entrances.length > 0 && <Invitation entrances={session.entrances} code={session.code} />}
      <div className="buttons">
        {allowed.includes('take-lead') && <Button onClick={() => lead(you)}>{text.takeLead}</Button>}
        {allowed.includes('lead') && members.length > 1 && (
          <Button onClick={() => askOfStudy({ kind: 'end' })}>{text.end}</Button>
        )}
        <Button onClick={leave}>{text.leave}</Button>
      </div>
    </Dialog>
  );
}
