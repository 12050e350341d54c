import type { ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { GiveCode } from '../../parts/GiveCode';
import { usePersonal } from '../../services/personal';
import { useTableStore } from '../../services/visit';
import { useStrings } from '../../ui/settings';

/** A guest's personal code, and the way to give one. A club's hall has both already. */
export function AtHost(): ReactNode {
  const { people: text, hall } = useStrings(PEOPLE_STRINGS, HALL_STRINGS);
  const { me, send, isHosting } = usePersonal();
  const isInClub = useTableStore(({ view }) => view.club !== null);
  if (!me || !send || isHosting || isInClub) return null;
  return (
    <section className="card form" aria-label={text.atHost}>
      <div className="field">
        <h2 className="field-label">{text.atHost}</h2>
        {me.person?.code && (
          <p>
            {hall.code} <code>{me.person.code}</code>
          </p>
        )}
        <p className="soft">{text.codeHint}</p>
        <div className="options">
          <GiveCode />
        </div>
      </div>
    </section>
  );
}
