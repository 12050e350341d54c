import { UserX, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { ConsoleGuest, ConsoleState } from '../../../shared/owner/club';
import { SIDES } from '../../../shared/rules/sides';
import { personName, tableName } from '../../parts/club-words';
import { Invitation } from '../../parts/Invitation';
import { shownName } from '../../parts/record-words';
import { useOwner } from '../../services/owner';
import { Confirm } from '../../ui/Confirm';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useOrders } from './orders';
import { Disconnected } from './Presence';
import { TableTools } from './TableTools';

export function TablesTab({ club }: { readonly club: ConsoleState }): ReactNode {
  const strings = useStrings();
  const text = useStrings(CONSOLE_STRINGS).console.tables;
  const { hall } = useStrings(HALL_STRINGS);
  const { session } = useOwner().state;
  const order = useOrders();
  const [unwanted, setUnwanted] = useState<ConsoleGuest>();
  const [unused, setUnused] = useState<number>();
  const nameOf = (guest: ConsoleGuest): string => shownName(strings, personName(hall, guest));
  const names = new Map(club.tables.map(({ id, number, isEvent }) => [id, tableName(hall, number, isEvent)]));
  return (
    <div className="beside">
      <div className="narrow">
        <section className="listing">
          <h2>{hall.tables}</h2>
          <ul className="card rows">
            {club.tables.length === 0 && <li className="soft empty">{hall.noTables}</li>}
            {club.tables.map((table) => (
              <li key={table.id} className="pairing" aria-label={names.get(table.id)}>
                <span className="soft number">{names.get(table.id)}</span>
                {SIDES.map((side) => (
                  <div key={side} className={`seat ${side}`}>
                    <bdi>
                      {table.seats[side]
                        ? shownName(strings, table.seats[side].name) || strings.side[side]
                        : hall.freeSeat}
                    </bdi>
                    {table.isPlaying && table.seats[side]?.isAbsent && <Disconnected />}
                  </div>
                ))}
                <div className="row-tools">
                  <TableTools club={club} table={table} />
                  {!table.isEvent && <Tool icon={X} word={text.clear} onClick={() => setUnused(table.id)} />}
                </div>
              </li>
            ))}
          </ul>
        </section>
        {session && <Invitation entrances={session.entrances} code={session.code} />}
      </div>
      <section className="listing">
        <h2>{hall.people}</h2>
        <ul className="card rows">
          {club.guests.length === 0 && <li className="soft empty">{hall.nobody}</li>}
          {club.guests.map((guest) => (
            <li key={guest.id}>
              <div className="listing-text">
                <bdi>{nameOf(guest)}</bdi> <span className="soft">{names.get(guest.table ?? 0)}</span>
              </div>
              <Tool
                icon={UserX}
                word={strings.common.remove}
                label={strings.guests.remove(nameOf(guest))}
                onClick={() => setUnwanted(guest)}
              />
            </li>
          ))}
        </ul>
      </section>
      {unused !== undefined && names.has(unused) && (
        <Confirm
          title={names.get(unused)!}
          body={strings.confirm.leaveBody}
          action={text.clear}
          onConfirm={() => order({ kind: 'clear', table: unused })}
          onClose={() => setUnused(undefined)}
        />
      )}
      {unwanted && (
        <Confirm
          title={strings.guests.remove(nameOf(unwanted))}
          body={text.showOutBody}
          action={text.showOut}
          onConfirm={() => order({ kind: 'show-out', guest: unwanted.id })}
          onClose={() => setUnwanted(undefined)}
        />
      )}
    </div>
  );
}
