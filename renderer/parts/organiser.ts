import type { ReactNode } from 'react';

/** What the club's own window adds to the screens that every guest has. */
export interface Organiser {
  /** Ways to the console: a button for the hall, and a tool for a table. */
  readonly button: ReactNode;
  readonly tool: ReactNode;
  readonly pauseAll: ReactNode;
  readonly pairAll: ReactNode;
  /** Who is calling for help. */
  readonly calls: ReactNode;
  readonly leaveLabel: string;
}
