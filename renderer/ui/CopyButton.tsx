import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button';
import { copyText } from './clipboard';
import { useStrings } from './settings';
import { useFleeting } from './use-fleeting';

export function CopyButton({ text }: { readonly text: string }): ReactNode {
  const { common } = useStrings();
  const [copied, setCopied] = useFleeting<boolean>(2000);
  return (
    <Button onClick={() => void copyText(text).then(setCopied)}>
      {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
      {copied ? common.copied : common.copy}
    </Button>
  );
}
