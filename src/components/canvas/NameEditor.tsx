import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Holder } from '../../engine/design/schema';
import { canvasText } from '../../i18n/canvas';
import { undo } from '../../store/design';
import { isSubmitKey } from '../ui/keys';
import { useGesture } from './gesture';
import { withCommands } from './withCommands';

function takeFocus(input: HTMLInputElement | null): void {
  input?.focus({ preventScroll: true });
  input?.select();
}

export default function NameEditor({ holder }: { holder: Holder }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  const errorId = useId();

  const isOpen = (): boolean => useGesture.getState().renaming === holder.id;
  const close = (): void => {
    if (isOpen()) useGesture.setState({ renaming: undefined });
  };
  const commit = (done: () => void): void =>
    withCommands(({ renameHolder }) => {
      const name = typed?.trim() ?? holder.name;
      if (renameHolder(holder.id, name))
        setError(name ? canvasText.nameTaken(name) : canvasText.nameEmpty);
      else done();
    });
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const card = event.currentTarget.closest<HTMLElement>('.react-flow__node');
    const leave = (): void => {
      event.preventDefault();
      close();
      card?.focus({ preventScroll: true });
    };
    if (isSubmitKey(event)) commit(leave);
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) leave();
    // With nothing typed yet, Undo is meant for the design: this card may just have been added.
    if (typed === undefined && event.key === 'z' && (event.ctrlKey || event.metaKey)) {
      leave();
      undo();
    }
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
        onBlur={() => isOpen() && commit(close)}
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
