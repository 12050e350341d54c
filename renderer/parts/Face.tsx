// The computer's eight levels are animals of the zodiac, each drawn within a circle 48 across.
import type { ReactNode } from 'react';
import type { Level } from '../../shared/engine/answers';

const INK = '#2b2118';
const PINK = '#f0a9a2';
const HORN = '#f6ead0';

/** Draws the left half, and its mirror image. */
function Both({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 48 0)">{children}</g>
    </>
  );
}

const dot = (x: number, y: number, r = 1.6): ReactNode => <circle cx={x} cy={y} r={r} fill={INK} />;
const oval = (x: number, y: number, rx: number, ry: number, fill: string): ReactNode => (
  <ellipse cx={x} cy={y} rx={rx} ry={ry} fill={fill} />
);
const shape = (d: string, fill: string): ReactNode => <path d={d} fill={fill} />;
const stroke = (d: string, colour = INK, width = 1.2): ReactNode => (
  <path d={d} fill="none" stroke={colour} strokeWidth={width} strokeLinecap="round" strokeLinejoin="round" />
);

interface Drawing {
  readonly ground: string;
  /** From back to front: the left half of what is behind the head, the head, and the left half of what is on it. */
  readonly layers: readonly [behind: readonly ReactNode[], head: readonly ReactNode[], features: readonly ReactNode[]];
}

const DRAWINGS: Readonly<Record<Level, Drawing>> = {
  1: {
    ground: '#a9cfa4',
    layers: [
      [oval(18.5, 15, 4, 10, '#fff'), oval(18.5, 15, 1.8, 7, PINK)],
      [oval(24, 31, 12.5, 11, '#fff'), oval(24, 32.5, 1.8, 1.3, PINK)],
      [dot(19, 29), stroke('M24 33.5q0 3-3 2.5')],
    ],
  },
  2: {
    ground: '#a7c7e0',
    layers: [
      [stroke('M20 16q-2-9-9-7', '#9b7b52', 3.4), oval(11.5, 22, 6, 2.6, '#f7f1e6')],
      [
        shape('M21 37l3 8 3-8z', '#dcd2bf'),
        shape('M14.5 22a9.5 9 0 0 1 19 0l-3.5 13a6 5 0 0 1-12 0z', '#f7f1e6'),
        oval(24, 33, 2, 1.3, PINK),
      ],
      [dot(19.5, 24), stroke('M24 34q0 2.5-2.5 2.2')],
    ],
  },
  3: {
    ground: '#f0d68c',
    layers: [
      [oval(10, 25, 5, 5, '#8a5a33'), oval(10, 25, 2.8, 2.8, '#f2cfa4')],
      [oval(24, 25, 13.5, 14, '#8a5a33'), oval(24, 31, 9, 6.5, '#f2cfa4')],
      [oval(19.8, 22.5, 5.2, 5.5, '#f2cfa4'), dot(20, 23), dot(22.7, 28.5, 0.7), stroke('M24 34q-3.5 0-5-2.5')],
    ],
  },
  4: {
    ground: '#b9d6b0',
    layers: [
      [shape('M15 18l-1-11 8 6z', '#9a5a2e')],
      [
        shape('M14.5 20a9.5 9 0 0 1 19 0l-2.5 15h-14z', '#b06a38'),
        shape('M22.5 17h3l1.5 15h-6z', '#f7ecdc'),
        oval(24, 36, 7.5, 6, '#e8c9a4'),
        shape('M19 12q5-7 10 0l-5 8z', '#3f2a1b'),
      ],
      [dot(18.5, 22.5), dot(21, 35, 1), stroke('M24 39.5q-2 0-3-1')],
    ],
  },
  5: {
    ground: '#e6b98f',
    layers: [
      [shape('M17 19q-12 0-11-12 3 7 12 6z', HORN), oval(10.5, 23, 5, 2.8, '#565a63')],
      [
        oval(24, 24.5, 11.5, 12, '#676c76'),
        oval(24, 34, 10, 6.5, '#d9b8ac'),
        stroke('M21 37.5a3.2 3.2 0 1 0 6 0', '#c9971c', 1.4),
      ],
      [dot(19, 23.5), dot(20, 33.5, 1.2), stroke('M16.5 20l4.5 1')],
    ],
  },
  6: {
    ground: '#d9cfe8',
    layers: [
      [shape('M24 10q-16 2-14 16 2 9 9 12v9.4h5z', '#2f7a55')],
      [shape('M20 30h8v17.6h-8z', '#d9e6a8'), oval(24, 22, 10, 9, '#4fa673')],
      [
        oval(19.5, 20.5, 2.6, 2.6, '#f6dc63'),
        oval(19.5, 20.5, 0.8, 2.2, INK),
        stroke('M24 28q-4 0-6-2'),
        stroke('M24 28v5l-1.8 2.4', '#c9352b', 1.3),
      ],
    ],
  },
  7: {
    ground: '#8fb8b0',
    layers: [
      [oval(13.5, 14, 4.6, 4.6, '#e88a25'), oval(13.5, 14, 2.3, 2.3, INK)],
      [
        oval(24, 26, 14.5, 13.5, '#e88a25'),
        oval(24, 33, 7.5, 5.5, '#fff'),
        shape('M21.5 29h5l-2.5 3z', INK),
        stroke('M21 15.5h6M21.5 18h5M20.5 20.5h7M24 15.5v5'),
      ],
      [dot(18, 25), stroke('M15.5 21.5l4 1.5M10.5 27l4 .5M11.5 31l3.5-.5', INK, 1.4), stroke('M24 32q0 3-3.5 2.5')],
    ],
  },
  8: {
    ground: '#33415e',
    layers: [
      [stroke('M19 15l-4-9M17.2 11l-5.5 0', '#f0c75e', 2.4), shape('M16 16l-9 2 5 4-6 4 7 2-3 6 8-2 6 12z', '#f0c75e')],
      [oval(24, 23, 10.5, 10, '#c9352b'), oval(24, 32, 8.5, 6, '#e0604f')],
      [
        oval(19.3, 22, 2.6, 2.2, '#fff'),
        dot(19.8, 22.2, 1.3),
        stroke('M15.5 18l6 2', '#f0c75e', 1.6),
        dot(21, 30, 1),
        stroke('M24 35q-3.5 0-5.5-1.5'),
        shape('M19.5 34.4l1.2 3 1.1-2.4z', '#fff'),
        stroke('M17 31q-6-1-7 4t-3 3', HORN, 1),
      ],
    ],
  },
};

function inOrder(parts: readonly ReactNode[]): ReactNode {
  return parts.map((part, index) => <g key={index}>{part}</g>);
}

export function Face({ level }: { readonly level: Level }): ReactNode {
  const {
    ground,
    layers: [behind, head, features],
  } = DRAWINGS[level];
  return (
    <svg className="disc" viewBox="0 0 48 48" aria-hidden>
      {oval(24, 24, 24, 24, ground)}
      <Both>{inOrder(behind)}</Both>
      {inOrder(head)}
      <Both>{inOrder(features)}</Both>
    </svg>
  );
}
