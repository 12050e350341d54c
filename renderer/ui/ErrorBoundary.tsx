import { Component, type ReactNode } from 'react';
import { Button } from './Button';
import { MessageScreen } from './MessageScreen';
import { useStrings } from './settings';

function Broken(): ReactNode {
  const { common } = useStrings();
  return (
    <MessageScreen actions={<Button onClick={() => location.reload()}>{common.reload}</Button>}>
      {common.broken}
    </MessageScreen>
  );
}

/** A bug in a screen gives a message instead of a blank page. The game is the table's, so a reload brings it back. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Broken /> : this.props.children;
  }
}
