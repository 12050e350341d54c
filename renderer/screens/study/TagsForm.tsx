import { useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { RESULTS } from '../../../shared/records/record';
import { DERIVED_TAGS, splitTagName } from '../../../shared/records/tags';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { useOpenStudy } from './open-study';

/** These are offered even where the game has none. */
const USUAL = ['Black', 'Title', 'Event', 'Site', 'Date', 'Round'];

export function TagsForm(): ReactNode {
  const { record, edit, mayEdit } = useOpenStudy();
  const { tags, result } = record;
  // A shared study answers a moment later, and the caret must not wait for it.
  const [typed, setTyped] = useState<{ readonly name: string; readonly value: string }>();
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
    <fieldset className="tags-form" disabled={!mayEdit}>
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
          value={typed?.name === name ? typed.value : (tags[name] ?? '')}
          title={tags[name]}
          onText={(value) => {
            setTyped({ name, value });
            edit({ kind: 'tag', name, value });
          }}
          onBlur={() => setTyped(undefined)}
        />
      ))}
    </fieldset>
  );
}
