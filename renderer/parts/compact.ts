import { useMedia } from '../ui/use-media';

/** Whether this is one of the layouts of `board-screen-small.css`, which have no room for chat or a result beside the moves. */
export function useIsCompact(): boolean {
  return useMedia('(max-aspect-ratio: 1/1), (max-width: 30em), (max-height: 27.5em)');
}
