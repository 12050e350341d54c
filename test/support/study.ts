// A hall with one table and its studies, journalled on the disk, on a simulated network.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { StudyStore } from '../../main/owner/study-store';
import { Backlog } from '../../main/storage/backlog';
import { dataFolder } from '../../main/storage/data-folder';
import { randomHex } from '../../main/system/system';
import { enterHall } from '../../shared/guest/own-table';
import { Visit } from '../../shared/guest/visit';
import type { Admission } from '../../shared/hall/guests';
import { Hall } from '../../shared/hall/hall';
import type { StudyKeeper } from '../../shared/hall/studies';
import { GameKeeper } from '../../shared/journal/keeper';
import { guestPacket } from '../../shared/protocol/messages';
import { stamped } from '../../shared/protocol/packets';
import type { StudyRequest } from '../../shared/protocol/study';
import { stampOf } from '../../shared/rooms/game/state';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import type { StudyRoom } from '../../shared/rooms/study/room';
import { onCleanup, temporaryFolder } from './command';
import { MemoryStorage } from './memory-storage';
import { SimulatedNetwork } from './simulated-network';
import { moveOf } from './xiangqi';

const origin = () => ({ venue: 'unattended' }) as const;
const OPENS = { sides: ['red'], terms: DEFAULT_TERMS } as const;

export class StudySimulation extends SimulatedNetwork {
  readonly data = dataFolder(temporaryFolder());
  readonly problems: string[] = [];
  readonly store = new StudyStore(this.data, new Backlog(({ code }) => this.problems.push(code)));
  /** As last given to its journal. */
  study!: StudyRoom;
  private readonly keepers: StudyKeeper[] = [];

  /** The first two have played a game, which the second has resigned and the others have watched. */
  constructor(names: string[]) {
    super();
    this.startHost();
    onCleanup(() => this.store.settled().then(() => this.letFilesGo()));
    for (const name of names) this.arrive(name);
    for (const move of ['h2e2', 'h9g7', 'h0g2']) this.play(move);
    const loser = this.visits[1];
    loser.send(stamped({ kind: 'resign' }, stampOf(loser.view.table!)));
    this.flush();
  }

  get journal() {
    return join(this.data.studies, `${this.study.key}.jsonl`);
  }

  /** Gives the code of the refusal, if that is the answer. */
  ask(visit: Visit, request: StudyRequest) {
    const before = visit.view.studyRefusal;
    visit.send(guestPacket({ kind: 'study', request }));
    this.flush();
    return visit.view.studyRefusal === before ? undefined : visit.view.studyRefusal!.code;
  }

  play(iccs: string) {
    const { from, to } = moveOf(iccs);
    const visit = this.visits.find(({ view: { table } }) => table!.you.includes(table!.game.position.turn))!;
    const table = visit.view.table!;
    visit.send(stamped({ kind: 'move', piece: table.game.position.board[from], to }, stampOf(table)));
    this.flush();
  }

  /** `lastBytes` are what it was writing as it died. */
  killAndRestartHost(lastBytes = '') {
    this.killHost();
    this.letFilesGo();
    appendFileSync(this.journal, lastBytes);
    const hall = this.startHost();
    for (const { room } of this.store.saved('unattended')) hall.restoreStudy(room);
    // As the app does, it opens a table for those who come back.
    const owner = new Visit({ name: '', token: randomHex(16), time: this.time, onView() {}, onConnection() {} });
    enterHall(hall, owner, { role: 'guest', opens: OPENS });
  }

  /** The first to come opens the table. */
  protected override admission(): Admission {
    return { role: 'guest', opens: this.study || this.visits.length > 1 ? undefined : OPENS };
  }

  private letFilesGo() {
    for (const keeper of this.keepers.splice(0)) keeper.shelve();
  }

  private startHost() {
    const storage = new MemoryStorage();
    const newKeeper = (key: string): StudyKeeper => {
      const keeper = this.store.keeper(key, origin);
      this.keepers.push(keeper);
      return { ...keeper, keep: (room, event) => keeper.keep((this.study = room), event) };
    };
    const sharing = { newKeeper, today: () => '2026-12-25', webLink: () => 'http://127.0.0.1/' };
    const newGameKeeper = () => new GameKeeper(storage, origin);
    return this.openHall((time) => new Hall({ randomHex, time, sharing, newKeeper: newGameKeeper }));
  }
}

/** They are all going over that game, and the first leads. */
export function goingOver(names: string[]) {
  const simulation = new StudySimulation(names);
  for (const player of simulation.visits.slice(0, 2)) simulation.ask(player, { kind: 'go-over' });
  return simulation;
}
