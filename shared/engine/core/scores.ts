// Scores are for the army to move. Wins count down by the ply, so that a nearer one is preferred.
export const DRAW = 0;
export const MATE = 32_000;
/** A win because the opponent repeats in a forbidden way. It depends on the line, and is no mate. */
export const RULED_WIN = 30_000;
export const LEAST_MATE = MATE - 1000;
export const LEAST_WIN = RULED_WIN - 1000;
export const INFINITE = MATE + 1;
export const NO_SCORE = MATE + 2;

export function isDecisive(score: i32): bool {
  return abs(score) >= LEAST_WIN;
}

export function clamp(value: i32, least: i32, most: i32): i32 {
  return min(max(value, least), most);
}
