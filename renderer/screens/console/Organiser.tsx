// The parts of the console that also appear in the hall, on the wall and at the organiser's own table.
import { ClipboardList } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { personName, tableName } from '../../parts/club-words';
import type { Organiser } from '../../parts/organiser';
import { ADDRESS } from '../../services/addresses';
import { usePersonal } from '../../services/personal';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useOrderFault, useOrders } from './orders';

export function PauseAll({ club: { tables } }: { readonly club: ConsoleState }): ReactNode {
  const text = useStrings(CONSOLE_STRINGS).console.tables;
  const order = useOrders();
  const live = tables.filter(({ isPlaying }) => isPlaying);
  const button = (isOn: boolean): ReactNode =>
    live.some(({ pause }) => (pause === 'organiser') !== isOn) && (
      <Button primary={!isOn} onClick={() => order({ kind: 'pause', table: null, isOn })}>
        {isOn ? text.pauseAll : text.resumeAll}
      </Button>
    );
  return (
    <>
      {button(true)}
      {button(false)}
    </>
  );
}

interface PairAllProps {
  readonly club: ConsoleState;
  readonly onPaired?: () => void;
}

export function PairAll({ club: { guests }, onPaired }: PairAllProps): ReactNode {
  const text = useStrings(TEACHING_STRINGS).teaching;
  const order = useOrders();
  return (
    guests.length > 0 && (
      <Button title={text.pairHint} onClick={() => order({ kind: 'pair-all' }, onPaired)}>
        {text.pairAll}
      </Button>
    )
  );
}

function Askers({ club: { people } }: { readonly club: ConsoleState }): ReactNode {
  const { teaching: text, offer } = useStrings(TEACHING_STRINGS);
  const order = useOrders();
  return people.askers.map(({ guest, name }) => {
    const answers = [false, true].map((isWelcome) => (
      <Button key={String(isWelcome)} primary={isWelcome} onClick={() => order({ kind: 'let-in', guest, isWelcome })}>
        {isWelcome ? text.letIn : offer.decline}
      </Button>
    ));
    return (
      <Notice key={guest} actions={answers}>
        {text.asks(name)}
      </Notice>
    );
  });
}

/** The bell stops a class's games, and next week they would keep their players from everything else. */
function LeftOverGames({ club: { tables } }: { readonly club: ConsoleState }): ReactNode {
  const { teaching: text } = useStrings(TEACHING_STRINGS);
  const order = useOrders();
  const [isAsking, setAsking] = useState(false);
  const left = tables.filter(({ isLeftOver }) => isLeftOver);
  if (left.length === 0) return null;
  return (
    <>
      <Notice actions={<Button onClick={() => setAsking(true)}>{text.endLeftOver}</Button>}>
        {text.leftOver(left.length)}
      </Notice>
      {isAsking && (
        <Confirm
          title={text.endLeftOver}
          body={text.endLeftOverBody}
          action={text.endLeftOver}
          onConfirm={() => left.forEach(({ id }) => order({ kind: 'clear', table: id }))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** All who are waiting for the organiser, and why its last order was not carried out. */
export function Calls({ club }: { readonly club: ConsoleState }): ReactNode {
  const { common, console: text } = useStrings(CONSOLE_STRINGS);
  const fault = useOrderFault();
  const close = <Button onClick={() => useOrderFault.setState(null, true)}>{common.close}</Button>;
  return (
    <>
      {fault && (
        <Notice warning actions={close}>
          {text.fault[fault]}
        </Notice>
      )}
      <Askers club={club} />
      <LeftOverGames club={club} />
      <HelpCalls club={club} />
    </>
  );
}

function HelpCalls({ club: { calls, tables } }: { readonly club: ConsoleState }): ReactNode {
  const { terms } = useStrings();
  const text = useStrings(CONSOLE_STRINGS).console.tables;
  const { hall } = useStrings(HALL_STRINGS);
  const order = useOrders();
  return calls.map((guest) => {
    const table = tables.find(({ id }) => id === guest.table);
    const call = text.wantsHelp(personName(hall, guest));
    const done = <Button onClick={() => order({ kind: 'helped', guest: guest.id })}>{text.helped}</Button>;
    return (
      <Notice key={guest.id} warning actions={done}>
        {table ? terms.labelled(tableName(hall, table.number, table.isEvent), call) : call}
      </Notice>
    );
  });
}

export function useOrganiser(club: ConsoleState | null): Organiser | undefined {
  const { console: text, people } = useStrings(CONSOLE_STRINGS, PEOPLE_STRINGS);
  const lesson = usePersonal((personal) => personal.lesson);
  if (!club) return undefined;
  const open = (): void => goTo(ADDRESS.console);
  return {
    button: (
      <Button primary onClick={open}>
        {text.title}
      </Button>
    ),
    tool: <Tool icon={ClipboardList} word={text.shortTitle} label={text.title} onClick={open} />,
    pauseAll: <PauseAll club={club} />,
    pairAll: <PairAll club={club} />,
    calls: (
      <>
        <Calls club={club} />
        {lesson && (
          <Notice actions={<Button onClick={open}>{people.joinLesson}</Button>}>{people.lessonOn(lesson.title)}</Notice>
        )}
      </>
    ),
    leaveLabel: text.hosting.close,
  };
}
