import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { EngineFault } from '../../../shared/engine/answers';
import { isValidFor, type EngineOption, type EngineProfile } from '../../../shared/engine/profile';
import { describeEngineFault } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Choice } from '../../ui/Choice';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';

function OptionField({
  profile,
  option,
}: {
  readonly profile: EngineProfile;
  readonly option: EngineOption;
}): ReactNode {
  const { api } = useOwner();
  const { name, type, initial, choices, min, max } = option;
  const [value, setValue] = useState(profile.values[name] ?? initial);

  function change(text: string): void {
    setValue(text);
    void api.setEngineOption(profile.path, name, text);
  }

  if (type === 'check')
    return <Checkbox label={name} checked={value === 'true'} onChange={(isOn) => change(String(isOn))} />;
  if (type === 'combo') return <Select label={name} value={value} options={choices} show={String} onChange={change} />;
  const range = min !== undefined && max !== undefined ? { hint: `${min} – ${max}` } : {};
  return <TextField label={name} value={value} aria-invalid={!isValidFor(option, value)} onText={change} {...range} />;
}

export function EnginesScreen(): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const text = strings.engines;
  const { api, state } = useOwner();
  const { profiles, chosen, canBrowse } = state.engines;
  const [path, setPath] = useState('');
  const [trial, setTrial] = useState<'running' | EngineFault>();
  const profile = profiles.find((each) => each.path === chosen);

  async function add(given: string | null): Promise<void> {
    setTrial('running');
    const added = await api.addEngine(given);
    setTrial(added.ok ? undefined : added.error);
    if (added.ok) setPath('');
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void add(path);
  }

  return (
    <Page title={text.title}>
      <form className="card form" onSubmit={submit}>
        <Choice
          label={text.use}
          value={profile?.path ?? ''}
          options={['', ...profiles.map((each) => each.path)]}
          show={(option) => profiles.find((each) => each.path === option)?.name ?? text.bundled}
          onChange={(option) => void api.chooseEngine(option || null)}
        />
        <TextField
          label={text.path}
          hint={text.pathHint}
          value={path}
          readOnly={trial === 'running'}
          onText={setPath}
        />
        {trial && (
          <Notice warning={trial !== 'running'}>
            {trial === 'running' ? text.trying : describeEngineFault(strings, trial)}
          </Notice>
        )}
        <div className="buttons">
          {canBrowse && (
            <Button disabled={trial === 'running'} onClick={() => void add(null)}>
              {text.browse}
            </Button>
          )}
          <Button disabled={trial === 'running' || path.trim() === ''}>{text.add}</Button>
        </div>
      </form>
      {profile && (
        <div className="card form" key={profile.path}>
          <p className="soft">{`${profile.dialect.protocol.toUpperCase()} · ${profile.path}`}</p>
          {profile.options.map((option) => (
            <OptionField key={option.name} profile={profile} option={option} />
          ))}
          <Button onClick={() => void api.removeEngine(profile.path)}>{text.remove}</Button>
        </div>
      )}
    </Page>
  );
}
