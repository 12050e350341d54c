// The tools that make and test the engine, and mine the puzzles. None of them is shipped.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { makeIccs } from '../../shared/notation/iccs';
import { makeBook } from './book';
import { compile, NET_FILE } from './compile';
import { fitCurve } from './curve';
import { ruleOfThumb } from './first-teacher';
import { gather } from './gather';
import { processorMs, startMachine } from './machines';
import { describeTally, machinePlayer, playMatch } from './match';
import { mine, type MineOptions } from './mine';
import { seededRandom } from './random';
import { relabel } from './samples';
import { selfPlay, type SelfPlayOptions } from './self-play';
import { gameOfOpening, openingsIn, readOpenings } from './starts';
import { train, type TrainOptions } from './train';

interface MatchOptions {
  readonly openings: string;
  readonly games: number;
  readonly nodes?: number;
  readonly ms?: number;
  readonly seed: number;
}

const MATCH_TABLE_KILOBYTES = 1024;
const MATCH_OPENING_PLIES = 12;

async function match(one: string, other: string, { games, nodes, ms, seed, ...options }: MatchOptions): Promise<void> {
  const limits = { ms: ms && 3 * ms, enoughMs: ms, nodes: nodes && 3 * nodes, enoughNodes: nodes };
  if (!ms && !nodes) throw new Error('Give --nodes or --ms');
  const players = await Promise.all(
    [one, other].map(async (build) => {
      const [net, code] = build.split(',');
      return machinePlayer(
        await startMachine({ net, code }, MATCH_TABLE_KILOBYTES),
        limits,
        ms ? processorMs : () => 0,
      );
    }),
  );
  const [openings, random] = [readOpenings(options.openings), seededRandom(seed)];
  const starts = Array.from({ length: games / 2 }, () => gameOfOpening(random.pick(openings), MATCH_OPENING_PLIES));
  const tally = await playMatch(players[0]!, players[1]!, starts, (sofar) => {
    if ((sofar.won + sofar.drawn + sofar.lost) % 100 === 0) console.error(describeTally(sofar));
  });
  console.log(describeTally(tally));
}

const program = new Command('npm run tool --');

program
  .command('openings')
  .description('list the openings of a file of games, for self-play and matches')
  .argument('<games>')
  .action((games: string) => openingsIn(games).forEach((moves) => console.log(moves.map(makeIccs).join(' '))));

program
  .command('book')
  .description('make the opening book from a file of games')
  .argument('<games>')
  .requiredOption('--credit <text>', 'whose games they are')
  .action((games: string, { credit }: { readonly credit: string }) =>
    console.log(JSON.stringify({ credit, lines: makeBook(openingsIn(games)) }, null, 2)),
  );

program
  .command('self-play')
  .description('add samples to a file')
  .requiredOption('--openings <file>')
  .requiredOption('--output <file>')
  .option('--net <file>', 'without one, only material counts')
  .option('--code <file>', 'a compiled engine, if not the present source')
  .option('--positions <count>', 'how many to add', Number, 1e6)
  .option('--nodes <count>', 'after which a move begins no further depth', Number, 1000)
  .option('--seed <number>', 'runs with the same seed play the same games', Number, 1)
  .action((options: SelfPlayOptions) => selfPlay(options));

program
  .command('teach')
  .description('replace the values in a file of samples by rules of thumb, for a first net')
  .argument('<samples>')
  .action((path: string) => {
    const samples = readFileSync(path);
    relabel(samples, ruleOfThumb);
    writeFileSync(path, samples);
  });

program
  .command('train')
  .description('fit a net to files of samples')
  .argument('<samples...>')
  .requiredOption('--output <file>')
  .option('--from <net>', 'go on from a net of the same width')
  .option('--width <count>', 'a multiple of 32, up to 512', Number, 128)
  .option('--epochs <count>', 'passes over the samples', Number, 8)
  .option('--rate <number>', 'the learning rate at its peak', Number, 0.002)
  .option('--result-share <number>', "how much of the aim is the game's result", Number, 0.2)
  .option('--seed <number>', 'for the first weights and the order', Number, 1)
  .action((files: string[], options: TrainOptions) => train(files, options, console.error));

program
  .command('compile')
  .description('keep the present source as a compiled engine, to play a later change against')
  .argument('<output>')
  .action(async (output: string) => writeFileSync(output, await compile('simd')));

program
  .command('match')
  .description('play two builds against each other; each is NET or NET,CODE')
  .argument('<one>')
  .argument('<other>')
  .requiredOption('--openings <file>')
  .option('--games <count>', 'an even number', Number, 200)
  .option('--nodes <count>', 'after which a move begins no further depth', Number)
  .option('--ms <count>', 'the same in processor time', Number)
  .option('--seed <number>', 'for the choice of openings', Number, 1)
  .action(match);

program
  .command('curve')
  .description('fit the curve from score to chances to a file of games')
  .argument('<games>')
  .option('--count <count>', 'how many games to look at', Number, 8000)
  .action(async (games: string, { count }: { readonly count: number }) =>
    console.log(fitCurve(await startMachine({ net: NET_FILE }, MATCH_TABLE_KILOBYTES), games, count).join('\n')),
  );

program
  .command('mine')
  .description("add puzzles from the computer's own games to a file")
  .requiredOption('--output <file>')
  .option('--minutes <count>', 'how long to go on', Number, 10)
  .option('--each <count>', 'enough of each length of mate; half as many again win material', Number, 300)
  .option('--seed <number>', 'runs with the same seed play the same games', Number, 1)
  .action((options: MineOptions) => mine(options, console.error));

program
  .command('gather')
  .description('make the bundled puzzles from files of mined ones')
  .argument('<mined...>')
  .action((files: string[]) => console.log(JSON.stringify(gather(files), null, 2)));

await program.parseAsync();
