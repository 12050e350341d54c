import { join } from 'node:path';
import envPaths from 'env-paths';
import { resolveGiven } from '../system/portable';

export interface DataFolder {
  readonly root: string;
  readonly games: string;
  /** A cache for searching the games. */
  readonly index: string;
  readonly deleted: string;
  readonly journals: string;
  /** The journals of shared studies. */
  readonly studies: string;
  readonly results: string;
  readonly settings: string;
  readonly progress: string;
  readonly engines: string;
  readonly club: string;
  readonly events: string;
  readonly people: string;
  readonly lessons: string;
  /** The one that is being taught. */
  readonly lesson: string;
  /** A backup that has been unpacked, and what each restore has replaced. */
  readonly restoring: string;
  readonly replaced: string;
  readonly window: string;
  /** Chromium's own files: one folder for each copy of the app that runs at once. */
  readonly profiles: string;
}

export function dataFolder(chosen: string | undefined): DataFolder {
  const root = resolveGiven(chosen ?? envPaths('Chuhe', { suffix: '' }).data);
  return {
    root,
    games: join(root, 'games'),
    index: join(root, 'index'),
    deleted: join(root, 'deleted'),
    journals: join(root, 'journal'),
    studies: join(root, 'studies'),
    results: join(root, 'results'),
    settings: join(root, 'settings.json'),
    progress: join(root, 'progress.jsonl'),
    engines: join(root, 'engines.json'),
    club: join(root, 'club.json'),
    events: join(root, 'events'),
    people: join(root, 'people.jsonl'),
    lessons: join(root, 'lessons'),
    lesson: join(root, 'lesson.json'),
    restoring: join(root, 'restoring'),
    replaced: join(root, 'before-restore'),
    window: join(root, 'window.json'),
    profiles: join(root, 'profiles'),
  };
}
