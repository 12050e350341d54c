import * as z from '../../shared/schema';
import { Backlog } from './backlog';
import type { Report } from './problems';
import { VersionedFile } from './versioned-file';

const schema = z.object({ width: z.int(), height: z.int(), maximized: z.boolean() });
export type WindowSize = z.infer<typeof schema>;

export function openWindowFile(path: string, report: Report): VersionedFile<WindowSize> {
  return new VersionedFile(
    path,
    { version: 1, schema, initial: { width: 1080, height: 780, maximized: false } },
    // A window's size is not worth a question before closing.
    new Backlog(report),
  );
}
