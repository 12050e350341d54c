// A feature is a kind of piece on a point where it can stand. They are the net's inputs, and index the search's memories.
import { ADVISOR, armyOf, BLACK, ELEPHANT, GENERAL, PAWN, RED, roleOf } from './pieces';
import { fileOf, isInPalace, isOnBoard, POINT_LIMIT, rankOf, seenBy } from './points';

const PER_ARMY = 9 + 5 + 7 + 3 * 90 + 55;
export const FEATURE_COUNT = 2 * PER_ARMY;

const RED_FEATURES = changetype<StaticArray<i16>>(memory.data(2 * 16 * 256, 2));

function canRedStand(role: i32, point: i32): bool {
  const file = fileOf(point);
  const rank = rankOf(point);
  if (role === GENERAL) return isInPalace(RED, point);
  if (role === ADVISOR) return isInPalace(RED, point) && (file + rank) % 2 === 1;
  if (role === ELEPHANT) return rank < 5 && rank % 2 === 0 && (file + rank) % 4 === 2;
  return role !== PAWN || rank >= 5 || (rank >= 3 && file % 2 === 0);
}

function numberFeatures(): void {
  let count = 0;
  for (let piece = 0; piece < 16; piece++) {
    const hasTwin = piece > 0 && roleOf(piece - 1) === roleOf(piece);
    for (let point = 0; point < POINT_LIMIT; point++) {
      if (!isOnBoard(point) || !canRedStand(roleOf(piece), point)) continue;
      RED_FEATURES[(piece << 8) | point] = hasTwin ? RED_FEATURES[((piece - 1) << 8) | point] : i16(count++);
    }
  }
}
numberFeatures();

export function featureOf(piece: i32, point: i32): i32 {
  const army = armyOf(piece);
  return RED_FEATURES[((piece & 15) << 8) | seenBy(army, point)] + army * PER_ARMY;
}

/** The same feature on a board turned round, so that each army's view has its own pieces first. */
export function featureSeenBy(army: i32, feature: i32): i32 {
  if (army !== BLACK) return feature;
  return feature < PER_ARMY ? feature + PER_ARMY : feature - PER_ARMY;
}
