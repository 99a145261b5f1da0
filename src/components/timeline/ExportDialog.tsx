import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { timelineText } from '../../i18n/timeline';
import { exportConversation, type ExportFormat } from '../../store/conversationExport';
import { Dialog } from '../ui/Dialog';

const FORMATS: ExportFormat[] = ['markdown', 'messages', 'otlp'];

export default function ExportDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title={timelineText.exportTitle} onClose={onClose}>
      <div className="flex flex-col gap-2">
        {FORMATS.map((format) => (
          <button
            key={format}
            type="button"
            onClick={() => exportConversation(format)}
            className="flex items-center gap-3 rounded-xl border px-3.5 py-2.5 text-left hover:border-accent hover:bg-accent-soft"
          >
            <span className="flex-1">
              <span className="block font-medium">{timelineText.formats[format].name}</span>
              <span className="text-xs text-muted">{timelineText.formats[format].hint}</span>
            </span>
            <Download size={16} className="shrink-0 text-muted" aria-hidden />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
