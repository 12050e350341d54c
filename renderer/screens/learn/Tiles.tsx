import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { StarRow } from '../../parts/StarRow';

export interface Tile {
  readonly to: string;
  readonly label: string;
  readonly name?: string;
  readonly stars: number;
  readonly picture?: ReactNode;
}

/** Numbered exercises, each with its stars. The first without any stands out. */
export function Tiles({ tiles }: { readonly tiles: readonly Tile[] }): ReactNode {
  const next = tiles.find(({ stars }) => stars === 0);
  return (
    <ol className="tiles">
      {tiles.map((tile, at) => (
        <li key={tile.to}>
          <Link to={tile.to} className={tile === next ? 'card next' : 'card'} title={tile.name}>
            {tile.picture}
            <strong aria-hidden>{at + 1}</strong>
            <span className="unseen">{tile.label}</span> {tile.name && <span className="soft">{tile.name}</span>}
            <StarRow count={tile.stars} />
          </Link>
        </li>
      ))}
    </ol>
  );
}
