import { useEffect, useId, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { likeliestSheet } from '../../../shared/club/roster/guess';
import { SEPARATORS, type Roster, type Separator } from '../../../shared/club/roster/sheet';
import type { Entering } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { MAX_ROSTER_BYTES, type Order, type RosterFault } from '../../../shared/owner/club';
import { ENCODINGS, type Encoding } from '../../../shared/records/encoding';
import type { Result } from '../../../shared/result';
import { ENCODING_NAMES } from '../../parts/encoding-names';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { useOrders } from './orders';
import { RosterChoices, type RosterChoicesProps } from './RosterChoices';

type Reading = Result<Roster, RosterFault>;

function useReading(
  source: Uint8Array | string,
  separator: Separator | null,
  encoding: Encoding | null,
): Reading | undefined {
  const { api } = useOwner();
  const [reading, setReading] = useState<Reading>();
  const isBlank = typeof source === 'string' && source.trim() === '';
  if (isBlank && reading) setReading(undefined);
  useEffect(() => {
    let isWanted = !isBlank;
    if (isWanted) void api.readRoster(source, separator, encoding).then((read) => isWanted && setReading(read));
    return () => void (isWanted = false);
  }, [api, source, separator, encoding, isBlank]);
  return reading;
}

interface RosterFormProps extends Pick<RosterChoicesProps, 'players' | 'most' | 'words'> {
  readonly orderFor: (pupils: Entering[]) => Order;
}

export function RosterForm({ orderFor, ...list }: RosterFormProps): ReactNode {
  const { common, importing } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { roster: text } = useStrings(CONSOLE_STRINGS).console;
  const order = useOrders();
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [file, setFile] = useState<{ readonly name: string; readonly bytes: Uint8Array }>();
  const [separator, setSeparator] = useState<Separator | null>(null);
  const [encoding, setEncoding] = useState<Encoding | null>(null);
  const [sheetName, setSheetName] = useState('');
  const reading = useReading(file?.bytes ?? typed, separator, encoding);
  const shownEncoding = encoding ?? (reading?.ok ? reading.value.encoding : undefined);
  const roster = reading?.ok ? reading.value : undefined;
  const sheet = roster?.sheets.find(({ name }) => name === sheetName) ?? (roster && likeliestSheet(roster));

  function begin(next?: typeof file): void {
    setFile(next);
    setSeparator(null);
    setEncoding(null);
    if (!file && !next) setTyped('');
  }

  /** A workbook stays open, since its other sheets may hold the other classes. */
  const add = (pupils: Entering[]): void =>
    order(orderFor(pupils), () => (roster?.sheets.length === 1 ? begin() : undefined));

  async function take(given: File | undefined): Promise<void> {
    if (given)
      begin({ name: given.name, bytes: new Uint8Array(await given.slice(0, MAX_ROSTER_BYTES + 1).arrayBuffer()) });
  }

  /** Anywhere else, a dropped file is taken for a game. */
  function keepDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  }

  return (
    <div className="card form roster" onDragOver={keepDrag} onDrop={keepDrag}>
      {file ? (
        <h2>
          <bdi>{file.name}</bdi>
        </h2>
      ) : (
        <div className="field">
          <label className="field-label" htmlFor={id}>
            {list.words.title}
          </label>
          <textarea
            id={id}
            rows={4}
            value={typed}
            spellCheck={false}
            aria-describedby={`${id}-hint`}
            onChange={({ target }) => setTyped(target.value)}
          />
          <p className="soft" id={`${id}-hint`}>
            {text.hint}
          </p>
        </div>
      )}
      <div className="roster-tools">
        {roster?.separator && (
          <Select
            label={text.separator}
            value={roster.separator}
            options={SEPARATORS}
            show={(option) => text.separators[option]}
            onChange={setSeparator}
          />
        )}
        {shownEncoding && (
          <Select
            label={importing.encoding}
            value={shownEncoding}
            options={ENCODINGS}
            show={(option) => ENCODING_NAMES[option]}
            onChange={setEncoding}
          />
        )}
        {roster && sheet && roster.sheets.length > 1 && (
          <Select
            label={text.sheet}
            value={sheet.name}
            options={roster.sheets.map(({ name }) => name)}
            show={String}
            onChange={setSheetName}
          />
        )}
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => void take(target.files?.[0]).finally(() => (target.value = ''))}
        />
        <Button onClick={() => chooser.current?.click()}>{text.file}</Button>
        {file && <Button onClick={() => begin()}>{common.close}</Button>}
      </div>
      {reading?.ok === false && <Notice warning>{text.faults[reading.error]}</Notice>}
      {sheet && <RosterChoices sheet={sheet} isTyped={!file && roster?.separator === 'comma'} {...list} onAdd={add} />}
    </div>
  );
}
