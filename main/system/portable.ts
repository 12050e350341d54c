import { resolve } from 'node:path';

/** Where the portable Windows build's own file is, if this is that build. */
export function portableFolder(): string | undefined {
  const { PORTABLE_EXECUTABLE_DIR: folder, PORTABLE_EXECUTABLE_APP_FILENAME: app = 'Chuhe' } = process.env;
  // Another portable program, such as a terminal, hands its own on to whatever it starts.
  return app === 'Chuhe' && folder ? folder : undefined;
}

/** The portable build runs from a folder that it deletes, so there a relative path starts beside its own file. */
export function resolveGiven(path: string): string {
  return resolve(portableFolder() ?? '.', path);
}
