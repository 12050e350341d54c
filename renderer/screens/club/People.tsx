// Who is in the hall, and the challenges between them.
import { useState, type ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { Named } from '../../../shared/names';
import type { ClubPlace, HallNews } from '../../../shared/protocol/club';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { opposite } from '../../../shared/rules/sides';
import { personName } from '../../parts/club-words';
import { shownName } from '../../parts/record-words';
import { describeTerms } from '../../parts/terms-words';
import { sendRequest } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { TermsDialog } from './later-parts';

export function Challenges({ place: { challenged, challengers } }: { readonly place: ClubPlace }): ReactNode {
  const strings = useStrings();
  const { offer, common } = strings;
  const text = useStrings(HALL_STRINGS).hall;
  const drop = (): void => sendRequest({ kind: 'challenge', guest: null, terms: null });
  return (
    <>
      {challengers.map((challenger) => {
        const answers = [true, false].map((accepts) => (
          <Button
            key={String(accepts)}
            primary={accepts}
            onClick={() => sendRequest({ kind: 'reply', guest: challenger.id, accepts })}
          >
            {accepts ? offer.accept : offer.decline}
          </Button>
        ));
        return (
          <Notice key={challenger.id} actions={answers}>
            <p>{text.challenger(personName(text, challenger))}</p>
            <p>{strings.waiting.youPlay(strings.side[opposite(challenger.side)])}</p>
            <p className="soft">{describeTerms(strings, challenger.terms, 2).join(' · ')}</p>
          </Notice>
        );
      })}
      {challenged && (
        <Notice actions={<Button onClick={drop}>{challenged.isDeclined ? common.close : offer.withdraw}</Button>}>
          {(challenged.isDeclined ? text.declined : text.challenged)(personName(text, challenged))}
        </Notice>
      )}
    </>
  );
}

export function People({ hall, you }: { readonly hall: HallNews; readonly you: number }): ReactNode {
  const strings = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const [chosen, setChosen] = useState<Named>();
  const { people, headcount } = hall;
  return (
    <section className="card roll" aria-label={text.people}>
      <h2>
        {text.people} <span className="soft">{headcount || ''}</span>
      </h2>
      <ul>
        {people.map((person) => (
          <li key={person.id}>
            <bdi>{shownName(strings, personName(text, person))}</bdi>
            {person.id !== you && person.doing === 'free' ? (
              <Button onClick={() => setChosen(person)}>{text.challenge}</Button>
            ) : (
              <span className="soft">{person.doing === 'free' ? strings.table.you : text.doing[person.doing]}</span>
            )}
          </li>
        ))}
      </ul>
      {headcount === 0 && <p className="soft">{text.nobody}</p>}
      {headcount > people.length && <p className="soft">{text.others(headcount - people.length)}</p>}
      {chosen && (
        <TermsDialog
          title={text.challengeWho(personName(text, chosen))}
          action={text.challenge}
          usual={hall.terms ?? DEFAULT_TERMS}
          onChoose={(terms, side) => sendRequest({ kind: 'challenge', guest: chosen.id, terms, side })}
          onClose={() => setChosen(undefined)}
        />
      )}
    </section>
  );
}
