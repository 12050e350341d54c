// What the organiser can do at one table: pause it, add time, and move a seat.
import { Pause, Play, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { ConsoleState, ConsoleTable } from '../../../shared/owner/club';
import { SIDES, type Side } from '../../../shared/rules/sides';
import { personName, tableName } from '../../parts/club-words';
import { shownName } from '../../parts/record-words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useOrders } from './orders';
import { Disconnected } from './Presence';

const MINUTES = [1, 5];

interface TableToolsProps {
  readonly club: ConsoleState;
  readonly table: ConsoleTable;
}

function SeatTools({
  club,
  table: { id: table, seats, hasClock },
  side,
}: TableToolsProps & { readonly side: Side }): ReactNode {
  const strings = useStrings();
  const text = useStrings(CONSOLE_STRINGS).console.tables;
  const { hall } = useStrings(HALL_STRINGS);
  const order = useOrders();
  const [added, setAdded] = useState(0);
  const [chosen, setChosen] = useState<number>();
  // A device that holds another player's name is not taken from them.
  const devices = club.guests.filter((guest) => guest.table === null && guest.player === null);
  const device = devices.find(({ id }) => id === chosen) ?? devices[0];
  const addTime = (minutes: number): void =>
    order({ kind: 'add-time', table, side, ms: minutes * 60_000 }, () => setAdded((before) => before + minutes));
  return (
    <section className="seat-tools" aria-label={strings.side[side]}>
      <p>
        <strong>
          {strings.terms.labelled(
            strings.side[side],
            shownName(strings, seats[side]?.name ?? '') || strings.side[side],
          )}
        </strong>{' '}
        {seats[side]?.isAbsent && <Disconnected />}
      </p>
      {hasClock && (
        <div className="options">
          {MINUTES.map((minutes) => (
            <Button key={minutes} onClick={() => addTime(minutes)}>
              {text.addTime(minutes)}
            </Button>
          ))}
          <span role="status">{added > 0 && text.added(added)}</span>
        </div>
      )}
      {device ? (
        <div className="time-fields">
          <Select
            label={text.device}
            value={String(device.id)}
            options={devices.map(({ id }) => String(id))}
            show={(option) =>
              personName(
                hall,
                devices.find(({ id }) => String(id) === option)!,
              )
            }
            onChange={(option) => setChosen(Number(option))}
          />
          <Button onClick={() => order({ kind: 'move-seat', table, side, guest: device.id })}>{text.move}</Button>
        </div>
      ) : (
        <p className="soft">{text.noDevice}</p>
      )}
    </section>
  );
}

export function TableTools(props: TableToolsProps): ReactNode {
  const { offer } = useStrings();
  const text = useStrings(CONSOLE_STRINGS).console.tables;
  const { hall } = useStrings(HALL_STRINGS);
  const order = useOrders();
  const [isOpen, setOpen] = useState(false);
  const { id, number, isEvent, isPlaying, pause } = props.table;
  if (!isPlaying) return null;
  return (
    <>
      <Tool
        icon={pause ? Play : Pause}
        word={pause ? offer.resume : offer.pause}
        pressed={pause !== null}
        onClick={() => order({ kind: 'pause', table: id, isOn: !pause })}
      />
      <Tool icon={SlidersHorizontal} word={text.manage} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={tableName(hall, number, isEvent)} className="wide" onClose={() => setOpen(false)}>
          {SIDES.map((side) => (
            <SeatTools key={side} side={side} {...props} />
          ))}
        </Dialog>
      )}
    </>
  );
}
