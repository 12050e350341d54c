import { useEffect, useState, type ReactNode } from 'react';
import { MY_GAMES, type Collection, type Query } from '../../shared/owner/library';
import { Select } from '../ui/Select';
import { askLibrary, inBackground, setQuery, useLibraryStore } from './store';
import { useAllStrings } from './strings';

export function CollectionSelect({ query }: { readonly query: Query }): ReactNode {
  const { shelves: text, library } = useAllStrings();
  const revision = useLibraryStore((store) => store.revision);
  const [collections, setCollections] = useState<readonly Collection[]>([]);
  useEffect(() => inBackground(askLibrary('collections').then(setCollections)), [revision]);
  const bySource = new Map(collections.map((collection) => [collection.source, collection]));
  const chosen = query.source ?? '';

  function nameOf(source: string): string {
    if (source === '') return text.allGames;
    const collection = bySource.get(source);
    // The one that is chosen stays in the list after its last game has gone.
    if (!collection) return library.count(0);
    const name = source === MY_GAMES ? text.myGames : collection.name;
    return [name, collection.day, library.count(collection.count)].filter(Boolean).join(' · ');
  }

  return (
    <Select
      label={text.collection}
      value={chosen}
      options={[...new Set(['', ...bySource.keys(), chosen])]}
      show={nameOf}
      onChange={(source) => setQuery({ ...query, source: source || undefined })}
    />
  );
}
