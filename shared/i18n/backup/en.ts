// The words of backing up and restoring.
export const en = {
  title: 'Backup',
  hint: 'One file holds your games, people, lessons, tournaments and settings. It has children’s names and codes in it, so keep it safe.',
  save: 'Back up to a file',
  restore: 'Restore from a file',
  working: 'Working…',
  failed:
    'The backup could not be made, because a file in the data folder could not be read. If it links to another disk, plug that in.',
  question: (date: string, files: number): string =>
    `This backup is of ${date}. Files in it: ${files}. It takes the place of all that is here now, which is kept in “before-restore” in the data folder.`,
  action: 'Restore',
  ready: 'To finish restoring, close Chuhe and start it again.',
  quit: 'Close Chuhe',
  faults: {
    foreign: 'This is not a backup made by Chuhe. Nothing was changed.',
    damaged: 'This backup is damaged or cut short. Nothing was changed.',
    outside: 'This backup names a path outside its folder. Nothing was changed.',
    newer: 'A newer Chuhe made this backup. Nothing was changed.',
    'in-use': 'Chuhe has a club or a game open in this data folder. Close it first. Nothing was changed.',
    'disk-full': 'There is no room on the disk for this backup. Nothing was changed.',
    unwritable: 'The backup could not be written to the data folder. Nothing was changed.',
  },
};

export type BackupStrings = typeof en;
