import { mkdirSync } from 'node:fs';
import type { Level } from '../../shared/engine/answers';
import { enterHall } from '../../shared/guest/own-table';
import type { Visit } from '../../shared/guest/visit';
import type { Hall } from '../../shared/hall/hall';
import { isTable } from '../../shared/journal/lines';
import type { ListenFailure, SavedClub } from '../../shared/owner/api';
import { clubSettingsSchema, type ClubApi, type ClubSettings, type ConsoleState } from '../../shared/owner/club';
import { lessonSchema, teachingSchema } from '../../shared/owner/people';
import { err, ok, type Result } from '../../shared/result';
import type { Table } from '../../shared/rooms/game/table';
import * as z from '../../shared/schema';
import { keptLessonSchema, type KeptLesson } from '../club/classroom';
import { Club, type ClubOptions } from '../club/club';
import { LessonFiles, readLesson } from '../club/lesson-files';
import { takeUpTournaments } from '../club/people/entrants';
import { fileOf, listOf } from '../club/people/list';
import type { ClubThread } from '../club/thread';
import type { Doors } from '../net/doors';
import { EventStore } from '../storage/event-store';
import type { ShelvedGame } from '../storage/game-store';
import { lock, type Unlock } from '../storage/lock';
import { writeProblem } from '../storage/problems';
import { VersionedFile } from '../storage/versioned-file';
import { today } from '../system/system';
import type { FarEnd } from './far-end';
import { openHost, type HostPlan } from './host';
import type { Stores } from './stores';

const FRIENDLY_KEPT_MS = 30 * 24 * 3600_000;

const storedSchema = z.object({
  club: z.nullable(
    z.object({
      settings: clubSettingsSchema,
      code: z.optional(z.string()),
      token: z.string().check(z.regex(/^[\w-]{16,64}$/)),
      port: z.uint32(),
      webPort: z.uint32(),
    }),
  ),
  /** The tournament that is open. */
  event: z.nullable(z.string().check(z.regex(/^[0-9a-f]+$/))),
});
type Stored = z.infer<typeof storedSchema>;

export interface ClubHostOptions {
  readonly stores: Stores;
  readonly thread: ClubThread;
  readonly newComputer: (token: string, level: Level) => Visit;
  readonly onChange: () => void;
}

/** The data folder's one club: what is remembered of it, and running it. */
export class ClubHost {
  private readonly stored: VersionedFile<Stored>;
  private readonly events: EventStore;
  private running: Club | undefined;

  constructor(private readonly options: ClubHostOptions) {
    const { data, backlog } = options.stores;
    const format = { version: 1, schema: storedSchema, initial: { club: null, event: null } };
    this.stored = new VersionedFile<Stored>(data.club, format, backlog);
    this.events = new EventStore(data, backlog);
  }

  /** As it was last opened. Browsers remember a seat by the port too, so it matters that the next is the same. */
  get last(): Stored['club'] {
    return this.stored.value.club;
  }

  get saved(): SavedClub | null {
    return this.last && { settings: this.last.settings, hasEvent: this.stored.value.event !== null };
  }

  get console(): ConsoleState | null {
    return this.running?.console ?? null;
  }

  get api(): ClubApi {
    const { thread, stores } = this.options;
    const lessons = new LessonFiles(stores.data, stores.backlog.report);
    return {
      readPeople: () => listOf(stores.people.refresh()),
      readFiles: (people) => people.map((id) => fileOf(stores.people.register, id)),
      teach: async (order) => this.running?.teach(teachingSchema.parse(order)),
      listLessons: () => lessons.list(),
      saveLesson: (file, lesson) => lessons.save(file, lessonSchema.parse(lesson)),
      deleteLesson: (file) => lessons.delete(file),
      readLesson,
      organise: async (order) => {
        const fault = this.running ? await this.running.organise(order) : 'not-now';
        this.options.onChange();
        return fault;
      },
      readRoster: (...given) => thread.run((chores) => chores.readRoster(...given)),
      makeCsv: (...given) => thread.run((chores) => chores.makeCsv(...given)),
      eventPgn: async () => {
        const ledger = this.running?.director.ledger;
        return ledger ? thread.run((chores) => chores.makeEventPgn(ledger)) : '';
      },
    };
  }

  async open(
    visit: Visit,
    settings: ClubSettings,
    plan: Omit<HostPlan, 'venue' | 'prepare'>,
  ): Promise<Result<FarEnd, ListenFailure>> {
    const { code } = plan;
    const unlock = this.claim();
    if (!unlock) return err({ code: 'club-running', port: plan.game.port });
    takeUpTournaments(this.options.stores.people, this.events);
    let club: Club | undefined;
    let doors: Doors | undefined;
    let listed = '';

    function announce(): void {
      const summary = club?.reports.summary();
      const listing = { name: settings.name, hasSeat: true, needsCode: code !== undefined, terms: settings.terms };
      if (!doors || JSON.stringify(summary) === listed) return;
      listed = JSON.stringify(summary);
      doors.announce({ ...listing, club: summary });
    }

    const opened = await openHost(this.options.stores, {
      ...plan,
      venue: 'club',
      prepare: (hall, webLink, reception) => {
        club = this.seatClub(hall, { settings, link: webLink, reception }, announce);
        enterHall(hall, visit, { role: 'owner' });
      },
      onEntrances(entrances) {
        club?.refresh();
        plan.onEntrances(entrances);
      },
    });
    if (!opened.ok) {
      unlock();
      return opened;
    }
    doors = opened.value.doors;
    this.running = club;
    this.stored.update((old) => ({
      ...old,
      club: { settings, code, token: visit.token, ...opened.value.doors.ports },
    }));
    announce();
    return ok({
      close: (_game, how) => {
        if (this.running === club) this.running = undefined;
        opened.value.close(how);
        unlock();
      },
    });
  }

  /** Puts the club in charge of a hall, with the tournament and the games that it had when it last stopped. */
  private seatClub(
    hall: Hall,
    given: Pick<ClubOptions, 'settings' | 'link' | 'reception'>,
    announce: () => void,
  ): Club {
    const { stores, thread, newComputer, onChange } = this.options;
    const lessonFormat = { version: 1, schema: keptLessonSchema, initial: { lesson: null } };
    const store = stores.games;
    const tablesOf = (games: readonly ShelvedGame[]): Table[] => games.map(({ kept }) => kept).filter(isTable);
    const club = hall.seatBy(
      (access) =>
        new Club(access, {
          ...given,
          keptLesson: new VersionedFile<KeptLesson>(stores.data.lesson, lessonFormat, stores.backlog),
          pairFairly: (candidates) => thread.run((chores) => chores.pairFairly(candidates)),
          summon: (token, level) => enterHall(hall, newComputer(token, level), { role: 'computer' }),
          events: this.events,
          games: store.games,
          pair: (tournament) => thread.run((chores) => chores.pairNextRound(tournament)),
          async readEvent(key) {
            const { stored, problems } = await thread.run((chores) => chores.readEvent(stores.data, key));
            for (const problem of problems) stores.backlog.report(problem);
            return stored;
          },
          shelvedTables: () => tablesOf(store.findResumable('club')),
          settled: () => store.settled(),
          onSwitch: (event) => this.stored.update((old) => ({ ...old, event })),
          onChange() {
            announce();
            onChange();
          },
        }),
    );
    // Another copy may have run the club since this one started.
    this.stored.update((latest) => latest);
    const found = store.findResumable('club');
    const isStale = ({ date, kept }: ShelvedGame): boolean =>
      !kept.policy.isOfficial && Date.now() - Date.parse(date) > FRIENDLY_KEPT_MS;
    for (const game of found.filter(isStale)) store.finish(game);
    const shelved = found.filter((game) => !isStale(game));
    const earlier = shelved.filter(({ date }) => date < today());
    const strays = club.resume(this.stored.value.event, tablesOf(shelved), tablesOf(earlier));
    // A game of a tournament that could not be opened is left for when it can.
    for (const game of shelved)
      if (game.kept.outcome && strays.some((stray) => stray === game.kept)) store.finish(game);
    return club;
  }

  /** Two copies running one tournament would each write half of it. */
  private claim(): Unlock | undefined {
    const { data, backlog } = this.options.stores;
    try {
      mkdirSync(data.root, { recursive: true });
    } catch (error) {
      backlog.report(writeProblem(data.root, error));
    }
    return lock(data.club);
  }
}
