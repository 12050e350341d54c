// `people.jsonl`, and the register that it gives. Another copy of the app may be adding to it too.
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PEOPLE_VERSION, registerEntrySchema, type Person, type RegisterEntry } from '../../shared/club/people/entries';
import { Register } from '../../shared/club/people/register';
import type { Entering } from '../../shared/club/tournament/tournament';
import { makeJsonLines, readJsonLines } from '../../shared/journal/json-lines';
import type { Unsaved } from '../../shared/owner/api';
import { errorCode, newJoinCode, randomHex, today } from '../system/system';
import { AppendFile } from './append-file';
import type { Backlog } from './backlog';
import type { DataFolder } from './data-folder';
import { replaceDamaged, writeProblem } from './problems';
import { replaceFileSync } from './replace-file';

const PEOPLE: Unsaved = { what: 'people', id: '', names: [] };
const HEADER = makeJsonLines([{ version: PEOPLE_VERSION }]);
const OPENING = /(?=\{"kind":"(?:person|device|game|void|present|progress|entrant|work|merge|gone|ratings|taken-up)")/;
const UNKNOWN_NAME = '?';

export class PeopleFile {
  /** They rise with each change: one for progress, and one for everything else. */
  revision = 0;
  progressRevision = 0;
  private known: Register | undefined;
  private readonly file: AppendFile;
  private unwritten: RegisterEntry[] = [];
  /** The file as this copy last read or wrote it. */
  private seen = '';
  /** One that is newer, or cannot be read, is left alone. */
  private mayWrite = true;

  constructor(
    private readonly data: DataFolder,
    private readonly backlog: Backlog,
  ) {
    this.file = new AppendFile(data.people, backlog.report, { header: () => HEADER, isShared: true });
  }

  get register(): Register {
    return this.known ?? this.refresh();
  }

  get isWritable(): boolean {
    return this.mayWrite;
  }

  /** Takes up whatever another copy has written. */
  refresh(): Register {
    return this.known && this.seen === this.stamp() ? this.known : this.read();
  }

  /** They are written before they take effect, or as soon as the disk will have them. */
  add(...entries: readonly RegisterEntry[]): void {
    if (entries.length === 0) return;
    const register = this.refresh();
    this.unwritten.push(...entries);
    if (this.mayWrite)
      void this.backlog.attempt(this.data.people, {
        subject: PEOPLE,
        place: this.data.people,
        run: () => this.write(),
      });
    for (const entry of entries) register.apply(entry);
    if (entries.some(({ kind }) => kind !== 'progress')) this.revision++;
    this.progressRevision++;
  }

  /** No two people have one code, so a code alone can say who someone is. */
  newCode(): string {
    const code = newJoinCode();
    return [...this.register.people.values()].some((person) => person.code === code) ? this.newCode() : code;
  }

  create({ name, note, rating }: Entering, rest: Partial<Person> = {}): Person {
    const id = this.refresh().lastId + 1;
    const person = {
      id,
      name,
      note,
      rating,
      key: randomHex(6),
      code: this.newCode(),
      isListed: true,
      isFree: true,
      ...rest,
    };
    this.add({ kind: 'person', person });
    return person;
  }

  change(person: Person, change: Partial<Person>): void {
    this.add({ kind: 'person', person: { ...person, ...change } });
  }

  /** Moves all that is theirs to `deleted/people/`. Gives the entries that bring them back, or nothing if the disk refused. */
  delete(person: Person): RegisterEntry[] | undefined {
    const register = this.refresh();
    const [theirs, rest] = [register.entriesOf(person), register.entriesWithout(person)];
    const bin = join(this.data.deleted, 'people');
    if (!this.mayWrite) return undefined;
    try {
      mkdirSync(bin, { recursive: true });
      writeFileSync(join(bin, `${today()}-${person.key}.jsonl`), HEADER + makeJsonLines(theirs), {
        mode: 0o600,
        flush: true,
      });
      this.close();
      replaceFileSync(this.data.people, HEADER + makeJsonLines(rest));
    } catch (error) {
      this.backlog.report(writeProblem(this.data.root, error));
      return undefined;
    }
    this.unwritten = [];
    this.read();
    return theirs;
  }

  close(): void {
    this.file.close('keep');
  }

  private stamp(): string {
    try {
      const { ino, size } = statSync(this.data.people);
      return `${ino} ${size}`;
    } catch {
      return '';
    }
  }

  private write(): void {
    this.refresh();
    this.file.append(makeJsonLines(this.unwritten));
    this.unwritten = [];
    this.seen = this.stamp();
  }

  private readText(): string {
    try {
      return readFileSync(this.data.people, 'utf8');
    } catch (error) {
      this.mayWrite = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
      if (!this.mayWrite) this.backlog.report({ code: 'unreadable', path: this.data.people });
      return '';
    }
  }

  private read(): Register {
    const { people: path } = this.data;
    this.close();
    this.mayWrite = true;
    const { version, lines: all, isTorn } = readJsonLines(this.readText(), OPENING);
    if (version > PEOPLE_VERSION) this.backlog.report({ code: 'newer', path });
    this.mayWrite &&= version <= PEOPLE_VERSION;
    const lines = this.mayWrite ? all.slice(Number(version > 0)) : [];
    const entries = lines.flatMap(({ value }) => registerEntrySchema.safeParse(value).data ?? []);
    const register = (this.known = new Register([...entries, ...this.unwritten]));
    const damaged = lines.length - entries.length;
    if (this.mayWrite && (damaged > 0 || isTorn)) this.mend(register, entries, damaged);
    this.seen = this.stamp();
    this.revision++;
    this.progressRevision++;
    return register;
  }

  /** Someone whose own line was lost keeps their games and progress, under no name. */
  private mend(register: Register, sound: readonly RegisterEntry[], damaged: number): void {
    const { people: path } = this.data;
    const { report } = this.backlog;
    const nameless = register.missing.map((id): RegisterEntry => {
      const person = { id, name: UNKNOWN_NAME, note: '', key: randomHex(6), code: this.newCode() };
      return { kind: 'person', person: { ...person, isListed: true, isFree: false } };
    });
    for (const entry of nameless) register.apply(entry);
    const text = HEADER + makeJsonLines([...nameless, ...sound]);
    const losses = [
      { kind: 'names', count: nameless.length },
      { kind: 'lines', count: damaged - nameless.length },
    ] as const;
    try {
      if (damaged > 0)
        return replaceDamaged(
          path,
          text,
          losses.filter(({ count }) => count > 0),
          report,
        );
      report({ code: 'torn', path });
      replaceFileSync(path, text);
    } catch (error) {
      report(writeProblem(path, error));
    }
  }
}
