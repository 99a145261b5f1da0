import { Download } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Design } from '../../engine/design/schema';
import { contentsOf } from '../../engine/log/contents';
import type { Log } from '../../engine/log/events';
import { shareText } from '../../i18n/share';
import { shellText } from '../../i18n/shell';
import { embedCode } from '../../storage/hosting';
import { writeFragment } from '../../storage/link';
import { useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import {
  downloadDesign,
  downloadShared,
  pageForLinks,
  runsLocally,
  useHostedAddress,
} from '../../store/sharing';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Dialog } from '../ui/Dialog';
import { Checkbox } from '../ui/Field';
import { CopyField } from './CopyField';
import { HostedAddress } from './HostedAddress';
import { PictureButton } from './PictureButton';

/** Chats and mail start to cut or refuse messages well before browsers refuse addresses. */
const LONGEST_TO_PASTE = 8000;

export default function ShareDialog({ onClose }: { onClose: () => void }): ReactElement {
  const design = useDesign((state) => state.design);
  const conversation = useLogAsItStands();
  const [included, setIncluded] = useState(false);
  const log = included ? conversation : undefined;
  const page = useHostedAddress(pageForLinks);
  const { fragment, tooLarge } = useFragment(design, log);
  const link = fragment && page + fragment;

  return (
    <Dialog title={shareText.title} onClose={onClose}>
      <div className="flex flex-col gap-4">
        {!tooLarge && <CopyField label={shareText.link} hint={shareText.about} text={link} />}
        {(tooLarge || (link && link.length > LONGEST_TO_PASTE)) && (
          <Callout
            tone="warning"
            role="note"
            actions={
              <Button size="small" icon={Download} onClick={() => void downloadShared(design, log)}>
                {shareText.asFile}
              </Button>
            }
          >
            {link ? shareText.tooLong(link.length) : shareText.tooLarge}
          </Callout>
        )}
        <Checkbox
          label={shareText.includeConversation}
          hint={describe(design, conversation, included)}
          checked={included}
          onChange={({ target }) => setIncluded(target.checked)}
        />
        {runsLocally && <HostedAddress />}
        <div className="flex flex-wrap gap-2 border-t pt-4">
          <Button icon={Download} onClick={() => void downloadDesign(design)}>
            {shareText.downloadDesign}
          </Button>
          <PictureButton name={design.name} />
        </div>
        {!tooLarge && (
          <details>
            <summary className="w-fit rounded text-xs font-medium">{shareText.embed}</summary>
            <div className="mt-3">
              <CopyField
                label={shareText.embedCode}
                hint={shareText.aboutEmbed}
                text={fragment && embedCode(page, fragment, design.name || shellText.untitled)}
              />
            </div>
          </details>
        )}
      </div>
    </Dialog>
  );
}

/** The whole log, wherever a replay stands. A run may add to it, so this is a copy, renewed when one starts or ends. */
function useLogAsItStands(): Log | undefined {
  const log = useConversation((state) => state.log);
  const settledLength = useConversation((state) => (state.running ? -1 : state.log.events.length));
  return useMemo(() => {
    const events = settledLength < 0 ? [...log.events] : log.events.slice(0, settledLength);
    return events.length > 0 ? { designs: { ...log.designs }, events } : undefined;
  }, [log, settledLength]);
}

/** Never the fragment of an earlier choice: that could hold a conversation that was taken out. */
function useFragment(design: Design, log?: Log): { fragment?: string; tooLarge?: boolean } {
  const [made, setMade] = useState<{ design: Design; log?: Log; fragment?: string }>();
  useEffect(() => {
    let wanted = true;
    void writeFragment(design, log).then(
      (fragment) => wanted && setMade({ design, log, fragment }),
    );
    return () => void (wanted = false);
  }, [design, log]);

  if (made?.design !== design || made.log !== log) return {};
  return { fragment: made.fragment, tooLarge: made.fragment === undefined };
}

function describe(design: Design, log: Log | undefined, included: boolean): string {
  if (!log) return shareText.noConversation;
  if (!included) return shareText.aboutConversation;
  const parts = contentsOf(log, design).map(([kind, count]) => shareText.part[kind](count));
  return parts.length > 0 ? `${shareText.goesOut(parts)} ${shareText.leftOut}` : shareText.leftOut;
}
