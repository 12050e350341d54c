import { useId, type ReactNode } from 'react';

interface SelectProps<Option extends string> {
  readonly label: string;
  readonly value: Option;
  readonly options: readonly Option[];
  readonly show: (option: Option) => string;
  readonly onChange: (option: Option) => void;
}

/** For a choice that has no room for a row of buttons. */
export function Select<const Option extends string>({
  label,
  value,
  options,
  show,
  onChange,
}: SelectProps<Option>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <select id={id} value={value} onChange={({ target }) => onChange(options[target.selectedIndex]!)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {show(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
