import { useEffect, useState, type ReactElement } from 'react';
import { designerText } from '../../i18n/designer';
import { evalsText } from '../../i18n/evals';
import { defaultConnection, useConnections } from '../../store/connections';
import { reportCrash } from '../../store/crash';
import { describeTask, type Setback } from '../../store/designer';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/Field';
import { SetbackNote } from './SetbackNote';

const text = designerText.describe;

/** Outlives the dialog, so that closing it by mistake loses no words. */
let lastTask = '';

interface DescribeDialogProps {
  onClose: () => void;
  onDrafted?: () => void;
}

export default function DescribeDialog({ onClose, onDrafted }: DescribeDialogProps): ReactElement {
  const isConnected = useConnections((setup) => defaultConnection(setup) !== undefined);
  const [task, setTask] = useState(lastTask);
  const [setback, setSetback] = useState<Setback>();
  const [drafting, setDrafting] = useState<AbortController>();
  useEffect(() => () => drafting?.abort(), [drafting]);
  useEffect(() => void (lastTask = task), [task]);

  const draft = async (): Promise<void> => {
    if (drafting) return;
    const aborter = new AbortController();
    setDrafting(aborter);
    const hasOpened = await describeTask(task, aborter.signal, setSetback).finally(() =>
      setDrafting(undefined),
    );
    if (!hasOpened) return;
    onClose();
    onDrafted?.();
  };
  const note: Setback | undefined = isConnected ? setback : { kind: 'needsModel' };
  return (
    <Dialog title={text.open} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <Field label={text.task} hint={text.hint}>
          {(control) => (
            <textarea
              {...control}
              rows={5}
              placeholder={text.example}
              value={task}
              onChange={({ target }) => setTask(target.value)}
            />
          )}
        </Field>
        {note && <SetbackNote setback={note} />}
        <div className="flex justify-end gap-2">
          {drafting && <Button onClick={() => drafting.abort()}>{evalsText.stop}</Button>}
          <Button
            variant="primary"
            disabled={!isConnected || task.trim() === ''}
            // Not `disabled`, which would drop the keyboard's focus.
            aria-disabled={drafting && true}
            className="aria-disabled:opacity-45"
            onClick={() => void draft().catch(reportCrash)}
          >
            {drafting ? text.drafting : text.draft}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
