import { BookmarkPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StudyStrings } from '../../../shared/i18n/study/en';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { PeopleNews } from '../../../shared/protocol/study';
import { makePgn } from '../../../shared/records/write-pgn';
import { phaseOf } from '../../../shared/rooms/game/state';
import { memberName } from '../../parts/study-words';
import { noteChange } from '../../services/library';
import { useService } from '../../services/services';
import { askOfStudy, comeBack, lookAlone } from '../../services/shared-study';
import { inBackground } from '../../services/trouble';
import { useConnection, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useFleeting } from '../../ui/use-fleeting';
import { useOpenStudy } from './open-study';
import { PeopleDialog } from './PeopleDialog';

function isLeaderAway({ members, leader }: PeopleNews): boolean {
  return members.some(({ id, isPresent }) => id === leader && !isPresent);
}

function describeRights(strings: StudyStrings, people: PeopleNews): string {
  const { members, you, leader, movers, allowed } = people;
  const text = strings.together;
  const nameOf = (id: number): string => memberName(strings, people, id);
  if (isLeaderAway(people)) return text.away(nameOf(leader));
  if (you !== leader) return allowed.includes('change') ? text.youMayMove : text.leads(nameOf(leader));
  const others = members.filter(({ id }) => id !== you);
  if (others.length === 0) return text.invited;
  if (!others.some(({ isPresent }) => isPresent)) return text.away(nameOf(others[0]!.id));
  return movers === null ? text.theySee : movers === 'everyone' ? text.allMayMove : text.mayMove(nameOf(movers));
}

/** The one thing that this member most likely wants next. */
function nextStep({ together: text }: StudyStrings, people: PeopleNews): [label: string, run: () => void] {
  const { you, leader, movers } = people;
  if (isLeaderAway(people)) return [text.takeLead, () => askOfStudy({ kind: 'lead', member: you })];
  if (you !== leader) return [text.lookAlone, lookAlone];
  return movers === null
    ? [text.letThemMove, () => askOfStudy({ kind: 'let', movers: 'everyone' })]
    : [text.onlyMe, () => askOfStudy({ kind: 'let', movers: null })];
}

interface TogetherBarProps {
  /** `null` once the study is over. */
  readonly people: PeopleNews | null;
  readonly isAlone: boolean;
}

export function TogetherBar({ people, isAlone }: TogetherBarProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const text = strings.together;
  const { record } = useOpenStudy();
  const ownGames = useService('ownGames');
  const isConnected = useConnection().state === 'connected';
  // With nobody in the hall, the first thing needed is the link.
  const isHallEmpty = useTableStore(({ view: { table, club } }) => !club && table && phaseOf(table) === 'waiting');
  const [showsPeople, setShowsPeople] = useState(Boolean(isHallEmpty) && people?.members.length === 1);
  const [remark, say] = useFleeting<string>(3000);

  function onKept(): void {
    noteChange();
    say(text.kept);
  }

  function status(): string {
    if (!people) return text.ended;
    return !isConnected ? text.reconnecting : isAlone ? text.alone : describeRights(strings, people);
  }

  const step = people && (isAlone ? ([text.comeBack, comeBack] as const) : isConnected && nextStep(strings, people));
  return (
    <div className={!people || isAlone || !isConnected ? 'card together-bar apart' : 'card together-bar'}>
      {people && (
        <Tool icon={Users} word={text.people} badge={people.members.length} onClick={() => setShowsPeople(true)} />
      )}
      {ownGames && (
        <Tool
          icon={BookmarkPlus}
          word={text.keep}
          onClick={() => inBackground(ownGames.keep(makePgn(record)).then(onKept))}
        />
      )}
      <p role="status">{remark ?? status()}</p>
      {step && (
        <Button primary={isAlone} onClick={step[1]}>
          {step[0]}
        </Button>
      )}
      {showsPeople && people && <PeopleDialog people={people} onClose={() => setShowsPeople(false)} />}
    </div>
  );
}
