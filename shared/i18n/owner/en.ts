// Words that only the owner's window and the command say. They stand apart so that a phone does not load them.
export const en = {
  problem: {
    damaged: (path: string): string => `A damaged file could not be used. It has been kept as ${path}`,
    newer: (path: string): string =>
      `A newer Chuhe wrote this file, so it is left as it is and changes are not saved: ${path}`,
    unreadable: (path: string): string => `This file could not be read, so it is left as it is: ${path}`,
    unwritable: (path: string): string => `Play can go on, but nothing can be saved to ${path}`,
    'disk-full': (path: string): string => `The disk is full. Play can go on, but nothing can be saved to ${path}`,
    torn: (path: string): string => `The last, half-written line of a journal was dropped. The rest is safe: ${path}`,
  },
  loss: {
    salvaged: 'Part of a file was damaged, and the rest is still in use.',
    none: 'Nothing was lost.',
    lines: (count: number): string =>
      `Lines that could not be made up for: ${count}. A last move, a result or a change to a player may be missing.`,
    moves: (count: number, kept: number): string =>
      `The game has its first ${kept} moves, counting both sides’, and has lost the ${count} after them.`,
    table: 'The game has its moves, but not its players, terms or clock. You can continue it on this screen.',
    format: 'The tournament’s terms were lost. Check them, and its number of rounds.',
    names: (count: number): string => `Players whose names were lost, and who are now “?”: ${count}.`,
    round: (round: number): string => `Round ${round} was lost, with its results.`,
    result: (round: number, board: number): string =>
      `The result of round ${round}, board ${board} was lost. Enter it again.`,
    keptAs: (path: string): string => `The file as it was found is ${path}`,
  },
  unsaved: {
    game: (names: string): string => `the game ${names}`,
    games: (count: number): string => `${count} games`,
    tournament: (name: string): string => `the tournament ${name}`,
    notes: 'your edits to a game',
    settings: 'your settings',
    separator: ', ',
    waiting: (what: string): string => `Not saved yet: ${what}. Chuhe tries again every second.`,
    title: 'Close without saving?',
    advice: 'Make room on the disk, and it will be saved. Close now, and it is lost.',
    close: 'Close and lose it',
  },
  savedGame: {
    giveUp: 'Give up this game',
    resignBody:
      'Your opponent did not agree to stop, so giving it up is resigning. To agree something else, continue it first.',
    joinedBody:
      'The result is for the host to give, and you may have lost by being away. The game is saved as unfinished until you next join that host.',
    sought: (players: string): string => `Your opponent is waiting to go on with your saved game, ${players}.`,
  },
};

export type OwnerStrings = typeof en;
