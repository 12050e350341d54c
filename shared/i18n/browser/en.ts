// The words of a browser's own home and games, which it loads after its first screen.
export const en = {
  hostTable: 'The host’s table',
  go: 'Go',
  host: 'Host',
  backToHost: 'Back to the host',
  hostStates: {
    connected: 'Connected',
    connecting: 'Connecting…',
    silent: 'The host is not answering',
    away: 'Play or watch there',
    'seat-kept': 'Your seat is kept for you',
  },
  onThisScreen: 'On this screen',
  twoPlayers: 'Two players',
  needsNoNetwork: 'Play and study on this device, with no network',
  keptHere: 'These games are kept in this browser only. Save them as PGN to be sure of them.',
  noGames: 'Games that you play on this device appear here. You can also open a file, or paste one.',
  paste: 'Paste a game',
  pasteLabel: 'PGN, moves as text, or a FEN',
  add: 'Add',
  save: (name: string): string => `Save ${name} as PGN`,
  saveAll: 'Save all as PGN',
  showMore: 'Show more',
  notStored: 'Not stored',
  tooLarge: (mebibytes: number, games: number): string =>
    `A browser opens up to ${mebibytes} MiB and ${games} games at once. The desktop app takes more.`,
  unreadable: (count: number): string => `Damaged, or stored by a newer Chuhe, and left untouched: ${count}`,
  progress: {
    damaged:
      'Part of your progress in Learn was damaged. The rest is still in use, and this browser has kept the damaged copy.',
    newer: 'A newer Chuhe wrote your progress in Learn, so it is left as it is, and what you do now is not saved.',
    refused: 'This browser has not stored your progress in Learn. It will be lost with this page.',
  },
  refusals: {
    full: 'This browser’s storage is full.',
    blocked: 'This browser does not let Chuhe store anything, as happens in a private window.',
  },
  atRisk: 'You can play on, but the latest games and notes will be lost with this page unless you save them as a file.',
  taken: 'This game has been taken up in another tab.',
};

export type BrowserStrings = typeof en;
