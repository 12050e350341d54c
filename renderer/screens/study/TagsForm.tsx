import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { RESULTS, type GameRecord } from '../../../shared/records/record';
import { DERIVED_TAGS, splitTagName } from '../../../shared/records/tags';
import { edit } from '../../services/study';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';

/** These are offered even where the game has none. */
const USUAL = ['Black', 'Title', 'Event', 'Site', 'Date', 'Round'];

export function TagsForm({ record: { tags, result } }: { readonly record: GameRecord }): ReactNode {
  const { tagNames, results, library } = useStrings(STUDY_STRINGS);
  // Programs from Western chess call Red White.
  const red = 'White' in tags && !('Red' in tags) ? 'White' : 'Red';
  const labels = new Map(Object.entries({ ...tagNames, [red]: tagNames.Red, WhiteElo: tagNames.RedElo }));
  const names = [...new Set([red, ...USUAL, ...Object.keys(tags)])].filter((name) => !DERIVED_TAGS.includes(name));

  function labelOf(written: string): string {
    const { name, number } = splitTagName(written);
    const label = labels.get(name);
    return label === undefined ? written : number ? `${label} (${number})` : label;
  }

  return (
    <div className="tags-form">
      <Select
        label={library.result}
        value={result}
        options={RESULTS}
        show={(each) => results[each]}
        onChange={(each) => edit({ kind: 'result', result: each })}
      />
      {names.map((name) => (
        <TextField
          key={name}
          label={labelOf(name)}
          value={tags[name] ?? ''}
          title={tags[name]}
          onText={(value) => edit({ kind: 'tag', name, value })}
        />
      ))}
    </div>
  );
}
