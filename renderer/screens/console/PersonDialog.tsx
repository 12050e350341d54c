// One person's record, and all that the organiser can do about it.
import { useState, type ReactNode } from 'react';
import { PLAYED_RESULTS } from '../../../shared/club/people/entries';
import type { OwnRecord } from '../../../shared/club/people/record';
import { talliesOf } from '../../../shared/club/people/summaries';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import type { ListedPerson, PeopleList } from '../../../shared/owner/people';
import { describeShown } from '../../parts/club-words';
import { PersonRecord } from '../../parts/PersonRecord';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { useOrders } from './orders';
import { RenameDialog } from './RenameDialog';
import { useFiles } from './use-people';

interface PersonDialogProps {
  readonly club: ConsoleState;
  readonly list: PeopleList;
  readonly person: ListedPerson;
  readonly onPrint: (kind: 'cards' | 'reports' | 'certificates') => void;
  readonly onClose: () => void;
}

function Correction({ game }: { readonly game: OwnRecord['games'][number] }): ReactNode {
  const { people: words, teaching } = useStrings(PEOPLE_STRINGS, TEACHING_STRINGS);
  const order = useOrders();
  const results = game.side === 'red' ? PLAYED_RESULTS : [...PLAYED_RESULTS].reverse();
  const { id, day, score, isRated, isOfEvent, opponent } = game;
  return (
    <span className="correction">
      <select
        aria-label={`${words.result} ${day} ${opponent}`}
        value={results[2 - 2 * score]}
        disabled={isOfEvent}
        onChange={({ target }) => order({ kind: 'correct', game: id, result: results[target.selectedIndex] })}
      >
        {[words.won, words.drawn, words.lost].map((word, at) => (
          <option key={word} value={results[at]}>
            {word}
          </option>
        ))}
      </select>
      {opponent !== '' && (
        <Checkbox
          label={teaching.people.rated}
          checked={isRated}
          onChange={(isOn) => order({ kind: 'correct', game: id, isRated: isOn })}
        />
      )}
    </span>
  );
}

export function PersonDialog({ club, list, person, onPrint, onClose }: PersonDialogProps): ReactNode {
  const {
    teaching,
    common,
    hall,
    console: { players, event },
  } = useStrings(TEACHING_STRINGS, HALL_STRINGS, CONSOLE_STRINGS);
  const text = teaching.people;
  const order = useOrders();
  const file = useFiles(club, [person])?.get(person.id);
  const [asking, setAsking] = useState<'edit' | 'release' | 'merge' | 'delete'>();
  const [otherId, setOther] = useState('');
  const nameOf = ({ id, label }: ListedPerson): string => label || hall.guest(id);
  const others = list.people.filter(({ id }) => id !== person.id);
  const other = others.find(({ id }) => String(id) === otherId);
  const name = nameOf(person);
  const stopAsking = (): void => setAsking(undefined);

  if (asking === 'edit')
    return (
      <RenameDialog
        player={person}
        ratingHint={text.ratingHint}
        orderFor={(entering) => ({ kind: 'edit-person', person: person.id, ...entering })}
        onClose={stopAsking}
      />
    );
  if (asking === 'release')
    return (
      <Confirm
        onClose={stopAsking}
        title={name}
        body={text.releaseBody}
        action={players.release}
        onConfirm={() => order({ kind: 'release-person', person: person.id })}
      />
    );
  if (asking === 'merge' && other) {
    const merge = (): void => {
      order({ kind: 'merge', from: person.id, into: other.id });
      onClose();
    };
    return (
      <Confirm
        onClose={stopAsking}
        title={text.merge}
        body={text.mergeBody(name, nameOf(other))}
        action={text.merge}
        onConfirm={merge}
      />
    );
  }
  if (asking === 'delete' && file) {
    const body = text.deleteBody(person.days.length, talliesOf(file.progress).size, person.games);
    return (
      <Confirm
        onClose={stopAsking}
        title={event.delete(name)}
        body={body}
        action={common.delete}
        onConfirm={() => order({ kind: 'delete-person', person: person.id })}
      />
    );
  }
  return (
    <Dialog
      title={[name, describeShown(person.current)].filter(Boolean).join(' · ')}
      className="wide person"
      onClose={onClose}
    >
      <div className="options">
        <Button onClick={() => setAsking('edit')}>{common.edit}</Button>
        {(['cards', 'reports', 'certificates'] as const).map((kind) => (
          <Button key={kind} onClick={() => onPrint(kind)}>
            {teaching.paper[kind]}
          </Button>
        ))}
        <Button onClick={() => setAsking('release')}>{players.release}</Button>
        <Button onClick={() => setAsking('delete')}>{common.delete}</Button>
      </div>
      {others.length > 0 && (
        <div className="roster-tools">
          <Select
            label={text.mergeWith}
            value={otherId}
            options={['', ...others.map(({ id }) => String(id))]}
            show={(id) =>
              others
                .filter((each) => String(each.id) === id)
                .map(nameOf)
                .join()
            }
            onChange={setOther}
          />
          <Button disabled={!other} onClick={() => setAsking('merge')}>
            {text.merge}
          </Button>
        </div>
      )}
      {file && <PersonRecord record={file.record} showResult={(game) => <Correction game={game} />} />}
    </Dialog>
  );
}
