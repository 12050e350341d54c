import type { ReactNode } from 'react';

interface ButtonProps {
  readonly primary?: boolean;
  /** It has no frame, for what is seldom wanted. */
  readonly quiet?: boolean;
  readonly disabled?: boolean;
  readonly title?: string;
  /** Without it, the button submits its form. */
  readonly onClick?: () => void;
  readonly children: ReactNode;
}

export function Button({ primary, quiet, onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      className={primary ? 'button primary' : quiet ? 'button quiet' : 'button'}
      onClick={() => onClick?.()}
      {...rest}
    />
  );
}
