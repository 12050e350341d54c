// The cards of rows that Home is made of.
import './rows.css';
import { ChevronRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';

interface RowsProps {
  readonly title?: string;
  /** A screen reader is told of rows as they come. */
  readonly isLive?: boolean;
  /** `Row`s and `LinkRow`s. */
  readonly children: ReactNode;
}

export function Rows({ title, isLive, children }: RowsProps): ReactNode {
  const id = useId();
  return (
    <section className="row-group" aria-labelledby={title && id}>
      {title && <h2 id={id}>{title}</h2>}
      <ul className="card" aria-live={isLive ? 'polite' : undefined}>
        {children}
      </ul>
    </section>
  );
}

interface RowProps {
  /** A `Disc` or a `Miniature`. */
  readonly picture?: ReactNode;
  readonly title?: ReactNode;
  readonly hint?: ReactNode;
}

function Summary({ picture, title, hint }: RowProps): ReactNode {
  return (
    <>
      {picture}
      <span className="row-text">
        {title && <strong>{title}</strong>} {hint && <span className="soft">{hint}</span>}
      </span>
    </>
  );
}

/** Its children are its buttons. With no words of its own, they share its width. */
export function Row({ children, ...summary }: RowProps & { readonly children?: ReactNode }): ReactNode {
  const hasWords = Boolean(summary.title ?? summary.hint);
  return (
    <li className={hasWords ? 'row' : 'row of-buttons'}>
      {hasWords && <Summary {...summary} />}
      {children && <span className="row-actions">{children}</span>}
    </li>
  );
}

/** A row that is one button. */
export function LinkRow({ onClick, ...summary }: RowProps & { readonly onClick: () => void }): ReactNode {
  return (
    <li>
      <button type="button" className="row" onClick={() => onClick()}>
        <Summary {...summary} />
        <ChevronRight aria-hidden />
      </button>
    </li>
  );
}
