import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { phaseOf } from '../../../shared/rooms/game/state';
import { describeCompanions, memberName } from '../../parts/study-words';
import { askOfStudy, comeBack, lookAlone } from '../../services/shared-study';
import { useConnection, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { PeopleDialog } from './PeopleDialog';

/** Who is at the shared board, what this user may do there, and the one thing that they most likely want next. */
export function TogetherBar({ isAlone }: { readonly isAlone: boolean }): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const text = strings.together;
  const people = useTableStore(({ view }) => (view.openings.current === null ? null : view.studyPeople));
  const { state } = useConnection();
  // With nobody in the hall, the first thing needed is the link.
  const isHallEmpty = useTableStore(({ view: { table, club } }) => !club && table && phaseOf(table) === 'waiting');
  const [showsPeople, setShowsPeople] = useState(Boolean(isHallEmpty) && people?.members.length === 1);
  if (!people || state === 'ended')
    return (
      <div className="card together-bar" role="status">
        {text.ended}
      </div>
    );

  const { members, you, leader, movers, allowed } = people;
  const nameOf = (id: number): string => memberName(strings, people, id);
  const isConnected = state === 'connected';
  const away = members.filter(({ isPresent }) => !isPresent);
  const isLeaderAway = away.some(({ id }) => id === leader);

  function status(): string {
    if (!isConnected) return text.reconnecting;
    if (isAlone) return text.alone;
    if (isLeaderAway) return text.away(nameOf(leader));
    if (you !== leader) return allowed.includes('change') ? text.youMayMove : text.leads(nameOf(leader));
    if (members.length === 1) return text.invited;
    if (away.length === members.length - 1) return text.away(nameOf(away[0]!.id));
    return movers === null ? text.theySee : movers === 'everyone' ? text.allMayMove : text.mayMove(nameOf(movers));
  }

  function action(): ReactNode {
    if (isAlone)
      return (
        <Button primary onClick={comeBack}>
          {text.comeBack}
        </Button>
      );
    if (!isConnected) return null;
    if (isLeaderAway) return <Button onClick={() => askOfStudy({ kind: 'lead', member: you })}>{text.takeLead}</Button>;
    if (you !== leader) return <Button onClick={lookAlone}>{text.lookAlone}</Button>;
    return (
      <Button onClick={() => askOfStudy({ kind: 'let', movers: movers === null ? 'everyone' : null })}>
        {movers === null ? text.letThemMove : text.onlyMe}
      </Button>
    );
  }

  return (
    <div className={isAlone || !isConnected ? 'card together-bar apart' : 'card together-bar'}>
      <Tool icon={Users} word={text.people} onClick={() => setShowsPeople(true)} />
      <div className="together-text" role="status">
        <strong>{describeCompanions(strings, people)}</strong>
        <span className="soft">{status()}</span>
      </div>
      {action()}
      {showsPeople && <PeopleDialog people={people} onClose={() => setShowsPeople(false)} />}
    </div>
  );
}
