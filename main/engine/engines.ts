import { randomInt } from 'node:crypto';
import type { Answer, Search, Searcher } from '../../shared/engine/answers';
import type { BuiltInEngine } from '../../shared/engine/built-in';
import { Opponent } from '../../shared/engine/opponent';
import type { EngineProfile } from '../../shared/engine/profile';
import { ok } from '../../shared/result';
import { builtInEngine } from './built-in';
import { EngineOnDemand } from './on-demand';
import { runnerIn } from './process';
import { factorBetween, scaled, worthOfOdds } from './scale';

export const PATIENCE_MS = 5000;

/** Room for our engine and for the user's. Each runs only while it is in use. */
interface Post {
  readonly builtIn: BuiltInEngine;
  readonly outside: EngineOnDemand;
}

/** All the engines of one app: one for playing and one for study, whoever asks and however often. */
export class Engines {
  readonly opponent: Opponent;
  private readonly playing: Post;
  private readonly studying: Post;
  /** What each outside engine's scores are multiplied by, as it is set. */
  private readonly factors = new Map<string, number>();

  constructor(
    private readonly folder: string,
    /** The user's own engine, if one is chosen. It plays level 8, and does all the study. */
    private readonly chosen: () => EngineProfile | undefined = () => undefined,
  ) {
    this.playing = { builtIn: builtInEngine(folder), outside: new EngineOnDemand() };
    this.studying = { builtIn: builtInEngine(folder), outside: new EngineOnDemand() };
    this.opponent = new Opponent(
      (level) => this.searcherAt(this.playing, level === 8 ? chosen() : undefined),
      randomInt,
    );
  }

  /** Its scores are on our engine's scale. */
  async search(search: () => Search, signal: AbortSignal): Promise<Answer> {
    const profile = this.chosen();
    const searcher = this.searcherAt(this.studying, profile);
    if (!profile) return searcher.search(search, signal);
    const key = JSON.stringify([profile.path, profile.values]);
    if (!this.factors.has(key)) {
      const theirs = await worthOfOdds(searcher, signal);
      if (!theirs.ok) return theirs;
      const ours = await worthOfOdds(this.studying.builtIn, signal);
      if (!ours.ok) return ours;
      this.factors.set(key, factorBetween(ours.value, theirs.value));
    }
    const answer = await searcher.search(search, signal);
    return answer.ok ? ok(scaled(answer.value, this.factors.get(key)!)) : answer;
  }

  close(): void {
    for (const { builtIn, outside } of [this.playing, this.studying]) {
      builtIn.close();
      outside.close();
    }
  }

  private searcherAt({ builtIn, outside }: Post, profile: EngineProfile | undefined): Searcher {
    if (!profile) return builtIn;
    const { path, dialect, values } = profile;
    const launch = { runner: runnerIn(this.folder), path, dialect, values, patienceMs: PATIENCE_MS };
    return { warmUp: () => outside.warmUp(launch), search: (search, signal) => outside.search(launch, search, signal) };
  }
}
