// Glicko-2 as the steps of Glickman's paper give it, for checking the product's figures against.
const SCALE = 173.7178;
const TAU = 0.5;

export interface Player {
  r: number;
  rd: number;
  sigma: number;
}

export function updated({ r, rd, sigma }: Player, games: [Player, number][]): Player {
  const [mu, phi] = [(r - 1500) / SCALE, rd / SCALE];
  if (games.length === 0) return { r, rd: Math.min(350, SCALE * Math.hypot(phi, sigma)), sigma };
  const terms = games.map(([other, score]) => {
    const g = 1 / Math.sqrt(1 + (3 * (other.rd / SCALE) ** 2) / Math.PI ** 2);
    return { g, score, e: 1 / (1 + Math.exp(-g * (mu - (other.r - 1500) / SCALE))) };
  });
  const v = 1 / terms.reduce((sum, { g, e }) => sum + g * g * e * (1 - e), 0);
  const surprise = terms.reduce((sum, { g, e, score }) => sum + g * (score - e), 0);
  const f = (x: number) =>
    (Math.exp(x) * ((v * surprise) ** 2 - phi ** 2 - v - Math.exp(x))) / (2 * (phi ** 2 + v + Math.exp(x)) ** 2) -
    (x - Math.log(sigma ** 2)) / TAU ** 2;
  let [low, high] = [Math.log(sigma ** 2) - 5, Math.log(sigma ** 2) + 5];
  while (high - low > 1e-9) [low, high] = f((low + high) / 2) > 0 ? [(low + high) / 2, high] : [low, (low + high) / 2];
  const next = Math.exp(low / 2);
  const phiNext = 1 / Math.sqrt(1 / (phi ** 2 + next ** 2) + 1 / v);
  return { r: 1500 + SCALE * (mu + phiNext ** 2 * surprise), rd: SCALE * phiNext, sigma: next };
}
