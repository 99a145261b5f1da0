import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Holder } from '../../engine/design/schema';
import { canvasText } from '../../i18n/canvas';
import { undo } from '../../store/design';
import { renameHolder } from '../../store/editing';
import { isSubmitKey } from '../ui/keys';
import { useGesture } from './gesture';

function takeFocus(input: HTMLInputElement | null): void {
  input?.focus({ preventScroll: true });
  input?.select();
}

export function NameEditor({ holder }: { holder: Holder }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  const errorId = useId();

  const close = (): void => {
    if (useGesture.getState().renaming === holder.id) useGesture.setState({ renaming: undefined });
  };
  const commit = (): boolean => {
    const name = typed?.trim() ?? holder.name;
    const problem = renameHolder(holder.id, name);
    if (problem) setError(name ? canvasText.nameTaken(name) : canvasText.nameEmpty);
    return !problem;
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    // With nothing typed yet, Undo is meant for the design: this card may just have been added.
    const undoes = typed === undefined && event.key === 'z' && (event.ctrlKey || event.metaKey);
    const cancels = event.key === 'Escape' && !event.nativeEvent.isComposing;
    if (!undoes && !cancels && !(isSubmitKey(event) && commit())) return;
    event.preventDefault();
    close();
    event.currentTarget.closest<HTMLElement>('.react-flow__node')?.focus({ preventScroll: true });
    if (undoes) undo();
  };
  const onBlur = (): void => {
    if (useGesture.getState().renaming === holder.id && commit()) close();
  };

  return (
    <>
      <input
        ref={takeFocus}
        aria-label={canvasText.callIt}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && errorId}
        value={typed ?? holder.name}
        className="control nodrag nopan -ml-1 h-7 px-1 py-0 font-semibold"
        onChange={({ target }) => {
          setTyped(target.value);
          setError(undefined);
        }}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      {error && (
        <p
          id={errorId}
          role="alert"
          className="absolute inset-x-2 top-11 z-1 rounded-lg border border-danger-line bg-danger-soft px-2 py-1 text-xs wrap-anywhere text-danger"
        >
          {error}
        </p>
      )}
    </>
  );
}
