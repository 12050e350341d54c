#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { engineFolderIn } from '../engine/built-in';
import { errorCode } from '../system/system';
import { parseCommandLine, type Invocation } from './program';
import { fail } from './terminal';

// These are relative to the built file, in `dist/`.
const here = import.meta.url;
const appDir = fileURLToPath(new URL('..', here));
const pageDir = fileURLToPath(new URL('page', here));
const engineFolder = engineFolderIn(fileURLToPath(new URL('.', here)));

/** Each command loads only what it uses, which is little for the engine that another program is waiting for. */
async function run(invocation: Invocation): Promise<void> {
  switch (invocation.command) {
    case 'app':
      return (await import('./app')).runApp(invocation.options, appDir, pageDir);
    case 'host': {
      const { options } = invocation;
      if (options.port && options.port === options.webPort) return fail('--port and --web-port must differ.');
      if (options.club === undefined) return (await import('./host')).runHost(options, pageDir);
      return (await import('./host-club')).runClub(options, pageDir);
    }
    case 'computer':
      return (await import('./join-as-computer')).joinAsComputer(
        invocation.address,
        invocation.level,
        invocation.options,
        engineFolder,
      );
    case 'people':
      return (await import('./people')).runPeople(invocation.options);
    case 'backup':
      return (await import('./backup')).runBackup(invocation.file, invocation.options);
    case 'restore':
      return (await import('./backup')).runRestore(invocation.file, invocation.options);
    case 'engine':
      return (await import('./uci')).runUci(engineFolder);
    case 'review':
      return (await import('./review')).runReview(invocation.files, invocation.options, engineFolder);
    case 'puzzles':
      return (await import('./puzzles')).runPuzzles(invocation.files, invocation.options, engineFolder);
    case 'convert':
      return (await import('./convert')).runConvert(invocation.files, invocation.options);
    case 'perft':
      return (await import('./perft')).runPerft(invocation.depth, invocation.fen);
  }
}

// A host outlives whoever was reading its log.
for (const output of [process.stdout, process.stderr]) {
  output.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE' && errorCode(error) !== 'EIO') throw error;
  });
}

run(parseCommandLine(process.argv.slice(2))).catch((error: unknown) =>
  fail(error instanceof Error ? error.message : String(error)),
);
