import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ORDERS, type Query } from '../../shared/owner/library';
import { parseDate } from '../../shared/records/dates';
import { RESULTS } from '../../shared/records/record';
import { FenMiniature } from '../board/Miniature';
import { Select } from '../ui/Select';
import { TextField } from '../ui/TextField';
import { setQuery } from './store';
import { useAllStrings } from './strings';

export function Filters({ query }: { readonly query: Query }): ReactNode {
  const { library: text, results, orders } = useAllStrings();
  const isBadDate = (typed = ''): boolean => typed.trim() !== '' && parseDate(typed) === '';
  const field = (name: 'player' | 'event' | 'from' | 'to'): ReactNode => {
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
      {field('event')}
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

/** The filters that come from elsewhere, and can only be taken off here. */
export function Chips({ query }: { readonly query: Query }): ReactNode {
  const { library: text } = useAllStrings();
  const chips = [
    ['fen', text.withPosition],
    ['source', text.fromImport],
  ] as const;
  return chips.map(
    ([name, label]) =>
      query[name] && (
        <button
          key={name}
          type="button"
          className="button chip"
          aria-label={text.clear(label)}
          onClick={() => setQuery({ ...query, [name]: undefined })}
        >
          {name === 'fen' && <FenMiniature fen={query[name]} />}
          {label}
          <X aria-hidden />
        </button>
      ),
  );
}
