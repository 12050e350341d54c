import { resolve } from 'node:path';
import type { EngineFault, Level } from '../../shared/engine/answers';
import { isValidFor, profileSchema, type EngineProfile } from '../../shared/engine/profile';
import { thinkingWith, type Think } from '../../shared/engine/requests';
import { Computer } from '../../shared/guest/computer';
import { moveAt } from '../../shared/guest/thinking-time';
import type { EnginesApi, EnginesState } from '../../shared/owner/engines';
import { ok } from '../../shared/result';
import { phaseOf, type TableState } from '../../shared/rooms/game/state';
import type { Table } from '../../shared/rooms/game/table';
import type { Move } from '../../shared/rules/position';
import * as z from '../../shared/schema';
import { detectEngine } from '../engine/detect';
import { Engines, PATIENCE_MS } from '../engine/engines';
import { runnerIn } from '../engine/process';
import type { Backlog } from '../storage/backlog';
import { VersionedFile } from '../storage/versioned-file';
import { systemTime } from '../system/system';

export interface OwnerEnginesOptions {
  readonly folder: string;
  readonly file: string;
  readonly backlog: Backlog;
  readonly browse: (() => Promise<string | undefined>) | undefined;
  readonly isInGameWithPerson: () => boolean;
  readonly holdClocks: (isOn: boolean) => void;
  readonly onChange: () => void;
}

const storedSchema = z.object({ profiles: z.array(profileSchema), chosen: z.nullable(z.string()) });
type Stored = z.infer<typeof storedSchema>;

const STAND_IN_LEVEL = 5;

/** The owner's engines: which there are, and everything that they are used for. */
export class OwnerEngines {
  private readonly stored: VersionedFile<Stored>;
  private readonly engines: Engines;
  private readonly think: Think;
  private followed = '';
  private trouble: { readonly fault: EngineFault; readonly tryAgain: () => void } | undefined;

  constructor(private readonly options: OwnerEnginesOptions) {
    this.stored = new VersionedFile<Stored>(
      options.file,
      { version: 1, schema: storedSchema, initial: { profiles: [], chosen: null } },
      options.backlog,
    );
    this.engines = new Engines(options.folder, () =>
      this.stored.value.profiles.find(({ path }) => path === this.stored.value.chosen),
    );
    this.think = thinkingWith(this.engines, options.isInGameWithPerson);
  }

  get state(): EnginesState {
    return { ...this.stored.value, fault: this.trouble?.fault ?? null, canBrowse: this.options.browse !== undefined };
  }

  get api(): EnginesApi {
    return {
      think: this.think,
      addEngine: (path) => this.add(path),
      chooseEngine: (chosen) => this.change(() => ({ chosen })),
      removeEngine: (path) =>
        this.change(({ profiles, chosen }) => ({
          profiles: profiles.filter((each) => each.path !== path),
          chosen: chosen === path ? null : chosen,
        })),
      setEngineOption: (path, name, value) => this.setOption(path, name, value),
      retryEngine: () => {
        this.setTrouble(undefined)?.tryAgain();
        this.options.holdClocks(false);
      },
    };
  }

  newComputer(token: string, level: Level): Computer {
    const onFault = (fault: EngineFault): void => void this.setTrouble({ fault, tryAgain: () => computer.tryAgain() });
    const computer: Computer = new Computer({
      token,
      level,
      opponent: this.engines.opponent,
      time: systemTime,
      onFault,
    });
    return computer;
  }

  /** After a fault it settles only once the user has had it tried again. */
  readonly standIn = async (table: Table, signal: AbortSignal): Promise<Move | undefined> => {
    const answer = await moveAt(table, STAND_IN_LEVEL, { opponent: this.engines.opponent, time: systemTime }, signal);
    if (answer.ok) return answer.value.best;
    const fault = answer.error;
    if (fault === 'stopped') return undefined;
    return new Promise((settle) => this.setTrouble({ fault, tryAgain: () => settle(this.standIn(table, signal)) }));
  };

  /** Told of each change at a table of our own. */
  follow(table: TableState): void {
    const moment = `${table.gameId} ${table.revision}`;
    if (moment === this.followed) return;
    this.followed = moment;
    if (this.trouble) this.setTrouble(undefined);
    // A stand-in may have only one move's time, which is too little to start an engine in.
    if (table.terms.standIn && table.clock && phaseOf(table) === 'playing')
      this.engines.opponent.warmUp(STAND_IN_LEVEL);
  }

  /** The table that the trouble was at has gone. */
  forgetTrouble(): void {
    this.trouble = undefined;
  }

  close(): void {
    this.engines.close();
  }

  private async add(given: string | null): ReturnType<EnginesApi['addEngine']> {
    // Windows copies a path with quotes around it.
    const typed = given?.trim().replace(/^"(.*)"$/, '$1') ?? (await this.options.browse?.());
    if (typed === undefined) return ok(null);
    const path = resolve(typed.replaceAll('\0', ''));
    const found = await detectEngine({ runner: runnerIn(this.options.folder), path, patienceMs: PATIENCE_MS });
    if (!found.ok) return found;
    this.change(({ profiles }) => ({
      profiles: [...profiles.filter((each) => each.path !== path), found.value],
      chosen: path,
    }));
    return ok(null);
  }

  private setOption(path: string, name: string, value: string): void {
    const withValue = (profile: EngineProfile): EngineProfile => {
      const option = profile.options.find((each) => each.name === name);
      return profile.path === path && option && isValidFor(option, value)
        ? { ...profile, values: { ...profile.values, [name]: value } }
        : profile;
    };
    this.change(({ profiles }) => ({ profiles: profiles.map(withValue) }));
  }

  private change(change: (stored: Stored) => Partial<Stored>): void {
    this.stored.update((old) => ({ ...old, ...change(old) }));
    this.options.onChange();
  }

  /** Gives the trouble that there was. */
  private setTrouble(trouble: OwnerEngines['trouble']): OwnerEngines['trouble'] {
    const old = this.trouble;
    this.trouble = trouble;
    if (trouble) this.options.holdClocks(true);
    this.options.onChange();
    return old;
  }
}
