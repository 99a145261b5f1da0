import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { embedText } from '../../i18n/embed';
import { shellText } from '../../i18n/shell';
import { useDesign } from '../../store/design';
import { buttonLook } from '../ui/Button';
import { Replay } from '../timeline/Replay';

/** Stands in for the top bar in the read-only view. */
export default function EmbedBar(): ReactElement {
  const title = useDesign(
    ({ design, opened }) => opened > 0 && (design.name || shellText.untitled),
  );
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b px-3 py-1.5">
      <img src="./logo.svg" alt="" className="size-5" />
      <h1 className="min-w-0 flex-1 truncate font-semibold">{title || shellText.product}</h1>
      <Replay className="max-sm:order-last max-sm:w-full sm:w-90" />
      <a
        href={location.pathname + location.hash}
        target="_blank"
        rel="noreferrer"
        className={buttonLook({ size: 'small' })}
      >
        {embedText.openInBaton}
        <ExternalLink size={14} aria-hidden />
      </a>
    </header>
  );
}
