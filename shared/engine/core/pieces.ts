// A piece is a number from 0 to 31: its army times 16, plus its place in the army. A set of pieces is one bit for each.
export const RED = 0;
export const BLACK = 1;

export const EMPTY = 32;
export const WALL = 48;

export const GENERAL = 0;
export const ADVISOR = 1;
export const ELEPHANT = 2;
export const HORSE = 3;
export const CANNON = 4;
export const CHARIOT = 5;
export const PAWN = 6;
export const ROLE_COUNT = 7;

/** Red's, as sets. Black's are these shifted by 16. */
export const WHOLE_ARMY: u32 = 0xffff;
export const ADVISORS: u32 = 0x0006;
export const ELEPHANTS: u32 = 0x0018;
export const HORSES: u32 = 0x0060;
export const CANNONS: u32 = 0x0180;
export const CHARIOTS: u32 = 0x0600;
export const PAWNS: u32 = 0xf800;
export const OFFICERS: u32 = HORSES | CANNONS | CHARIOTS;

export function armyOf(piece: i32): i32 {
  return piece >> 4;
}

export function roleOf(piece: i32): i32 {
  return min(((piece & 15) + 1) >> 1, PAWN);
}

export function generalOf(army: i32): i32 {
  return army << 4;
}

/** Each role but the general's and the pawns' has this piece and the next. */
export function firstOf(army: i32, role: i32): i32 {
  return (army << 4) + 2 * role - 1;
}

export function isPawnOf(army: i32, piece: i32): bool {
  return u32(piece - firstOf(army, PAWN)) < 5;
}

export function ofArmy(army: i32, reds: u32): u32 {
  return reds << (army << 4);
}

export function ofBothArmies(reds: u32): u32 {
  return reds | (reds << 16);
}

const WORTH = memory.data<i16>([0, 150, 150, 400, 430, 900, 80]);

export function worthOf(piece: i32): i32 {
  return load<i16>(WORTH + 2 * roleOf(piece));
}
