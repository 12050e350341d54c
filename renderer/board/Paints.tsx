import type { ReactNode } from 'react';

/** The gradients that every board is painted with. They stand apart, since those of a hidden board would paint nothing. */
export function Paints(): ReactNode {
  return (
    <svg className="unseen" aria-hidden>
      <linearGradient id="board-wood" x2="1" y2="1">
        <stop stopColor="#edd5a4" />
        <stop offset="1" stopColor="#e0bf88" />
      </linearGradient>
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
    </svg>
  );
}
