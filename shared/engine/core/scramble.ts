/** Bits that look random, and are the same on every machine: a golden-ratio step, and then MurmurHash3's finaliser. */
export function scramble(seed: u32): u32 {
  let bits = seed * 0x9e3779b9;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  return bits ^ (bits >> 16);
}
