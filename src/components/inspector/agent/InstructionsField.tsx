import { clsx } from 'clsx';
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { variableNames } from '../../../engine/design/variables';
import { agentText } from '../../../i18n/inspector';
import { useDesign } from '../../../store/design';
import { isSubmitKey } from '../../ui/keys';
import type { Slot } from '../fields/slot';
import { Frame } from '../fields/TextField';

const OPEN_PLACEHOLDER = /\{\{\s*([^\s{}|]*)$/;
const REST_OF_NAME = /^[^\s{}|]*(?=\s*(?:\||\}\}))/;
const LOOK_AROUND = 100;
const MOST_OFFERED = 6;
const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface Completion {
  /** Where the name that is being typed starts. */
  start: number;
  names: string[];
  chosen: number;
}

function completionAt({ value, selectionEnd }: HTMLTextAreaElement): Completion | undefined {
  const before = value.slice(Math.max(0, selectionEnd - LOOK_AROUND), selectionEnd);
  const typed = OPEN_PLACEHOLDER.exec(before)?.[1];
  if (typed === undefined) return undefined;
  const names = variableNames(useDesign.getState().design)
    .filter((name) => name.toLowerCase().includes(typed.toLowerCase()))
    .slice(0, MOST_OFFERED);
  return names.length > 0 ? { start: selectionEnd - typed.length, names, chosen: 0 } : undefined;
}

export function InstructionsField({ slot }: { slot: Slot<string> }): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const listId = useId();
  const [completion, setCompletion] = useState<Completion>();
  const close = (): void => setCompletion(undefined);

  const complete = (name: string | undefined): void => {
    if (!box.current || !completion || !name) return;
    const { value, selectionEnd } = box.current;
    const rest = REST_OF_NAME.exec(value.slice(selectionEnd, selectionEnd + LOOK_AROUND))?.[0];
    const text = rest === undefined ? `${name}}}` : name;
    box.current.setRangeText(text, completion.start, selectionEnd + (rest?.length ?? 0), 'end');
    slot.set(box.current.value, slot.key);
    close();
  };

  const steer = (event: KeyboardEvent): void => {
    if (!completion || event.nativeEvent.isComposing) return;
    const { names, chosen } = completion;
    const step = ARROW_STEPS[event.key];
    if (step)
      setCompletion({ ...completion, chosen: (chosen + step + names.length) % names.length });
    else if (isSubmitKey(event) || (event.key === 'Tab' && !event.shiftKey))
      complete(names[chosen]);
    else if (event.key === 'Escape') close();
    // Any other key may move the caret. If it types something, the list is worked out again.
    else return close();
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <Frame slot={slot} label={agentText.instructions} hint={agentText.instructionsHint}>
      {(control) => (
        <div className="relative flex">
          <textarea
            {...control}
            ref={box}
            value={slot.value}
            placeholder={agentText.instructionsExample}
            aria-autocomplete="list"
            aria-controls={completion && listId}
            aria-activedescendant={completion && `${listId}-${completion.chosen}`}
            className="control field-sizing-content max-h-80 min-h-32 resize-none"
            onChange={({ target }) => {
              slot.set(target.value, slot.key);
              setCompletion(completionAt(target));
            }}
            onKeyDown={steer}
            onPointerDown={close}
            onBlur={close}
          />
          {completion && <Offers id={listId} completion={completion} onPick={complete} />}
        </div>
      )}
    </Frame>
  );
}

interface OffersProps {
  id: string;
  completion: Completion;
  onPick: (name: string) => void;
}

function Offers({ id, completion, onPick }: OffersProps): ReactElement {
  return (
    <div
      id={id}
      role="listbox"
      aria-label={agentText.completions}
      className="absolute inset-x-0 top-full z-10 mt-1 rounded-lg border bg-surface p-1 shadow-float"
    >
      {completion.names.map((name, index) => (
        <div
          key={name}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === completion.chosen}
          className={clsx(
            'cursor-pointer truncate rounded-md px-2 py-1 font-mono text-xs',
            index === completion.chosen ? 'bg-accent-soft font-semibold' : 'hover:bg-sunken',
          )}
          onMouseDown={(event) => {
            // The text box keeps the focus, and with it the caret.
            event.preventDefault();
            onPick(name);
          }}
        >
          {name}
        </div>
      ))}
    </div>
  );
}
