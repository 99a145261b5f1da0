import { clsx } from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import { firstDifference, outlineOf, type Line } from '../../engine/debug/outline';
import { originalOf } from '../../engine/debug/fork';
import { commonText } from '../../i18n/common';
import { compareText as text } from '../../i18n/debugDialogs';
import { formatDate } from '../../i18n/format';
import { timelineText } from '../../i18n/timeline';
import { loadBranch, openBranch, otherBranches, type Branch } from '../../store/branches';
import { useConversation } from '../../store/conversation';
import { setComparing } from '../../store/debugger';
import { reportCrash } from '../../store/crash';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

const COMMON_LINES_SHOWN = 3;

export default function CompareDialog(): ReactElement {
  const log = useConversation((conversation) => conversation.log);
  useConversation((conversation) => conversation.log.events.length);
  const [branches, setBranches] = useState<Branch[]>();
  const [chosen, setChosen] = useState<string>();
  const [other, setOther] = useState<{ id: string; lines: Line[] }>();
  const id = chosen ?? branches?.[0]?.id;
  const original = originalOf(log);
  const kindOf = ({ id: its, isFork }: Branch): 'original' | 'fork' | 'chat' => {
    if (its === original) return 'original';
    return isFork ? 'fork' : 'chat';
  };
  const close = (): void => setComparing(false);

  useEffect(() => void otherBranches().then(setBranches, reportCrash), []);
  useEffect(() => {
    if (id !== undefined)
      loadBranch(id).then(
        (loaded) => setOther({ id, lines: loaded ? outlineOf(loaded) : [] }),
        reportCrash,
      );
  }, [id]);

  return (
    <Dialog wide title={text.title} onClose={close}>
      {id === undefined ? (
        <p className="text-muted">{branches ? text.alone : commonText.loading}</p>
      ) : (
        <div className="grid grid-cols-2 gap-x-4 gap-y-2">
          <p className="self-center font-medium">{text.current}</p>
          <div className="flex gap-2 max-sm:flex-col">
            <select
              aria-label={text.other}
              className="control"
              value={id}
              onChange={({ target }) => setChosen(target.value)}
            >
              {branches?.map((branch) => (
                <option key={branch.id} value={branch.id}>
                  {text.option(branch.title, formatDate(branch.updatedAt), kindOf(branch))}
                </option>
              ))}
            </select>
            <Button onClick={() => void openBranch(id).then(close, reportCrash)}>
              {text.open}
            </Button>
          </div>
          {other?.id === id ? (
            <SideBySide key={id} sides={[outlineOf(log), other.lines]} />
          ) : (
            <p className="col-span-2 text-muted">{commonText.loading}</p>
          )}
        </div>
      )}
    </Dialog>
  );
}

function SideBySide({ sides }: { sides: [Line[], Line[]] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const parting = firstDifference(...sides);
  if (parting === undefined) return <p className="col-span-2 text-muted">{text.same}</p>;
  const hidden = showsAll ? 0 : Math.max(parting - COMMON_LINES_SHOWN, 0);
  return (
    <>
      {hidden > 0 && (
        <Button
          size="small"
          className="col-span-2 justify-self-center"
          onClick={() => setShowsAll(true)}
        >
          {text.showCommon(hidden)}
        </Button>
      )}
      {sides.map((lines, side) => (
        <Lines key={side} lines={lines.slice(hidden, parting)} />
      ))}
      <h3 className="col-span-2 flex items-center gap-2 text-xs font-semibold text-warn after:flex-1 after:border-t after:border-warn-line">
        {text.firstDifference}
      </h3>
      {sides.map((lines, side) => (
        <Lines key={side} lines={lines.slice(parting)} marksFirst />
      ))}
    </>
  );
}

function Lines({ lines, marksFirst }: { lines: Line[]; marksFirst?: boolean }): ReactElement {
  return (
    <ol className="flex min-w-0 flex-col gap-1.5 text-xs">
      {marksFirst && lines.length === 0 && <li className="text-muted">{text.ends}</li>}
      {lines.map((line, place) => (
        <li
          key={place}
          className={clsx(
            'rounded-lg border px-2.5 py-1.5 wrap-anywhere',
            marksFirst && place === 0 && 'border-warn-line bg-warn-soft',
          )}
        >
          <p className={line.kind === 'tool' ? 'font-mono text-2xs' : 'font-semibold'}>
            {timelineText.line(line)}
          </p>
          {'text' in line && line.kind !== 'failure' && (
            <p className="whitespace-pre-wrap">{line.text}</p>
          )}
        </li>
      ))}
    </ol>
  );
}
