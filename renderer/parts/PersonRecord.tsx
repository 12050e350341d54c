// One person's rating over time, their head-to-head scores and their games.
import './person-record.css';
import type { ReactNode } from 'react';
import type { OwnRecord } from '../../shared/club/people/record';
import { PEOPLE_STRINGS } from '../../shared/i18n/people/languages';
import { Cells } from '../ui/Cells';
import { useStrings } from '../ui/settings';

const PLOT = { width: 400, height: 110, left: 38, right: 10, top: 10, bottom: 22 };

export function RatingGraph({ history }: Pick<OwnRecord, 'history'>): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const ratings = history.map(([, rating]) => rating);
  if (history.length < 2) return null;
  const [low, high] = [Math.floor(Math.min(...ratings) / 50) * 50, Math.floor(Math.max(...ratings) / 50) * 50 + 50];
  const [right, floor] = [PLOT.width - PLOT.right, PLOT.height - PLOT.bottom];
  const yOf = (rating: number): number => floor - ((floor - PLOT.top) * (rating - low)) / (high - low);
  const spots = ratings.map((rating, at) => [
    PLOT.left + ((right - PLOT.left) * at) / (ratings.length - 1),
    yOf(rating),
  ]);
  return (
    <svg
      className="rating-graph"
      viewBox={`0 0 ${PLOT.width} ${PLOT.height}`}
      role="img"
      aria-label={text.graph(ratings[0]!, ratings.at(-1)!)}
    >
      {[low, high].map((rating) => (
        <g key={rating}>
          <path d={`M${PLOT.left} ${yOf(rating)}H${right}`} />
          <text x={PLOT.left - 7} y={yOf(rating) + 3} textAnchor="end">
            {rating}
          </text>
        </g>
      ))}
      <polyline points={spots.join(' ')} />
      {spots.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="2.6" />
      ))}
      <text x={PLOT.left} y={PLOT.height - 5}>
        {history[0]![0]}
      </text>
      <text x={right} y={PLOT.height - 5} textAnchor="end">
        {history.at(-1)![0]}
      </text>
    </svg>
  );
}

type Played = OwnRecord['games'][number];

interface PersonRecordProps {
  readonly record: OwnRecord;
  /** In place of the result's own word. */
  readonly showResult?: (game: Played) => ReactNode;
}

export function PersonRecord({ record: { games, rivals, history }, showResult }: PersonRecordProps): ReactNode {
  const { people: text, side, standIn } = useStrings(PEOPLE_STRINGS);
  if (games.length === 0) return <p className="soft">{text.noGames}</p>;
  const table = (caption: string, headings: readonly string[], rows: readonly (readonly ReactNode[])[]): ReactNode =>
    rows.length > 0 && (
      <table>
        <caption>{caption}</caption>
        <Cells headings={headings} rows={rows} />
      </table>
    );
  const named = (name: string): ReactNode => <bdi>{name || text.someone}</bdi>;
  const resultOf = (game: Played): ReactNode =>
    showResult?.(game) ??
    `${game.score === 1 ? text.won : game.score === 0 ? text.lost : text.drawn} · ${side[game.side]}`;
  return (
    <div className="person-record">
      <RatingGraph history={history} />
      {table(
        text.rivals,
        [text.opponent, text.won, text.drawn, text.lost],
        rivals.map(({ name, won, drawn, lost }) => [named(name), won, drawn, lost]),
      )}
      {table(
        text.games,
        [text.opponent, text.date, text.result],
        games.map((game) => [
          named(game.level ? standIn.computer(game.level) : game.opponent),
          game.day,
          resultOf(game),
        ]),
      )}
    </div>
  );
}
