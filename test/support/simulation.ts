// A real hall, real visits, the real codec and the real game keeper, on a network and a clock that the test controls.
import { randomHex } from '../../main/system/system';
import { Visit } from '../../shared/guest/visit';
import { Hall } from '../../shared/hall/hall';
import { GameKeeper } from '../../shared/journal/keeper';
import { isTable } from '../../shared/journal/lines';
import { goesOn } from '../../shared/journal/shelved';
import { Decoder } from '../../shared/protocol/decode';
import { withHeartbeat } from '../../shared/protocol/heartbeat';
import { WireLink, type ByteStream } from '../../shared/protocol/wire-link';
import type { Table } from '../../shared/rooms/game/table';
import type { Terms } from '../../shared/rooms/game/terms';
import { FakeTime } from './fake-time';
import { MemoryStorage } from './memory-storage';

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
  readonly storage = new MemoryStorage();
  isKeptAwake = false;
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

  /** Lets time pass on a network and a disk that work. */
  run(ms: number) {
    this.flush();
    this.time.pass(ms, () => this.flush());
    this.storage.finishFiling();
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
    const found = this.storage.crash(tornLine);
    this.startHost();
    for (const game of found) {
      if (goesOn(game, found, 'unattended') && isTable(game.kept)) this.host.hall.restore(game.kept);
      else {
        const keeper = new GameKeeper(this.storage, () => game.origin);
        keeper.keep(game.kept);
        keeper.finish();
      }
    }
  }

  private startHost() {
    const schedule = (delayMs: number, task: () => void) => this.time.schedule(delayMs, () => host.isAlive && task());
    const newKeeper = () => {
      const keeper = new GameKeeper(this.storage, () => ({ venue: 'unattended' }));
      const keep = (table: Table) => {
        this.onKeep((this.table = table));
        keeper.keep(table);
      };
      return { keep, shelve: () => keeper.shelve(), finish: () => keeper.finish() };
    };
    const stayAwake = () => {
      this.isKeptAwake = true;
      return () => (this.isKeptAwake = false);
    };
    const results = {
      recall: (token) => this.storage.results.get(token),
      forget: (token) => this.storage.results.delete(token),
    };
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
        hall.admit(withHeartbeat(door, 'host', schedule), { role: 'guest' });
      },
      () => {},
    );
    return new WireLink(streamOver(toHost, toGuest), new Decoder('host'));
  }
}
