import type { ReactNode } from 'react';

interface ButtonProps {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly title?: string;
  /** Without it, the button submits its form. */
  readonly onClick?: () => void;
  readonly children: ReactNode;
}

export function Button({ primary, onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      className={primary ? 'button primary' : 'button'}
      onClick={() => onClick?.()}
      {...rest}
    />
  );
}
