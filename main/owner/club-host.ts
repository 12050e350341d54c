import { mkdirSync } from 'node:fs';
import type { Visit } from '../../shared/guest/visit';
import { Hall, type HallOptions } from '../../shared/hall/hall';
import { isTable } from '../../shared/journal/lines';
import type { ListenFailure, SavedClub } from '../../shared/owner/api';
import { clubSettingsSchema, type ClubApi, type ClubSettings, type ConsoleState } from '../../shared/owner/club';
import { linkPair } from '../../shared/protocol/link';
import { err, ok, type Result } from '../../shared/result';
import * as z from '../../shared/schema';
import { Club } from '../club/club';
import { makeCsv, makeEventPgn } from '../club/exports';
import { readRoster } from '../club/roster';
import { openDoors, type DoorOptions, type Doors } from '../net/doors';
import { Backlog } from '../storage/backlog';
import type { DataFolder } from '../storage/data-folder';
import { EventStore } from '../storage/event-store';
import type { GameStore, ShelvedGame } from '../storage/game-store';
import { lock, type Unlock } from '../storage/lock';
import { writeProblem } from '../storage/problems';
import { VersionedFile } from '../storage/versioned-file';
import { randomHex, systemTime } from '../system/system';
import type { Venue } from './venues';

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
  readonly data: DataFolder;
  readonly store: GameStore;
  readonly backlog: Backlog;
  readonly onChange: () => void;
}

/** The data folder's one club: what is remembered of it, and running it. */
export class ClubHost {
  private readonly stored: VersionedFile<Stored>;
  private readonly events: EventStore;
  private running: Club | undefined;

  constructor(private readonly options: ClubHostOptions) {
    const format = { version: 1, schema: storedSchema, initial: { club: null, event: null } };
    this.stored = new VersionedFile<Stored>(options.data.club, format, options.backlog);
    this.events = new EventStore(options.data, options.backlog);
  }

  /** As it was last opened. Browsers remember a seat by the port too, so it matters that the next is the same. */
  get last(): Stored['club'] {
    return this.stored.value.club;
  }

  get saved(): SavedClub | null {
    return this.last && { settings: this.last.settings, hasEvent: this.stored.value.event !== null };
  }

  get console(): ConsoleState | null {
    return this.running?.reports.console() ?? null;
  }

  get api(): ClubApi {
    return {
      organise: async (order) => {
        const fault = this.running ? await this.running.organise(order) : 'not-now';
        this.options.onChange();
        return fault;
      },
      readRoster,
      makeCsv,
      eventPgn: () => (this.running?.director.ledger ? makeEventPgn(this.running.director.ledger) : ''),
    };
  }

  async open(
    visit: Visit,
    settings: ClubSettings,
    options: DoorOptions & Pick<HallOptions, 'stayAwake' | 'isShelved'>,
  ): Promise<Result<Venue, ListenFailure>> {
    const { store, onChange } = this.options;
    const { code, stayAwake, isShelved } = options;
    const unlock = this.claim();
    if (!unlock) return err({ code: 'club-running', port: options.game.port });
    let [link, listed] = ['', ''];
    let doors: Doors | undefined;

    function announce(): void {
      const summary = club.reports.summary();
      const listing = { name: settings.name, hasSeat: true, needsCode: code !== undefined, terms: settings.terms };
      if (!doors || JSON.stringify(summary) === listed) return;
      listed = JSON.stringify(summary);
      doors.announce({ ...listing, club: summary });
    }

    const hall = new Hall({
      code,
      stayAwake,
      isShelved,
      results: store.results,
      time: systemTime,
      randomHex,
      newKeeper: () => store.keeper(() => ({ venue: 'club' })),
    });
    const club = hall.seatBy(
      (floor) =>
        new Club(floor, {
          settings,
          events: this.events,
          games: store.games,
          shelvedTables: () =>
            store
              .findResumable('club')
              .map(({ kept }) => kept)
              .filter(isTable),
          settled: () => store.settled(),
          link: () => link,
          onSwitch: (event) => this.stored.update((old) => ({ ...old, event })),
          onChange() {
            announce();
            onChange();
          },
        }),
    );
    const close = (): void => {
      if (this.running === club) this.running = undefined;
      doors?.close();
      hall.close();
      unlock();
    };

    // Another copy may have run the club since this one started.
    this.stored.update((latest) => latest);
    const stock = store.findResumable('club');
    const isStale = ({ date, kept }: ShelvedGame): boolean =>
      !kept.terms.event && Date.now() - Date.parse(date) > FRIENDLY_KEPT_MS;
    for (const game of stock.filter(isStale)) store.finish(game);
    const shelved = stock.filter((game) => !isStale(game));
    const strays = club.resume(this.stored.value.event, shelved.map(({ kept }) => kept).filter(isTable));
    // A game of a tournament that could not be opened is left for when it can.
    for (const game of shelved)
      if (game.kept.outcome && strays.some((stray) => stray === game.kept)) store.finish(game);
    const [near, far] = linkPair();
    hall.admit(far, { manner: 'owner' });
    visit.enter(near);

    const opened = await openDoors(hall, {
      ...options,
      onEntrances(entrances) {
        link = entrances[0]?.webLink ?? '';
        club.refresh();
        options.onEntrances(entrances);
      },
    });
    if (!opened.ok) {
      close();
      return opened;
    }
    doors = opened.value;
    this.running = club;
    this.stored.update((old) => ({ ...old, club: { settings, code, token: visit.token, ...opened.value.ports } }));
    announce();
    return ok({ close });
  }

  /** Two copies running one tournament would each write half of it. */
  private claim(): Unlock | undefined {
    const { data, backlog } = this.options;
    try {
      mkdirSync(data.root, { recursive: true });
    } catch (error) {
      backlog.report(writeProblem(data.root, error));
    }
    return lock(data.club);
  }
}
