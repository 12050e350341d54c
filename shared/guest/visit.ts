import type { Level } from '../engine/answers';
import { withHeartbeat } from '../protocol/heartbeat';
import type { Link } from '../protocol/link';
import { guestPacket, parseGuestMessage, parseHostMessage } from '../protocol/messages';
import { OLDEST_VERSION, PROTOCOL_VERSION, stamped, type Packet } from '../protocol/packets';
import type { StudyNews, StudyRequest } from '../protocol/study';
import { msUntilMoreIsAllowed, viewAt } from '../rooms/game/allowed';
import { isInGame, isWatching, stampOf, type TableView } from '../rooms/game/state';
import type { Time } from '../timers';
import { Outbox } from './outbox';
import { carried, withOwnChange, type ChangeRequest, type StudyView } from './study-view';
import { EMPTY_VIEW, receive, send, withMessage, type Ending, type GuestView } from './view';

export type Connection =
  // A guest is `at-door` while the host is asked whether to let it in.
  | { readonly state: 'connecting' | 'at-door' | 'connected' }
  /** The host may be there, with this guest's game set aside for another. */
  | { readonly state: 'reconnecting'; readonly isShelved?: boolean }
  | { readonly state: 'ended'; readonly reason: Ending | 'left' };

export interface VisitOptions {
  readonly token: string;
  readonly name: string;
  readonly level?: Level | undefined;
  /** The id of a game that this guest was in, and has come for. */
  readonly seeking?: string | undefined;
  readonly code?: string | undefined;
  /** The token may be in use by another window, which is then to be left alone. */
  readonly isBorrowed?: boolean;
  /** This guest was a spectator before, and wants no seat. */
  readonly wasWatching?: boolean;
  /** Tries once to reach the host again. Without it, a lost link ends the visit. */
  readonly redial?: ((done: (link: Link | undefined) => void) => void) | undefined;
  readonly time: Time;
  readonly onView: (view: GuestView) => void;
  readonly onConnection: (connection: Connection) => void;
}

const REDIAL_MS = 1000;
const EARLIER_STUDIES = 16;

/** One guest's stay with one host, across however many links it takes. It holds the seat's token. */
export class Visit {
  /** All that this guest knows. Screens follow it, and keep no account of their own. */
  view: GuestView = EMPTY_VIEW;
  connection: Connection = { state: 'connecting' };
  private link: Link | undefined;
  private name: string;
  private hostVersion = PROTOCOL_VERSION;
  /** Whether the pending move has gone out over the present link. */
  private isPendingSent = false;
  /** The change to a study that has gone out over the present link; `null` until that link has brought the study. */
  private sentChange: ChangeRequest | undefined | null = null;
  /** The study at its last few revisions. The owner's window is a moment behind, and may write on one of them. */
  private earlierStudies: readonly StudyView[] = [];
  private readonly outbox = new Outbox();
  private hasLeftStudy = false;
  private sentCount = 0;
  private cancelRedial: (() => void) | undefined;
  private cancelRefresh: (() => void) | undefined;

  constructor(private readonly options: VisitOptions) {
    this.name = options.name;
  }

  get token(): string {
    return this.options.token;
  }

  private get over(): boolean {
    return this.connection.state === 'ended';
  }

  /** Takes up a game that this guest was in before it stopped, and goes looking for the host. */
  resume(table: TableView): void {
    this.learn({ ...EMPTY_VIEW, table: { ...table, asOf: this.options.time.now() } });
    this.report({ state: 'reconnecting' });
    this.redial();
  }

  /** Knocks, and enters once the host has greeted. Until then it may be taking us for a classic peer. */
  knock(wire: Link): void {
    if (this.over) return wire.close();
    const link = withHeartbeat(wire, 'guest', this.options.time.schedule);
    this.link = link;
    link.send({ kind: 'knock' });
    link.subscribe(
      (packet) => packet.kind === 'greeting' && this.enter(link, packet.version),
      () => this.lose(),
    );
  }

  /** Asks for a place over a link that is known to lead to a hall, in place of any other. */
  enter(link: Link, hostVersion = PROTOCOL_VERSION): void {
    if (link !== this.link) this.link?.close();
    this.link = link;
    this.hostVersion = hostVersion;
    this.isPendingSent = false;
    this.sentChange = null;
    this.outbox.noteNewLink();
    if (hostVersion < OLDEST_VERSION) return this.end('host-too-old');
    const { table, club } = this.view;
    const { token, seeking, code, level, isBorrowed, wasWatching } = this.options;
    const isBack = table !== null && this.connection.state === 'reconnecting';
    const resume = isBack && isInGame(table) ? table.gameId : ((table ? null : seeking) ?? null);
    const wishes = {
      watch: table ? isBack && isWatching(table) : wasWatching,
      unlessPresent: isBorrowed && !table && !club,
      can: level ? [] : ['study', 'personal'],
    };
    link.subscribe(
      (packet) => this.hear(packet),
      (fault) => (fault ? this.end('nonsense') : this.lose()),
    );
    link.send(
      guestPacket({ kind: 'hello', version: PROTOCOL_VERSION, token, name: this.name, resume, code, level, ...wishes }),
    );
  }

  /** Passes on an action. One for the table waits for a link that is down, and goes again if that link was dying. */
  send(action: Packet): void {
    const message = action.kind === 'message' ? parseGuestMessage(action.body) : undefined;
    if (message?.kind === 'study') return this.askOfStudy(message.request);
    const isConnected = this.connection.state === 'connected';
    const key = `${this.options.time.now()}-${++this.sentCount}`;
    const packet = this.outbox.add(action, this.view.table, isConnected, key);
    const before = this.view;
    // The table may answer before the packet has been handed over, and the opponent is not to wait for this screen.
    this.view = send(before, packet);
    if (isConnected && packet.kind === 'move') this.isPendingSent = true;
    if (isConnected) this.link?.send(packet);
    if (this.view !== before) this.options.onView(this.view);
  }

  rename(name: string): void {
    if (name === this.name) return;
    this.name = name;
    this.send(guestPacket({ kind: 'rename', name }));
  }

  /** Gives up the seat. */
  leave(): void {
    this.send(guestPacket({ kind: 'leave', reason: 'left' }));
    this.end('left');
  }

  /** Goes without giving up the seat. */
  stepAway(): void {
    this.end('left');
  }

  private askOfStudy(request: StudyRequest): void {
    if (request.kind === 'change') {
      const { study } = this.view;
      const seen = this.earlierStudies.find(({ key, revision }) => key === study?.key && revision === request.revision);
      const current = study && seen ? carried([request], seen, study)[0]! : request;
      this.learn({ ...this.view, ...withOwnChange(this.view, current) });
      return this.sendChange();
    }
    if (request.kind === 'leave') {
      this.learn({ ...this.view, study: null, studyChanges: [] });
      this.hasLeftStudy = this.view.openings.current !== null;
    }
    if (this.connection.state === 'connected') this.link?.send(guestPacket({ kind: 'study', request }));
  }

  private sendChange(): void {
    const [request] = this.view.studyChanges;
    if (!request || this.sentChange === null || request === this.sentChange) return;
    this.sentChange = request;
    this.link?.send(guestPacket({ kind: 'study', request }));
  }

  private hearOfStudy(news: StudyNews): void {
    if (news.kind === 'openings' && news.current === null) this.hasLeftStudy = false;
    // It left while the link was down.
    if (news.kind === 'whole' && this.hasLeftStudy) return this.askOfStudy({ kind: 'leave' });
    if (news.kind === 'whole') this.sentChange ??= undefined;
    const { study, studyChanges, studyPeople } = this.view;
    const view = withMessage(this.view, { kind: 'study', news }, this.options.time.now());
    if (study && study.revision !== view.study?.revision)
      this.earlierStudies = [study, ...this.earlierStudies].slice(0, EARLIER_STUDIES);
    // Another's change may rewrite the one in flight, which has still to be answered.
    const isAnothers = 'by' in news && news.by !== studyPeople?.you;
    if (isAnothers && this.sentChange && this.sentChange === studyChanges[0]) this.sentChange = view.studyChanges[0];
    this.learn(view);
    this.sendChange();
  }

  private hear(packet: Packet): void {
    if (packet.kind === 'message') return this.hearMessage(packet.body);
    if ((packet.kind === 'ack' || packet.kind === 'refusal') && packet.stamp) this.outbox.noteAnswer();
    this.learn(receive(this.view, packet, this.options.time.now()));
  }

  private learn(view: GuestView): void {
    if (view === this.view) return;
    this.view = view;
    if (view.ending) return this.end(view.ending);
    this.refreshWhenDue();
    this.options.onView(view);
  }

  /** A wait may run out with nothing said, and the view is to list what that allows. */
  private refreshWhenDue(): void {
    const [{ table }, { time }] = [this.view, this.options];
    const dueAt = table && !this.over ? table.asOf + msUntilMoreIsAllowed(table) : Infinity;
    this.cancelRefresh?.();
    this.cancelRefresh =
      table && dueAt < Infinity
        ? time.schedule(dueAt - time.now(), () => this.learn({ ...this.view, table: viewAt(table, time.now()) }))
        : undefined;
  }

  private hearMessage(body: unknown): void {
    const message = parseHostMessage(body);
    if (message.kind === 'study') return this.hearOfStudy(message.news);
    if (message.kind === 'farewell' && message.isShelved && this.view.table) return this.awaitUnshelving();
    this.learn(withMessage(this.view, message, this.options.time.now()));
    if (this.over) return;
    if (message.kind === 'wait') return this.report({ state: 'at-door' });
    if (message.kind === 'place' && !message.isAtTable) this.report({ state: 'connected' });
    if (message.kind === 'unknown-terms') return this.declineTable();
    if (message.kind !== 'snapshot') return;
    this.report({ state: 'connected' });
    // The snapshot has shown that the move never arrived. Its stamp keeps it from counting twice.
    const { pending, table } = this.view;
    if (pending && !this.isPendingSent && table && table.pause !== 'adjourned')
      this.send(stamped(pending, stampOf(table)));
    for (const packet of this.outbox.takeUnsent(message.table)) this.send(packet);
  }

  private declineTable(): void {
    this.report({ state: 'connected' });
    this.link?.send(guestPacket({ kind: 'cannot-play' }));
  }

  private awaitUnshelving(): void {
    this.link?.close();
    this.lose(true);
  }

  private lose(isShelved = false): void {
    this.link = undefined;
    if (this.over) return;
    if (!this.options.redial || this.connection.state === 'connecting') return this.end('closed');
    this.report({ state: 'reconnecting', ...(isShelved && { isShelved }) });
    this.cancelRedial = this.options.time.schedule(REDIAL_MS, () => this.redial());
  }

  private redial(): void {
    this.options.redial?.((link) => (link ? this.knock(link) : this.lose()));
  }

  private end(reason: Ending | 'left'): void {
    this.cancelRedial?.();
    this.cancelRefresh?.();
    this.link?.close();
    this.link = undefined;
    // What a newer host says may make sense to a newer guest.
    const isBehind = reason === 'nonsense' && this.hostVersion > PROTOCOL_VERSION;
    this.report({ state: 'ended', reason: isBehind ? 'too-old' : reason });
  }

  private report(connection: Connection): void {
    const isSame = connection.state === this.connection.state;
    if (isSame && 'isShelved' in connection === 'isShelved' in this.connection) return;
    this.connection = connection;
    this.options.onConnection(connection);
  }
}
