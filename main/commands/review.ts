// `chuhe review`: what `chuhe convert` writes, with each game reviewed first.
import { thinkingWith, type Think } from '../../shared/engine/requests';
import { withReview } from '../../shared/engine/review/notes';
import { Reviewer, type Thoroughness } from '../../shared/engine/review/reviewer';
import { describeNoAnswer } from '../../shared/i18n/study/describe';
import { en } from '../../shared/i18n/study/en';
import { makeIccs } from '../../shared/notation/iccs';
import type { GameRecord } from '../../shared/records/record';
import { builtInEngine } from '../engine/built-in';
import { runConvert, type Reworked } from './convert';
import type { ReviewOptions } from './program';
import { fail, warn } from './terminal';

/** How often a game's progress is told. */
const STEPS = 4;

async function reviewed(record: GameRecord, name: string, think: Think, thoroughness: Thoroughness): Promise<Reworked> {
  let told = -1;
  const review = await new Reviewer(record, think, thoroughness).review((share) => {
    const step = Math.floor(share * STEPS);
    if (step > told) warn(`${name}: ${(100 * (told = step)) / STEPS}%`);
  });
  if (!review.ok) {
    fail(`${name}: ${describeNoAnswer(en, review.error)}`);
    return { record, fields: { review: null } };
  }
  warn(`${name}: 100%`);
  const { notes, best } = review.value;
  const plies = best.map((move, ply) => ({ judged: notes[ply + 1]!.judgement ?? null, best: makeIccs(move) }));
  return { record: { ...record, root: withReview(record.root, notes) }, fields: { review: plies } };
}

export async function runReview(files: readonly string[], options: ReviewOptions, engineFolder: string): Promise<void> {
  const engine = builtInEngine(engineFolder);
  const think = thinkingWith(engine, () => false);
  try {
    await runConvert(files, options, (record, name) => reviewed(record, name, think, options.deep ? 'deep' : 'quick'));
  } finally {
    engine.close();
  }
}
