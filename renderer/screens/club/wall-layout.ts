import { useEffect, useState, type RefObject } from 'react';
import { FRAME } from '../../board/layout';

const MOST_TABLES = 24;
/** In rems: what a small table needs besides its board, as `hall.css` has it, and the narrowest at which a name fits. */
const SIZES = { text: 4.4, gap: 0.9, narrowest: 8 };

interface WallLayout {
  /** How many tables there is room for. */
  readonly pageSize: number;
  /** Of each, in pixels. */
  readonly width: number;
}

export function useWallLayout(element: RefObject<HTMLElement | null>, tableCount: number): WallLayout {
  const [{ width, height }, setRoom] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry!.contentRect));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const share = (whole: number, parts: number): number => (whole - (parts - 1) * SIZES.gap * rem) / parts;

  function widthFor(count: number): number {
    const widths = Array.from({ length: count }, (_, at) => {
      const boardHeight = share(height, Math.ceil(count / (at + 1))) - SIZES.text * rem;
      return Math.min(share(width, at + 1), (boardHeight * FRAME.width) / FRAME.height);
    });
    return Math.floor(Math.max(0, ...widths));
  }

  let most = MOST_TABLES;
  while (most > 1 && widthFor(most) < SIZES.narrowest * rem) most--;
  // The tables are shared out evenly, so that no page is left with one or two.
  const pageSize = tableCount > most ? Math.ceil(tableCount / Math.ceil(tableCount / most)) : most;
  return { pageSize, width: widthFor(Math.min(tableCount, pageSize)) };
}
