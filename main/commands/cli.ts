#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { engineFolderIn } from '../engine/built-in';
import { errorCode } from '../system/system';
import { runApp } from './app';
import { runConvert } from './convert';
import { runHost } from './host';
import { runClub } from './host-club';
import { joinAsComputer } from './join-as-computer';
import { runPerft } from './perft';
import { parseCommandLine, type Invocation } from './program';
import { runReview } from './review';
import { fail } from './terminal';
import { runUci } from './uci';

// These are relative to the built file, in `dist/`.
const here = import.meta.url;
const appDir = fileURLToPath(new URL('..', here));
const pageDir = fileURLToPath(new URL('page', here));
const engineFolder = engineFolderIn(fileURLToPath(new URL('.', here)));

async function run(invocation: Invocation): Promise<void> {
  switch (invocation.command) {
    case 'app':
      return runApp(invocation.options, appDir, pageDir);
    case 'host': {
      const { options } = invocation;
      if (options.port && options.port === options.webPort) return fail('--port and --web-port must differ.');
      return (options.club === undefined ? runHost : runClub)(options, pageDir);
    }
    case 'computer':
      return joinAsComputer(invocation.address, invocation.level, invocation.options, engineFolder);
    case 'engine':
      return runUci(engineFolder);
    case 'review':
      return runReview(invocation.files, invocation.options, engineFolder);
    case 'convert':
      return runConvert(invocation.files, invocation.options);
    case 'perft':
      return runPerft(invocation.depth, invocation.fen);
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
