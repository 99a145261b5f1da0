import { Sparkles } from 'lucide-react';
import { lazy, useState, type ReactElement } from 'react';
import { designerText } from '../../i18n/designer';
import { Button } from '../ui/Button';
import { Deferred } from '../ui/Deferred';

const DescribeDialog = lazy(() => import('./DescribeDialog'));

interface DescribeButtonProps {
  className?: string;
  /** Called once the draft is open. */
  onDrafted?: () => void;
}

export function DescribeButton({ className, onDrafted }: DescribeButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Sparkles} className={className} onClick={() => setOpen(true)}>
        {designerText.describe.open}
      </Button>
      <Deferred>
        {open && <DescribeDialog onClose={() => setOpen(false)} onDrafted={onDrafted} />}
      </Deferred>
    </>
  );
}
