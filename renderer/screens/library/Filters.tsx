import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { ORDERS, type Query } from '../../../shared/owner/library';
import { parseDate } from '../../../shared/records/dates';
import { RESULTS } from '../../../shared/records/record';
import { SIDES } from '../../../shared/rules/sides';
import { FenMiniature } from '../../board/Miniature';
import { setQuery } from '../../services/library';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { CollectionSelect } from './CollectionSelect';

export function Filters({ query }: { readonly query: Query }): ReactNode {
  const { library: text, search, results, orders } = useStrings(STUDY_STRINGS);
  const isBadDate = (typed = ''): boolean => typed.trim() !== '' && parseDate(typed) === '';
  const field = (name: 'player' | 'event' | 'opening' | 'from' | 'to'): ReactNode => {
    const isDate = name === 'from' || name === 'to';
    return (
      <TextField
        label={text[name]}
        value={query[name] ?? ''}
        maxLength={100}
        placeholder={isDate ? (name === 'from' ? '1990' : '1999-12-31') : ''}
        aria-invalid={isDate && isBadDate(query[name])}
        onText={(typed) => setQuery({ ...query, [name]: typed })}
      />
    );
  };
  return (
    <div className="filters" role="search">
      {field('player')}
      <Select
        label={search.side}
        value={query.side ?? 'either'}
        options={['either', ...SIDES]}
        show={(side) => search.sides[side]}
        onChange={(side) => setQuery({ ...query, side: side === 'either' ? undefined : side })}
      />
      {field('event')}
      {field('opening')}
      <CollectionSelect query={query} />
      {field('from')}
      {field('to')}
      <Select
        label={text.result}
        value={query.result ?? 'any'}
        options={['any', ...RESULTS]}
        show={(result) => (result === 'any' ? text.anyResult : results[result])}
        onChange={(result) => setQuery({ ...query, result: result === 'any' ? undefined : result })}
      />
      <Select
        label={text.order}
        value={query.order ?? 'added'}
        options={ORDERS}
        show={(order) => orders[order]}
        onChange={(order) => setQuery({ ...query, order })}
      />
      {[query.from, query.to].some((typed = '') => typed.length >= 4 && isBadDate(typed)) && (
        <p className="soft">{text.dateHint}</p>
      )}
    </div>
  );
}

/** A position comes from the study board, and can only be taken off here. */
export function PositionChip({ query }: { readonly query: Query }): ReactNode {
  const { library: text, search } = useStrings(STUDY_STRINGS);
  const label = query.withMirror ? search.withPositionOrMirror : text.withPosition;
  return (
    query.fen && (
      <button
        type="button"
        className="button chip"
        aria-label={text.clear(label)}
        onClick={() => setQuery({ ...query, fen: undefined })}
      >
        <FenMiniature fen={query.fen} />
        {label}
        <X aria-hidden />
      </button>
    )
  );
}
