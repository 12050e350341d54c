// A real hall, real visits and the real codec and journal format, on a network and a clock that the test controls.
import { randomHex } from '../../main/system/system';
import { Visit } from '../../shared/guest/visit';
import { Hall } from '../../shared/hall/hall';
import { headerLine, isTable, journalLine } from '../../shared/journal/lines';
import { readJournal } from '../../shared/journal/read';
import { Decoder } from '../../shared/protocol/decode';
import { withHeartbeat } from '../../shared/protocol/heartbeat';
import { WireLink, type ByteStream } from '../../shared/protocol/wire-link';
import { phaseOf, type TableView } from '../../shared/rooms/game/state';
import { playersAt, viewFor, type Table } from '../../shared/rooms/game/table';
import type { Terms } from '../../shared/rooms/game/terms';
import { FakeTime } from './fake-time';

/** One direction of a connection. Bytes wait in it until they are let through. */
class Pipe {
  waiting: number[] = [];
  isEnded = false;
  isDead = false;
  receive = (_bytes: Uint8Array) => {};
  closed = () => {};

  deliver(count = Infinity) {
    if (this.isDead) return;
    const bytes = this.waiting.splice(0, count);
    if (bytes.length > 0) this.receive(Uint8Array.from(bytes));
    if (!this.isEnded || this.waiting.length > 0 || this.isDead) return;
    this.isDead = true;
    this.closed();
  }
}

function streamOver(outgoing: Pipe, incoming: Pipe): ByteStream {
  return {
    write: (bytes) => outgoing.waiting.push(...bytes),
    listen: (receive, closed) => Object.assign(incoming, { receive, closed }),
    end: () => (outgoing.isEnded = true),
  };
}

export class Simulation {
  readonly time = new FakeTime();
  readonly visits: Visit[];
  /** The referee's table, as last given to its journal. */
  table!: Table;
  journal = '';
  isKeptAwake = false;
  private readonly results = new Map<string, TableView>();
  private connections: [Pipe, Pipe][] = [];
  private host!: { hall: Hall; schedule: FakeTime['schedule']; isAlive: boolean };

  constructor(
    private readonly terms: Terms,
    private readonly onKeep: (table: Table) => void = () => {},
  ) {
    this.startHost();
    this.visits = ['first', 'second'].map((name) => {
      const options = { name, token: name.padEnd(16, '-'), time: this.time, onView() {}, onConnection() {} };
      const visit = new Visit({ ...options, redial: (done) => done(this.dial()) });
      visit.knock(this.dial());
      this.flush();
      return visit;
    });
  }

  get pipes() {
    return this.connections.flat().filter(({ isDead }) => !isDead);
  }

  /** Lets everything through, until nothing more is said. */
  flush() {
    for (let busy; (busy = this.pipes.filter((pipe) => pipe.waiting.length > 0 || pipe.isEnded)).length > 0;) {
      for (const pipe of busy) pipe.deliver();
    }
  }

  /** Lets time pass on a network that works. */
  run(ms: number) {
    this.flush();
    this.time.pass(ms, () => this.flush());
  }

  /** Loses whatever is on its way. A `silent` cut tells neither end. */
  cut(pipe: Pipe, silent: boolean) {
    for (const each of this.connections.find((pair) => pair.includes(pipe))!) {
      Object.assign(each, silent ? { isDead: true } : { waiting: [], isEnded: true, receive() {} });
    }
  }

  /** The process dies with no chance to say or write more, perhaps in the middle of a line. */
  killAndRestartHost(tornLine = '') {
    this.host.isAlive = false;
    for (const [toHost, toGuest] of this.connections) {
      toHost.isDead = true;
      Object.assign(toGuest, { waiting: [], isEnded: true, receive() {} });
    }
    const journal = readJournal(this.journal + tornLine, { today: '2026-01-02', gameId: '' });
    this.startHost();
    if (journal.ok && isTable(journal.value.kept)) this.host.hall.restore(journal.value.kept);
  }

  private startHost() {
    const schedule = (delayMs: number, task: () => void) => this.time.schedule(delayMs, () => host.isAlive && task());
    const newKeeper = () => {
      let written: Table | undefined;
      const keep = (table: Table) => {
        this.onKeep((this.table = table));
        if (table.outcome) for (const { token } of playersAt(table)) this.results.set(token, viewFor(table, token));
        if (written && written.gameId !== table.gameId) [written, this.journal] = [undefined, ''];
        if (phaseOf(table) === 'waiting') return;
        this.journal =
          (this.journal || headerLine('2026-01-02')) + (journalLine(written, table, { venue: 'unattended' }) ?? '');
        written = table;
      };
      return { keep, shelve() {}, finish() {} };
    };
    const stayAwake = () => {
      this.isKeptAwake = true;
      return () => (this.isKeptAwake = false);
    };
    const results = { recall: (token) => this.results.get(token), forget: (token) => this.results.delete(token) };
    const time = { now: this.time.now, wall: this.time.wall, schedule };
    const host = {
      schedule,
      isAlive: true,
      hall: new Hall({ pairing: this.terms, randomHex, time, newKeeper, stayAwake, results }),
    };
    this.host = host;
  }

  private dial() {
    const [toHost, toGuest] = [new Pipe(), new Pipe()];
    this.connections = [...this.connections.filter((pair) => pair.some(({ isDead }) => !isDead)), [toHost, toGuest]];
    const { hall, schedule } = this.host;
    const door = new WireLink(streamOver(toGuest, toHost), new Decoder('guest'));
    door.subscribe(
      ({ kind }) => {
        if (kind !== 'knock') return;
        door.send({ kind: 'greeting', version: 1 });
        hall.admit(withHeartbeat(door, 'host', schedule), { manner: 'guest' });
      },
      () => {},
    );
    return new WireLink(streamOver(toHost, toGuest), new Decoder('host'));
  }
}
