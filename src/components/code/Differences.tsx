import type { ReactElement } from 'react';
import type { Note } from '../../engine/code/export/notes';
import { codeText } from '../../i18n/code';
import { Callout } from '../ui/Callout';

export function Differences({ notes }: { notes: Note[] }): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <section
      aria-label={codeText.differences}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must scroll it
      tabIndex={0}
      className="max-h-2/5 shrink-0 overflow-auto border-b px-3 py-2 -outline-offset-2"
    >
      <Callout tone="warning" role="note">
        <p className="font-medium">{codeText.differences}</p>
        <ul className="list-disc pl-4">
          {notes.map(({ code, subjects }) => (
            <li key={code}>
              {codeText.note[code]}
              {codeText.subjects(subjects)}
            </li>
          ))}
        </ul>
      </Callout>
    </section>
  );
}
