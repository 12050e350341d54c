import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { dial } from '../../main/net/dial';
import { systemTime } from '../../main/system/system';
import type { Format } from '../../shared/club/tournament/tournament';
import { Visit } from '../../shared/guest/visit';
import type { Entry } from '../../shared/learn/progress/entries';
import { makeIccs } from '../../shared/notation/iccs';
import type { ClubSettings, Order } from '../../shared/owner/club';
import type { Link } from '../../shared/protocol/link';
import { guestPacket, type GuestMessage } from '../../shared/protocol/messages';
import { stamped, type Packet } from '../../shared/protocol/packets';
import type { PersonalRequest } from '../../shared/protocol/personal';
import { stampOf } from '../../shared/rooms/game/state';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { App, OwnerWindow } from './app';
import { onCleanup, startHost } from './command';
import { ownerChannel } from './owner-socket';
import { moveOf, valueOf } from './xiangqi';

export const CLUB: ClubSettings = { name: 'Friday club', terms: DEFAULT_TERMS, chatRule: 'free', needsCode: false };
export const FORMAT: Format = { name: 'Cup', system: 'swiss', swissRounds: 5, terms: DEFAULT_TERMS, isOpen: false };

/** A guest of a club on a real socket, which looks for its host again when the link breaks. */
export class ClubGuest {
  readonly visit: Visit;
  readonly refusals: string[] = [];
  readonly heard: Packet[] = [];

  constructor(
    port: number,
    name = '',
    code?: string,
    { token = randomUUID() as string, host = '127.0.0.1', from = '127.0.0.1' } = {},
  ) {
    const redial = (done: Parameters<NonNullable<Visit['options']['redial']>>[0]) =>
      void dial({ host, port }, from).then((link) => done(link.ok ? this.overhear(link.value) : undefined));
    this.visit = new Visit({
      token,
      name,
      code,
      redial,
      time: systemTime,
      onView() {},
      onConnection() {},
    });
    redial((link) => this.visit.knock(link!));
    onCleanup(() => this.visit.stepAway());
  }

  private overhear(link: Link): Link {
    return {
      send: (packet) => link.send(packet),
      close: () => link.close(),
      subscribe: (receive, closed) =>
        link.subscribe((packet) => {
          if (packet.kind === 'refusal') this.refusals.push(packet.code);
          else this.heard.push(packet);
          receive(packet);
        }, closed),
    };
  }

  static async enter(...details: ConstructorParameters<typeof ClubGuest>) {
    const guest = new ClubGuest(...details);
    await guest.until(({ club }) => club);
    return guest;
  }

  get club() {
    return this.visit.view.club!;
  }

  get personal() {
    return this.visit.view.personal;
  }

  get person() {
    return this.personal.me?.person;
  }

  get table() {
    return this.visit.view.table!;
  }

  get moves() {
    return this.table?.game.plies.map(makeIccs);
  }

  ask(message: GuestMessage) {
    this.visit.send(guestPacket(message));
  }

  say(message: GuestMessage) {
    this.send(guestPacket(message));
  }

  send(packet: Packet) {
    this.visit.send(stamped(packet, stampOf(this.table)));
  }

  play(iccs: string) {
    const { from, to } = moveOf(iccs);
    this.send({ kind: 'move', piece: this.table.game.position.board[from]!, to });
  }

  resign() {
    this.send({ kind: 'resign', side: this.table.you[0] });
  }

  async pick(player: number, code?: string) {
    this.ask({ kind: 'pick', player, code });
    await this.until(({ club }) => club.place.player?.id === player);
    return this;
  }

  request(request: PersonalRequest) {
    this.ask({ kind: 'personal', request });
  }

  async be(person: number, code?: string) {
    this.request({ kind: 'be', person, code });
    await this.until((guest) => guest.person?.id === person && guest.personal.progress?.key === guest.person.key);
    return this;
  }

  /** Settles once the host has acknowledged them. */
  async report(...entries: Entry[]) {
    const before = this.personal.progress!.entries.length;
    this.request({ kind: 'report', key: this.person!.key, entries });
    await this.until(({ personal }) => personal.progress!.entries.length === before + entries.length);
  }

  async refusalOf(act: () => void) {
    const before = this.refusals.length;
    act();
    await this.until(({ refusals }) => refusals.length > before);
    return this.refusals[before];
  }

  async until(condition: (guest: this) => unknown) {
    await expect.poll(() => condition(this), { interval: 5, message: String(condition) }).toBeTruthy();
  }
}

export async function order(organiser: OwnerWindow, ...orders: Order[]) {
  for (const each of orders) expect(await organiser.api.organise(each), each.kind).toBeNull();
}

export function entering(names: string[]): Order {
  return { kind: 'enter', players: names.map((name) => ({ name, note: '' })) };
}

export function adding(names: string[], note = ''): Order {
  return { kind: 'add-people', people: names.map((name) => ({ name, note })) };
}

export async function peopleOf(organiser: OwnerWindow) {
  return (await organiser.api.readPeople()).people;
}

/** A club whose people are each on a device of their own. */
export async function openClass(names: string[]) {
  const { organiser, port } = await openClub();
  await order(organiser, adding(names));
  const pupils = await Promise.all(names.map(async (_, at) => (await ClubGuest.enter(port)).be(at + 1)));
  return { organiser, port, pupils };
}

export function tournamentOf(organiser: OwnerWindow) {
  return organiser.state.console!.event!.tournament;
}

export async function openClub(settings: Partial<ClubSettings> = {}, organiser = new App()) {
  valueOf(await organiser.api.hostClub({ settings: { ...CLUB, ...settings }, anyPort: false }));
  return { organiser, port: Number(organiser.state.session!.entrances[0].address.split(':')[1]) };
}

/** A tournament whose first round has started. Player 1 is Red against player 2 when there are only two. */
export async function openEvent(names: string[], format: Partial<Format> = {}) {
  const { organiser, port } = await openClub();
  await order(organiser, { kind: 'found', format: { ...FORMAT, ...format } }, entering(names));
  const players = await Promise.all(names.map(async (_, at) => (await ClubGuest.enter(port)).pick(at + 1)));
  await order(organiser, { kind: 'pair' }, { kind: 'start' });
  for (const player of players)
    await player.until(({ club, table }) => table ?? club.place.player?.game?.opponent === null);
  return { organiser, port, players };
}

/** `chuhe host --club` in a process of its own, with its console open. */
export async function startClub(options = {}, args: string[] = []) {
  const host = await startHost(['--club', 'Friday club', ...args], options);
  await expect.poll(() => host.output.stdout).toMatch(/Console.*\n/);
  const consoleLink = /Console, on this computer only: (\S+)/.exec(host.output.stdout)![1];
  const organiser = new OwnerWindow(await ownerChannel(consoleLink));
  await organiser.until(({ state }) => state?.console);
  return { ...host, consoleLink, organiser };
}
