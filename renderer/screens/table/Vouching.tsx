// At one table, a guest who has come back on another device, or to a new address, is a stranger until someone says otherwise.
import { useState, type ReactNode } from 'react';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import type { Named } from '../../../shared/names';
import { isWatching } from '../../../shared/rooms/game/state';
import { GiveCode } from '../../parts/GiveCode';
import { askHost, usePersonal } from '../../services/personal';
import { useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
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

function takeOpponentFor({ id }: Named): void {
  askHost({ kind: 'vouch', guest: null, person: id });
}

export function NamesakeOffer({ rival }: { readonly rival: Named }): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const [isDenied, setDenied] = useState(false);
  const answers = (
    <>
      <Button onClick={() => takeOpponentFor(rival)}>{text.joinScores}</Button>
      <Button onClick={() => setDenied(true)}>{text.someoneElse}</Button>
    </>
  );
  return !isDenied && <Notice actions={answers}>{text.isSame(rival.name)}</Notice>;
}

/** Lets the host say who its opponent is, and so take up their score. */
export function PlayedBefore(): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const { rivals = [], opponent } = usePersonal(({ me }) => me) ?? {};
  const [chosen, setChosen] = useState<Named>();
  const others = rivals.filter(({ id }) => id !== opponent);
  const nameOf = ({ id, name }: Named): string => name || `${text.someone} ${id}`;
  return (
    others.length > 0 && (
      <div className="field" role="group" aria-label={text.playedBefore}>
        <span className="field-label">{text.playedBefore}</span>
        <div className="options">
          {others.map((rival) => (
            <Button key={rival.id} onClick={() => setChosen(rival)}>
              <bdi>{nameOf(rival)}</bdi>
            </Button>
          ))}
        </div>
        {chosen && (
          <Confirm
            title={nameOf(chosen)}
            body={text.isSame(nameOf(chosen))}
            action={text.joinScores}
            refusal={text.someoneElse}
            onConfirm={() => takeOpponentFor(chosen)}
            onClose={() => setChosen(undefined)}
          />
        )}
      </div>
    )
  );
}
