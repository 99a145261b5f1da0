import { Sparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { designerText } from '../../i18n/designer';
import { Button } from '../ui/Button';
import { onDemand } from '../ui/onDemand';

const DescribeDialog = onDemand(() => import('./DescribeDialog'));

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
      {open && <DescribeDialog onClose={() => setOpen(false)} onDrafted={onDrafted} />}
    </>
  );
}
