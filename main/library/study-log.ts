// What main remembers of each open study, so that a new thread can carry on where one that has died left off.
import type { OpenStudy } from '../../shared/owner/library';
import type { Edit } from '../../shared/rooms/study/edits';

export interface Step {
  readonly edit: Edit | null;
  /** Whether it puts the game in the library, if it is not there. */
  readonly keeps: boolean;
}

export interface StudyStatus {
  /** Missing until the game is in the library. */
  readonly id: string | undefined;
  /** How many of its steps are on the disk. */
  readonly savedSteps: number;
  readonly isRefused: boolean;
}

export interface StudyLog {
  readonly opened: OpenStudy;
  readonly steps: Step[];
  status: StudyStatus;
  /** No window shows it any longer. */
  isReleased: boolean;
}

/** How the library's thread tells main. */
export interface StudyNews {
  readonly studyOpened: (opened: OpenStudy, id: string | undefined) => void;
  readonly studyChanged: (key: number, status: StudyStatus) => void;
}
