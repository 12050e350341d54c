import { useEffect, useId, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { MAX_ROSTER_BYTES, type RosterFault } from '../../shared/owner/club';
import type { Result } from '../../shared/result';
import type { Application, Tournament } from '../../shared/tournament/tournament';
import { useOwner } from '../home/owner';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useOrders } from './orders';
import { useConsoleStrings } from './strings';

type Reading = Result<Application[], RosterFault>;

function useReading(typed: string): Reading | undefined {
  const { api } = useOwner();
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    let isWanted = true;
    void api.readRoster(typed).then((read) => isWanted && setReading(read));
    return () => void (isWanted = false);
  }, [api, typed]);
  return typed.trim() === '' ? undefined : reading;
}

/** A file's names are put into the box, where a wrong line can be mended before anyone is added. */
export function RosterForm({ tournament: { players } }: { readonly tournament: Tournament }): ReactNode {
  const { roster: text, columns } = useConsoleStrings();
  const { api } = useOwner();
  const order = useOrders();
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [fileFault, setFileFault] = useState<RosterFault>();
  const reading = useReading(typed);
  const fault = fileFault ?? (reading?.ok === false ? reading.error : undefined);
  const found = reading?.ok ? reading.value : [];
  const fresh = found.filter((one) => !players.some(({ name, note }) => name === one.name && note === one.note));
  const add = (applications: Application[]): void =>
    order({ kind: 'enter', players: applications }, () => setTyped(''));

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await api.readRoster(new Uint8Array(await file.slice(0, MAX_ROSTER_BYTES + 1).arrayBuffer()));
    setFileFault(read.ok ? undefined : read.error);
    const cell = (words: string): string => (words.includes('"') ? `"${words.replaceAll('"', '""')}"` : words);
    if (read.ok) setTyped([columns, ...read.value].map(({ name, note }) => `${cell(name)}\t${cell(note)}\n`).join(''));
  }

  /** Anywhere else, a dropped file is taken for a game. */
  function keepDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  }

  return (
    <div className="card form roster" onDragOver={keepDrag} onDrop={keepDrag}>
      <div className="field">
        <label className="field-label" htmlFor={id}>
          {text.title}
        </label>
        <textarea
          id={id}
          rows={5}
          value={typed}
          spellCheck={false}
          aria-describedby={`${id}-hint`}
          onChange={({ target }) => {
            setFileFault(undefined);
            setTyped(target.value);
          }}
        />
        <p className="soft" id={`${id}-hint`}>
          {text.hint}
        </p>
      </div>
      {fault && <Notice warning>{text.faults[fault]}</Notice>}
      {found.length > 0 && (
        <ul className="found" aria-label={text.found}>
          {found.map(({ name, note }, at) => (
            <li key={at}>
              <bdi>{name}</bdi> <span className="soft">{note}</span>
            </li>
          ))}
        </ul>
      )}
      {fresh.length < found.length && (
        <Notice actions={<Button onClick={() => add(found)}>{text.addAll}</Button>}>
          {text.known(found.length - fresh.length)}
        </Notice>
      )}
      <div className="buttons">
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => void take(target.files?.[0]).finally(() => (target.value = ''))}
        />
        <Button onClick={() => chooser.current?.click()}>{text.file}</Button>
        <Button primary disabled={fresh.length === 0} onClick={() => add(fresh)}>
          {fresh.length === 0 ? text.title : text.add(fresh.length)}
        </Button>
      </div>
    </div>
  );
}
