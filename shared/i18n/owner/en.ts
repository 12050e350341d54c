// Words that only the owner's window and the command say. They stand apart so that a phone does not load them.
export const en = {
  home: {
    tagline: 'Xiangqi for everyone in the room',
    host: 'Host a game',
    hostHint: 'Others on this network join from the app or a browser',
    join: 'Join by address',
    joinHint: 'Type the address shown on the host',
    playHere: 'Play on this screen',
    playHereHint: 'Two players, no network',
    recent: 'Recent hosts',
    forget: 'Forget',
  },
  invitation: {
    inApp: 'In Chuhe, they pick it on Home, or join by this address',
    inBrowser: 'Scan with a phone, or open in any browser',
    shownAddress: 'Address to show',
    others: 'Other addresses of this computer',
    thisComputerOnly: 'This address works on this computer only. For others to join, connect it to their network.',
    trouble: 'Can’t they join?',
    sameNetwork:
      'Both devices must be on the same network. Guest Wi-Fi often keeps devices apart; a phone’s hotspot does not.',
    firewall: 'This computer’s firewall must let Chuhe accept connections.',
    swap: 'If you cannot change that, let the other person host.',
  },
  host: {
    yourSide: 'Your side',
    movesFirst: 'Moves first',
    movesSecond: 'Moves second',
    random: 'Random',
    randomHint: 'Leave it to chance',
    original: 'My opponent uses the original program',
    originalHint: 'For the older Windows program. You play Red, one game at a time.',
    start: 'Start hosting',
    otherPort: 'Host on another port',
    firewall: 'Your computer may ask whether Chuhe can accept connections. Allow it, or others cannot join.',
    portAdvice: 'Another copy of Chuhe may already be hosting on this computer.',
    entry: 'Who may enter',
    anyone: 'Anyone on this network',
    withCode: 'Only with a join code',
  },
  listenFailure: {
    'port-in-use': (port: number): string => `Port ${port} is already in use.`,
    'port-forbidden': (port: number): string => `This computer does not allow Chuhe to use port ${port}.`,
    'no-such-address': (): string => 'The address to listen on does not belong to this computer.',
    'club-running': (): string => 'Another copy of Chuhe is running the club in this data folder.',
    'cannot-listen': (port: number): string => `Port ${port} could not be opened.`,
  },
  joinFailure: {
    'empty-address': (): string => 'Type the address shown on the host’s screen.',
    'bad-address': (address: string): string =>
      `“${address}” is not an address. It should look like 192.168.1.20 or 192.168.1.20:9999.`,
    'bad-port': (): string => 'The port, after the colon, must be between 1 and 65535.',
    refused: (address: string): string =>
      `Nobody is hosting at ${address}. Ask them to press “Host a game”, and check the address.`,
    'no-answer': (address: string): string =>
      `${address} did not answer. Their firewall may be blocking Chuhe, or this may be guest Wi-Fi, which keeps devices apart. Try hosting the game yourself, or share a phone’s hotspot.`,
    'unknown-name': (address: string): string =>
      `No computer was found for ${address}. Try the numbers shown on the host’s screen.`,
    unreachable: (address: string): string =>
      `${address} cannot be reached from here. Check that you are both on the same network.`,
    'loopback-only': (): string =>
      'This copy was started with --bind to stay on this computer. Start it without that to join another.',
    'not-a-host': (address: string): string =>
      `Something answered at ${address}, but not a xiangqi host. Check the address and the port on the host’s screen.`,
    'other-subnet': (address: string): string =>
      `${address} is on a different network from this computer. Connect both to the same Wi-Fi or router, or ask the host for one of its other addresses.`,
    'local-network': (address: string): string =>
      `${address} cannot be reached. Allow Chuhe, or the terminal that started it, under System Settings → Privacy & Security → Local Network, and check that you are both on the same network.`,
  },
  nearby: {
    title: 'On this network',
    none: 'Games hosted on this network appear here.',
    why: 'Chuhe can list the games hosted near you. Your computer may then ask whether Chuhe can use the local network. Allow it, or no game can be found or joined.',
    look: 'Look for games',
    playing: 'Playing',
    needsCode: 'Needs a code',
    watch: 'Watch',
    onMac: 'If none does, allow Chuhe under System Settings → Privacy & Security → Local Network.',
  },
  saved: {
    roles: { here: 'Unfinished', hosted: 'You were hosting', joined: 'You were the guest' },
    title: 'Your games',
    continue: 'Continue',
    at: (round: number, date: string): string => `Move ${round} · ${date}`,
  },
  menu: {
    game: 'Game',
    edit: 'Edit',
    view: 'View',
    help: 'Help',
    about: 'About Chuhe',
    licences: 'Licences',
    hide: 'Hide Chuhe',
    quit: 'Quit',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    resetZoom: 'Actual size',
    fullScreen: 'Full screen',
    minimize: 'Minimize',
    undoTyping: 'Undo typing',
  },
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
    advice: 'Make room on the disk, and it will be saved. Close now, and it may be lost.',
    close: 'Close anyway',
    oneGame: 'a game',
  },
  bin: {
    title: 'Bin',
    hint: 'Restoring puts games back beside those you have. Nothing is overwritten.',
    isEmpty: 'The bin is empty.',
    kinds: {
      games: 'Deleted',
      'before-edit': 'As it was before an edit',
      board: 'A board that was not kept',
      tournament: 'Tournament',
    },
    restore: 'Restore',
    restoreNamed: (name: string): string => `Restore ${name}`,
    showAll: 'Show all',
    empty: 'Empty the bin',
    emptyTitle: 'Empty the bin?',
    emptyBody: 'Everything in it is destroyed. This cannot be undone.',
    emptyNow: 'Destroy it all',
  },
  archives: {
    tooLarge: (mebibytes: number): string =>
      `This archive unpacks to more than ${mebibytes} MiB. Unpack it, and open its files.`,
    damaged: 'This is a compressed archive. It is damaged, cut short, or packed in a way that Chuhe cannot read.',
    locked: 'This file is protected by a password. Unpack it first.',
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
