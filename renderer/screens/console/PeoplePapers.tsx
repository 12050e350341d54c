// Cards with personal codes, and certificates.
import { useState, type ReactNode } from 'react';
import { talliesOf } from '../../../shared/club/people/summaries';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ListedPerson } from '../../../shared/owner/people';
import { ADDRESS } from '../../services/addresses';
import { useOwner } from '../../services/owner';
import { QrCode } from '../../ui/QrCode';
import { useLanguage, useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { today } from '../../ui/time';
import { useOrders } from './orders';
import { inPages, Paper, useClubName, type PeoplePaperProps } from './Paper';
import { useFiles } from './use-people';

const CARDS_PER_PAGE = 10;

export function Cards({ people, onClose }: PeoplePaperProps): ReactNode {
  const {
    teaching: { paper: text },
    hall,
    join,
    terms,
    waiting,
  } = useStrings(TEACHING_STRINGS, HALL_STRINGS);
  const { session } = useOwner().state;
  const [order, clubName] = [useOrders(), useClubName()];
  const { webLink = '', webAddress = '' } = session?.entrances[0] ?? {};
  const linkOf = ({ id, code }: ListedPerson): string =>
    `${webLink}${webLink.includes('#') ? '' : '#'}${ADDRESS.card}/${id}/${code}`;
  return (
    <Paper
      title={text.cards}
      choices={<p className="soft">{text.cardsHint}</p>}
      onPrint={() => order({ kind: 'give-cards', people: people.map(({ id }) => id) })}
      onClose={onClose}
    >
      {inPages(people, CARDS_PER_PAGE).map((page) => (
        <section key={page[0]!.id} className="leaf code-cards">
          {page.map((person) => (
            <div key={person.id}>
              <QrCode text={linkOf(person)} label={waiting.qrCode} />
              <div>
                <small>{[clubName, person.note].filter(Boolean).join(' · ')}</small>
                <h3>
                  <bdi>{person.name}</bdi>
                </h3>
                <p>
                  <small>{hall.code}</small> <strong>{person.code}</strong>
                </p>
                <small>
                  {[webAddress, session?.code && terms.labelled(join.code, session.code)].filter(Boolean).join(' · ')}
                </small>
                <small>{text.scan}</small>
              </div>
            </div>
          ))}
        </section>
      ))}
    </Paper>
  );
}

export function Certificates({ club, people, onClose }: PeoplePaperProps): ReactNode {
  const { paper: text } = useStrings(TEACHING_STRINGS).teaching;
  const [files, clubName] = [useFiles(club, people), useClubName()];
  const [reason, setReason] = useState(text.usualReason);
  const date = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'long' }).format(new Date(`${today()}T12:00`));
  const solvedBy = (id: number): number =>
    [...talliesOf(files?.get(id)?.progress ?? []).values()].filter(({ stars }) => stars > 0).length;
  return (
    <Paper
      title={text.certificates}
      choices={<TextField label={text.reason} value={reason} maxLength={120} onText={setReason} />}
      onClose={onClose}
    >
      {people.map(({ id, name, days, games }) => (
        <section key={id} className="leaf certificate">
          <div>
            <span className="logo" lang="zh">
              楚河漢界
            </span>
            <p>{clubName}</p>
            <h3>{text.certificate}</h3>
            <p>{text.awarded}</p>
            <strong>
              <bdi>{name}</bdi>
            </strong>
            <p>{reason}</p>
            <small>{text.figures(days.length, games, solvedBy(id))}</small>
            <footer>
              <span>{date}</span>
              <span>{text.coach}</span>
            </footer>
          </div>
        </section>
      ))}
    </Paper>
  );
}
