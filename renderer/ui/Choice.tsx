import { useId, type ReactNode } from 'react';

interface ChoiceProps<Option extends string> {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly className?: string;
  readonly disabled?: boolean;
  readonly value: Option;
  readonly options: readonly Option[];
  readonly show: (option: Option) => ReactNode;
  readonly onChange: (option: Option) => void;
}

/** Radio buttons, drawn as a row of buttons. */
export function Choice<const Option extends string>(props: ChoiceProps<Option>): ReactNode {
  const { label, hint, className = '', disabled, value, options, show, onChange } = props;
  const id = useId();
  return (
    <div className={`field ${className}`} role="radiogroup" aria-labelledby={id}>
      <span className="field-label" id={id}>
        {label}
      </span>
      <div className="options">
        {options.map((option) => (
          <label className="option" key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              disabled={disabled}
              onChange={() => onChange(option)}
            />
            <span className="button">{show(option)}</span>
          </label>
        ))}
      </div>
      {hint && <p className="soft">{hint}</p>}
    </div>
  );
}
