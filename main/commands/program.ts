import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { LEVELS, type Level } from '../../shared/engine/answers';
import { EXPORT_TARGETS, type ExportTarget } from '../../shared/owner/export-targets';
import { GAME_PORT, WEB_PORT } from '../../shared/protocol/packets';
import { ENCODINGS, type Encoding } from '../../shared/records/encoding';
import { CHAT_RULES, type ChatRule } from '../../shared/rooms/game/chat-lines';
import { resolveGiven } from '../system/portable';

export interface CommonOptions {
  readonly dataDir?: string;
  readonly bind?: string;
  readonly port?: number;
  readonly webPort?: number;
}

export interface AppOptions extends CommonOptions {
  readonly browser?: boolean;
  /** An address to join as soon as the app is open. */
  readonly join?: string;
  /** Records to open, by their whole paths. */
  readonly files?: readonly string[];
}

export interface PgnOptions {
  readonly notation?: 'chinese' | 'wxf' | 'iccs';
  readonly for?: ExportTarget;
  readonly encoding?: Encoding;
  readonly output?: string;
}

export interface ConvertOptions extends PgnOptions {
  readonly to: 'pgn' | 'json';
}

export interface ReviewOptions extends ConvertOptions {
  readonly deep?: boolean;
}

export interface HostOptions extends CommonOptions {
  readonly startPacket: boolean;
  /** `true` asks for one to be made up. */
  readonly code?: string | true;
  readonly chat: ChatRule;
  /** The club's name, or `true` for the one that it had. */
  readonly club?: string | true;
}

export interface PeopleOptions extends CommonOptions {
  readonly to: 'csv' | 'json';
}

export type Invocation =
  | { readonly command: 'app'; readonly options: AppOptions }
  | { readonly command: 'host'; readonly options: HostOptions }
  | { readonly command: 'computer'; readonly address: string; readonly level: Level; readonly options: CommonOptions }
  | { readonly command: 'convert'; readonly files: readonly string[]; readonly options: ConvertOptions }
  | { readonly command: 'review'; readonly files: readonly string[]; readonly options: ReviewOptions }
  | { readonly command: 'puzzles'; readonly files: readonly string[]; readonly options: PgnOptions }
  | { readonly command: 'people'; readonly options: PeopleOptions }
  | { readonly command: 'backup' | 'restore'; readonly file: string; readonly options: CommonOptions }
  | { readonly command: 'engine' }
  | { readonly command: 'perft'; readonly depth: number; readonly fen: string };

const MAX_DEPTH = 12;

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
    return Number(text);
  };
}

function ipAddress(text: string): string {
  const address = text === 'localhost' ? '127.0.0.1' : text.replace(/^\[(.*)\]$/, '$1');
  if (!isIP(address)) throw new InvalidArgumentError('Give an IP address of this machine, such as 127.0.0.1.');
  return address;
}

function levelNamed(text: string): Level {
  const level = LEVELS.find((each) => String(each) === text);
  if (!level) throw new InvalidArgumentError('Give a level from 1 to 8.');
  return level;
}

function joinCode(text: string): string {
  if (!/^\d{4,12}$/.test(text)) throw new InvalidArgumentError('Give 4 to 12 digits, or none for a random code.');
  return text;
}

function encodingNamed(text: string): Encoding {
  const name = text
    .toLowerCase()
    .replace(/^(gbk|gb2312)$/, 'gb18030')
    .replace(/^utf(?=\d)/, 'utf-');
  const encoding = ENCODINGS.find((each) => each === name);
  if (!encoding) throw new InvalidArgumentError(`Give gbk, or one of ${ENCODINGS.join(', ')}.`);
  return encoding;
}

const FILES = 'records, folders of them, or - for standard input';

function withPgnOptions(command: Command): Command {
  return command
    .option('-o, --output <file>', 'write to this file instead of to standard output')
    .addOption(
      new Option('--notation <notation>', 'how to write moves (default: chinese in PGN, iccs in JSON)').choices([
        'chinese',
        'wxf',
        'iccs',
      ]),
    )
    .addOption(
      new Option('--for <program>', 'whom the PGN is for: xqbase is Chinese in GBK, and universal is ICCS').choices(
        EXPORT_TARGETS,
      ),
    )
    .option(
      '--encoding <name>',
      `what the files are in, if it is guessed wrongly: gbk, ${ENCODINGS.join(', ')}`,
      encodingNamed,
    );
}

function withRecordOptions(command: Command): Command {
  return withPgnOptions(command)
    .argument('<file...>', FILES)
    .addOption(new Option('--to <format>', 'what to write').choices(['pgn', 'json']).default('pgn'));
}

export function oneLine(message: string): string {
  return `chuhe: ${message.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()}\n`;
}

/** Reads the command line. For `--help`, `--version` and any mistake it prints and exits. */
export function parseCommandLine(args: readonly string[]): Invocation {
  let invocation: Invocation | undefined;
  const program = new Command('chuhe')
    .description('Xiangqi for everyone in the room. With no command, opens the app.')
    .version(version)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message, write) => write(oneLine(message.replace(/^error: /, ''))) })
    .option('--browser', 'use a browser instead of a window')
    .option('--port <port>', `the TCP port to host on (default: ${GAME_PORT})`, wholeNumber(65535))
    .option('--web-port <port>', `the port for guests with a browser (default: ${WEB_PORT})`, wholeNumber(65535))
    .option('--bind <address>', 'listen on this address only; with 127.0.0.1 nothing leaves the machine', ipAddress)
    .option('--data-dir <dir>', 'where settings and games are kept')
    .argument('[file...]', 'records or folders to open')
    .action((files: string[], options: AppOptions) => {
      const missing = files.find((file) => file === '' || !existsSync(resolveGiven(file)));
      if (missing !== undefined)
        program.error(`unknown command '${missing}', and there is no such file; see chuhe --help`);
      invocation = { command: 'app', options: { ...options, files: files.map(resolveGiven) } };
    });

  program
    .command('host')
    .description('host with no window; guests are seated in pairs, the first as Red')
    .option('--club [name]', 'run a club instead, with many tables and tournaments, and print the link to its console')
    .option('--no-start-packet', 'classic guests use the original program, and always play Black')
    .option('--code [digits]', 'let in only guests who give this join code, or a random one', joinCode)
    .addOption(new Option('--chat <rule>', 'what guests may say').choices(CHAT_RULES).default('free'))
    .allowExcessArguments(false)
    .action((_: unknown, command: Command) => {
      invocation = { command: 'host', options: command.optsWithGlobals<HostOptions>() };
    });

  program
    .command('join')
    .description('open the app on a host')
    .argument('<address...>', 'ADDRESS, ADDRESS:PORT or a web link')
    .option('--computer <level>', 'with no window, let the computer play one game at a level from 1 to 8', levelNamed)
    .action((words: string[], { computer: level }: { computer?: Level }) => {
      const [address, options] = [words.join(' '), program.opts<AppOptions>()];
      invocation = level
        ? { command: 'computer', address, level, options }
        : { command: 'app', options: { ...options, join: address } };
    });

  withRecordOptions(program.command('convert'))
    .description('read any record, and write it as PGN or JSON')
    .action((files: string[], options: ConvertOptions) => {
      invocation = { command: 'convert', files, options };
    });

  withRecordOptions(program.command('review'))
    .description('find the mistakes in any record, and write it as convert does')
    .option('--deep', 'search ten times as long')
    .action((files: string[], options: ReviewOptions) => {
      invocation = { command: 'review', files, options };
    });

  withPgnOptions(program.command('puzzles'))
    .description('write the puzzles that are found in these games as PGN, or with no file those that come with Chuhe')
    .argument('[file...]', FILES)
    .action((files: string[], options: PgnOptions) => {
      invocation = { command: 'puzzles', files, options };
    });

  program
    .command('people')
    .description('list the people whom this host knows, with their classes, ratings and numbers of games')
    .addOption(new Option('--to <format>', 'what to write').choices(['csv', 'json']).default('csv'))
    .allowExcessArguments(false)
    .action((_: unknown, command: Command) => {
      invocation = { command: 'people', options: command.optsWithGlobals<PeopleOptions>() };
    });

  for (const [command, description] of [
    ['backup', 'write the whole data folder to one zip file'],
    ['restore', "put a backup in the data folder's place, and keep what was there"],
  ] as const)
    program
      .command(command)
      .description(description)
      .argument('<file>', 'the backup')
      .allowExcessArguments(false)
      .action((file: string) => {
        invocation = { command, file, options: program.opts<CommonOptions>() };
      });

  program
    .command('engine')
    .description("be Chuhe's engine for another program, speaking UCI on standard input and output")
    .allowExcessArguments(false)
    .action(() => {
      invocation = { command: 'engine' };
    });

  program
    .command('perft')
    .description('count the positions some plies ahead, as a check of the rules')
    .argument('<depth>', 'how many plies', wholeNumber(MAX_DEPTH))
    .argument('[fen...]', 'the position to count from (default: the start)')
    .action((depth: number, fen: string[]) => {
      invocation = { command: 'perft', depth, fen: fen.join(' ') };
    });

  program.parse(args, { from: 'user' });
  if (!invocation) throw new Error('Every command records its invocation');
  return invocation;
}

/** The arguments that `parseCommandLine` reads back as these options. */
export function appArguments({ join, files = [], dataDir, bind, port, webPort }: AppOptions): string[] {
  const flags = Object.entries({ 'data-dir': dataDir, bind, port, 'web-port': webPort });
  const given = flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}=${value}`]));
  return join === undefined ? [...given, ...files] : [...given, 'join', join];
}
