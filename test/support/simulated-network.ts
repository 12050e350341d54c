// The real codec and heartbeat, on a network and a clock that the test controls.
import { Visit } from '../../shared/guest/visit';
import type { Admission } from '../../shared/hall/guests';
import type { Hall } from '../../shared/hall/hall';
import { Decoder } from '../../shared/protocol/decode';
import { withHeartbeat } from '../../shared/protocol/heartbeat';
import { WireLink, type ByteStream } from '../../shared/protocol/wire-link';
import type { Time } from '../../shared/timers';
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

export class SimulatedNetwork {
  readonly time = new FakeTime();
  readonly visits: Visit[] = [];
  onView = (_visit: Visit) => {};
  private connections: [Pipe, Pipe][] = [];
  private host!: { hall: Hall; time: Time; isAlive: boolean };

  get pipes() {
    return this.connections.flat().filter(({ isDead }) => !isDead);
  }

  arrive(name: string) {
    const visit: Visit = new Visit({
      name,
      token: name.padEnd(16, '-'),
      time: this.time,
      onView: () => this.onView(visit),
      onConnection() {},
      redial: (done) => done(this.dial()),
    });
    this.visits.push(visit);
    visit.knock(this.dial());
    this.flush();
    return visit;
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

  protected openHall(open: (time: Time) => Hall) {
    const schedule = (delayMs: number, task: () => void) => this.time.schedule(delayMs, () => host.isAlive && task());
    const time = { now: this.time.now, wall: this.time.wall, schedule };
    const host = { time, isAlive: true, hall: open(time) };
    this.host = host;
    return host.hall;
  }

  /** The process dies with no chance to say more. */
  protected killHost() {
    this.host.isAlive = false;
    for (const [toHost, toGuest] of this.connections) {
      toHost.isDead = true;
      Object.assign(toGuest, { waiting: [], isEnded: true, receive() {} });
    }
  }

  protected admission(): Admission {
    return { role: 'guest' };
  }

  private dial() {
    const [toHost, toGuest] = [new Pipe(), new Pipe()];
    this.connections = [...this.connections.filter((pair) => pair.some(({ isDead }) => !isDead)), [toHost, toGuest]];
    const { hall, time } = this.host;
    const door = new WireLink(streamOver(toGuest, toHost), new Decoder('guest'));
    door.subscribe(
      ({ kind }) => {
        if (kind !== 'knock') return;
        door.send({ kind: 'greeting', version: 1 });
        hall.admit(withHeartbeat(door, 'host', time.schedule), this.admission());
      },
      () => {},
    );
    return new WireLink(streamOver(toHost, toGuest), new Decoder('host'));
  }
}
