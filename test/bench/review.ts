// How long a quick review takes, and how often it faults masters' openings.
import { builtInEngine } from '../../main/engine/built-in';
import { thinkingWith } from '../../shared/engine/requests';
import { Reviewer } from '../../shared/engine/review/reviewer';
import { readRecords } from '../../shared/records/read';
import { lineOf, mainLine, type GameRecord } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { makeFen, START_FEN } from '../../shared/rules/fen';
import { onCleanup } from '../support/command';
import { ENGINE_FOLDER } from '../support/engines';
import { seededRandom } from '../support/random';
import { valueOf } from '../support/xiangqi';
import { readCollection } from './collection';

const [TIMED_GAMES, TIMED_PLIES, OPENINGS, OPENING_PLIES] = [5, 80, 100, 10];

export async function benchReview() {
  const pgn = readCollection('review');
  if (!pgn) return [];
  const [drafts, random] = [[...valueOf(readRecords(pgn)).drafts], seededRandom(1)];
  const engine = builtInEngine(ENGINE_FOLDER);
  onCleanup(() => engine.close());
  const think = thinkingWith(engine, () => false);

  async function reviewSome(plies: number) {
    let record: GameRecord;
    do record = replay(random.pick(drafts)).record;
    while (mainLine(record.root).length < plies || makeFen(record.start) !== START_FEN);
    const root = lineOf(mainLine(record.root).slice(0, plies));
    const begun = performance.now();
    const { notes } = valueOf(await new Reviewer({ ...record, root }, think, 'quick').review(() => {}));
    return { seconds: (performance.now() - begun) / 1000, judged: notes.map(({ judgement }) => judgement) };
  }

  const [timed, openings] = [[], []] as Awaited<ReturnType<typeof reviewSome>>[][];
  while (timed.length < TIMED_GAMES) timed.push(await reviewSome(TIMED_PLIES));
  while (openings.length < OPENINGS) openings.push(await reviewSome(OPENING_PLIES));
  const slowest = Math.max(...timed.map(({ seconds }) => seconds));
  const judged = openings.flatMap((each) => each.judged).filter(Boolean);
  const [flagged, plies] = [judged.filter((each) => each !== 'book').length, OPENINGS * OPENING_PLIES];
  return [
    {
      what: `A quick review of ${TIMED_PLIES} plies, the slowest of ${TIMED_GAMES} masters' games`,
      ours: `${slowest.toFixed(1)} s`,
      baseline: '20 s, the limit',
      ratio: slowest / 20,
      target: 'under 1',
      met: slowest < 20,
    },
    {
      what: `Faults found in the first ${OPENING_PLIES} plies of ${OPENINGS} masters' games`,
      ours: `${flagged}, with ${judged.length - flagged} in the book`,
      baseline: `${plies} plies`,
      ratio: flagged / plies,
      target: 'under 0.02',
      met: flagged < 0.02 * plies,
    },
  ];
}
