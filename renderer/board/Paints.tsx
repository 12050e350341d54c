import type { ReactNode } from 'react';

/** The gradients that `board.css` paints the pieces and the marks with. */
export function Paints(): ReactNode {
  return (
    <defs>
      <radialGradient id="piece-face" cx="0.4" cy="0.3" r="0.8">
        <stop stopColor="#fff7e2" />
        <stop offset="1" stopColor="#efdab0" />
      </radialGradient>
      <radialGradient id="piece-shadow">
        <stop offset="0.85" stopColor="#46280a" stopOpacity="0.5" />
        <stop offset="1" stopColor="#46280a" stopOpacity="0" />
      </radialGradient>
      <radialGradient id="check-glow">
        <stop offset="0.72" stopColor="#e01b10" />
        <stop offset="1" stopColor="#e01b10" stopOpacity="0" />
      </radialGradient>
    </defs>
  );
}
