import { useEffect, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { MY_GAMES, type Collection, type Query } from '../../../shared/owner/library';
import { askLibrary, setQuery, useLibraryStore } from '../../services/library';
import { inBackground } from '../../services/trouble';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';

export function CollectionSelect({ query }: { readonly query: Query }): ReactNode {
  const { search: text, library } = useStrings(STUDY_STRINGS);
  const revision = useLibraryStore((store) => store.revision);
  const [collections, setCollections] = useState<readonly Collection[]>([]);
  useEffect(() => {
    let isWanted = true;
    function show(found: readonly Collection[]): void {
      if (!isWanted) return;
      setCollections(found);
      // A collection goes with its last game.
      const { query: now } = useLibraryStore.getState();
      if (now.source === query.source && now.source && !found.some(({ source }) => source === now.source))
        setQuery({ ...now, source: undefined });
    }
    inBackground(askLibrary('collections').then(show));
    return () => void (isWanted = false);
  }, [revision, query.source]);
  const bySource = new Map(collections.map((collection) => [collection.source, collection]));
  const chosen = query.source ?? '';

  function nameOf(source: string): string {
    if (source === '') return text.allGames;
    const collection = bySource.get(source);
    if (!collection) return '…';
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
