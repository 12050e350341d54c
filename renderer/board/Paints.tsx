import type { ReactNode } from 'react';

/** The gradients that every board is painted with. They stand apart, since those of a hidden board would paint nothing. */
export function Paints(): ReactNode {
  return (
    <svg className="unseen" aria-hidden>
      <linearGradient id="board-wood" x2="1" y2="1">
        <stop stopColor="#edd3a1" />
        <stop offset="1" stopColor="#dfb97c" />
      </linearGradient>
      <radialGradient id="piece-top" cx="0.38" cy="0.28" r="0.82">
        <stop stopColor="#fffae8" />
        <stop offset="1" stopColor="#ebd19d" />
      </radialGradient>
      <radialGradient id="piece-shadow">
        <stop offset="0.74" stopColor="#46280a" stopOpacity="0.55" />
        <stop offset="1" stopColor="#46280a" stopOpacity="0" />
      </radialGradient>
      <radialGradient id="check-glow">
        <stop offset="0.72" stopColor="#e01b10" />
        <stop offset="1" stopColor="#e01b10" stopOpacity="0" />
      </radialGradient>
    </svg>
  );
}
