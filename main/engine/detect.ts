// Finds out how a program speaks, by asking it about a position that has one legal move.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { EngineFault } from '../../shared/engine/answers';
import type { EngineDialect, EngineProfile } from '../../shared/engine/profile';
import { err, ok, type Result } from '../../shared/result';
import { parseFen } from '../../shared/rules/fen';
import { newGame } from '../../shared/rules/game';
import { Engine, plainName, type Launch } from './engine';

/** Only the horse can stop the check. An engine that misreads the horse's or the elephant's letter does not find that. */
const PROBE = { fen: '4k4/9/9/9/9/2B6/9/8N/r8/3K4r w', answers: ['i2h0', 'i3h1'] };

/** Chuhe sets these itself, or they would break the conversation. */
const NOT_THE_USERS = [
  'ucivariant',
  'ucichess960',
  'protocol',
  'ponder',
  'multipv',
  'skilllevel',
  'usemillisec',
  'usebook',
  'ownbook',
  'batch',
];

type Program = Pick<Launch, 'runner' | 'path' | 'patienceMs'>;

async function tryDialect(program: Program, dialect: EngineDialect): Promise<Result<EngineProfile, EngineFault>> {
  const position = parseFen(PROBE.fen);
  if (!position.ok) throw new Error('The probe is a possible position');
  const engine = new Engine({ ...program, dialect });
  try {
    const greeted = await engine.greet();
    if (!greeted.ok) {
      const isSilent = greeted.error.code === 'hung' || greeted.error.code === 'crashed';
      return isSilent && !engine.name ? err({ ...greeted.error, code: 'not-an-engine' }) : greeted;
    }
    const answer = await engine.ask({ game: newGame(position.value), rules: null, ms: 200 });
    if (!answer.ok) return answer;
    const firstRank = ([0, 1] as const).find((rank) => PROBE.answers[rank] === answer.value.text);
    if (firstRank === undefined) return err({ code: 'not-xiangqi', detail: engine.name });
    const options = engine.options.filter(({ name }) => !NOT_THE_USERS.includes(plainName(name)));
    return ok({
      path: program.path,
      name: engine.name || basename(program.path),
      dialect: { ...dialect, firstRank },
      options,
      values: {},
    });
  } finally {
    engine.close();
  }
}

/** Each try is a fresh process, since some engines exit at a greeting that is not theirs. */
export async function detectEngine(
  program: Program,
  protocols: readonly EngineDialect['protocol'][] = ['uci', 'ucci'],
): Promise<Result<EngineProfile, EngineFault>> {
  if (!statSync(program.path, { throwIfNoEntry: false })) return err({ code: 'missing', detail: '' });
  let telling: EngineFault | undefined;
  for (const protocol of protocols) {
    for (const letters of ['nb', 'he'] as const) {
      const tried = await tryDialect(program, { protocol, letters, firstRank: 0 });
      if (tried.ok || ['missing', 'not-runnable', 'no-net', 'flooded', 'wrong-processor'].includes(tried.error.code))
        return tried;
      if (!telling || telling.code === 'not-an-engine') telling = tried.error;
      if (tried.error.code === 'not-an-engine') break;
    }
  }
  return err(telling ?? { code: 'not-an-engine', detail: '' });
}
