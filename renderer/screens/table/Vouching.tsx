// At one table, a guest who has come back on another device, or to a new address, is a stranger until someone says otherwise.
import type { ReactNode } from 'react';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { isWatching } from '../../../shared/rooms/game/state';
import { GiveCode } from '../../parts/GiveCode';
import { askHost, usePersonal } from '../../services/personal';
import { useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

/** For when a seat is empty and somebody is watching. */
export function SeatOffer(): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const {
    table,
    audience,
    personal: { me },
  } = useTableStore(({ view }) => view);
  const person = me?.opponent;
  if (table && isWatching(table) && !table.isHost) return <Notice actions={<GiveCode />}>{text.yourGame}</Notice>;
  return (
    person &&
    audience.watchers.slice(-1).map(({ id, name }) => (
      <Notice
        key={id}
        actions={<Button onClick={() => askHost({ kind: 'vouch', guest: id, person })}>{text.giveSeat}</Button>}
      >
        {text.isBack(name || text.someone)}
      </Notice>
    ))
  );
}

/** Lets the host say who its opponent is, and so take up their score. */
export function PlayedBefore(): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const { rivals = [], opponent } = usePersonal(({ me }) => me) ?? {};
  const others = rivals.filter(({ id }) => id !== opponent);
  return (
    others.length > 0 && (
      <div className="field" role="group" aria-label={text.playedBefore}>
        <span className="field-label">{text.playedBefore}</span>
        <div className="options">
          {others.map(({ id, name }) => (
            <Button key={id} onClick={() => askHost({ kind: 'vouch', guest: null, person: id })}>
              <bdi>{name || `${text.someone} ${id}`}</bdi>
            </Button>
          ))}
        </div>
      </div>
    )
  );
}
