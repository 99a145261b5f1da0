import { List } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { listModels, type Listing } from '../../engine/model/http/listModels';
import { connectionText as text } from '../../i18n/connection';
import { browserTransport, endpointOf } from '../../store/connectedModel';
import { keyOf } from '../../store/connectionDraft';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Field } from '../ui/Field';
import { FailureAdvice } from './FailureAdvice';
import type { DraftProps } from './useConnectionForm';
import { useProbe } from './useProbe';
import { VERBATIM } from './verbatim';

const MOST_SHOWN = 100;

const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

/** Arrow keys lead from the field through the list, so that the list is one stop for Tab. */
function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS.get(event.key);
  if (!step || event.nativeEvent.isComposing) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, li button')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  event.preventDefault();
}

export function ModelField({ form, draft }: DraftProps): ReactElement {
  const list = useProbe<Listing>(JSON.stringify([draft.provider, draft.baseUrl, keyOf(draft)]));
  // Only what is typed after the list opens narrows it: an id from before would hide all others.
  const [search, setSearch] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const isAzure = draft.provider === 'azure';

  const browse = (): void => {
    const connection = !list.state && form.read('key');
    if (!connection) return list.clear();
    setSearch('');
    list.start((signal) => listModels(endpointOf(connection), signal, browserTransport));
    input.current?.select();
  };
  const choose = (model: string): void => {
    form.edit({ model });
    list.clear();
    input.current?.focus();
  };

  return (
    <div role="presentation" onKeyDown={moveByArrows} className="flex flex-col gap-1.5">
      <Field
        label={text.model}
        hint={isAzure && text.azureModel}
        error={form.faults.model && text.faults.model.blank}
      >
        {(control) => (
          <div className="flex items-center gap-1.5">
            <input
              {...control}
              {...VERBATIM}
              ref={input}
              value={draft.model}
              onChange={({ target }) => {
                form.edit({ model: target.value });
                setSearch(target.value);
              }}
            />
            {!isAzure && (
              <Button icon={List} aria-expanded={list.state !== undefined} onClick={browse}>
                {text.browse}
              </Button>
            )}
          </div>
        )}
      </Field>
      {list.state && <ModelList listing={list.state.result} search={search} onChoose={choose} />}
    </div>
  );
}

interface ModelListProps {
  listing: Listing | undefined;
  search: string;
  onChoose: (id: string) => void;
}

function ModelList({ listing, search, onChoose }: ModelListProps): ReactElement {
  if (!listing) return <Status>{text.list.loading}</Status>;
  if ('failure' in listing) {
    return (
      <Callout tone="error">
        <p>{text.list.failed}</p>
        <FailureAdvice failure={listing.failure} />
      </Callout>
    );
  }
  const words = search.toLowerCase().split(/\s+/);
  const shown = listing.ids
    .filter((id) => words.every((word) => id.toLowerCase().includes(word)))
    .slice(0, MOST_SHOWN);
  if (shown.length === 0) return <Status>{text.list.none}</Status>;
  return (
    <>
      <ul aria-label={text.list.label} className="max-h-40 overflow-y-auto rounded-lg border p-1">
        {shown.map((id, place) => (
          <li key={id}>
            <button
              type="button"
              tabIndex={place === 0 ? 0 : -1}
              onClick={() => onChoose(id)}
              className="w-full truncate rounded-md px-2 py-1 text-left font-mono text-xs -outline-offset-2 hover:bg-sunken"
            >
              {id}
            </button>
          </li>
        ))}
      </ul>
      <Status>{text.list.count(shown.length, listing.ids.length)}</Status>
    </>
  );
}

function Status({ children }: { children: string }): ReactElement {
  return (
    <p role="status" className="text-xs text-muted">
      {children}
    </p>
  );
}
