// A picture for each piece, for those who do not read Chinese. Each fits a circle of radius 32; overlaps are cut out.
import type { Role } from '../../shared/rules/pieces';

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

/** The gaps between a wheel's eight spokes. */
const SPOKE_GAPS = Array.from({ length: 8 }, (_, index) => {
  const at = (radius: number, turn: number): string => {
    const angle = ((index + turn) * Math.PI) / 4;
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  };
  return `M${at(8, 0.3)}L${at(21, 0.12)}A21 21 0 0 1 ${at(21, 0.88)}L${at(8, 0.7)}Z`;
}).join('');

export const PICTURES: Readonly<Record<Role, string>> = {
  general: 'M-19 11L-26-16L-11-4L0-26L11-4L26-16L19 11ZM-19 15H19V22H-19Z',
  advisor: 'M0-27L22-19V-2C22 12 12 22 0 28C-12 22-22 12-22-2V-19ZM0-14L10-1L0 13L-10-1Z',
  elephant:
    'M-11-20C-5-23 1-21 3-17H12C22-17 27-10 27-2L24 8V20H15V9H3V20H-6V5C-10 4-14 1-18-1C-21 5-21 10-17 14L-22 18' +
    `C-29 11-29 0-27-8C-25-17-18-21-11-20ZM-3-16C4-9 0 1-9-1C-2-3 0-9-3-16Z${circle(-17, -11, 2)}`,
  horse:
    'M-13 24C-13 13-5 9-2-1C-7 2-11 2-15 6C-19 9-25 4-25-1L-11-18L-10-28L-2-21C15-21 22-4 19 24Z' +
    circle(-9, -11, 2.2),
  chariot: circle(0, 0, 27) + SPOKE_GAPS,
  cannon:
    'M-24 5C-28-2-23-9-17-11L15-21L15-24L21-26L27-8L21-6L20-9L8-3A15 15 0 0 0-17 8C-20 8-23 7-24 5Z' +
    `${circle(-2, 11, 13)}${circle(-2, 11, 8)}${circle(-2, 11, 3.5)}`,
  pawn: `${circle(0, -15, 10)}M-11-4H11V1H6C6 9 10 13 16 16V23H-16V16C-10 13-6 9-6 1H-11Z`,
};
