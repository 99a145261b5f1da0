import type { ReactElement } from 'react';
import type { Design } from '../../engine/design/schema';
import { examples } from '../../examples/gallery';
import { exampleSummaries } from '../../i18n/examples';
import { libraryText } from '../../i18n/library';
import { Section } from './Section';

export function Gallery({ onChoose }: { onChoose: (design: Design) => void }): ReactElement {
  return (
    <Section title={libraryText.examples}>
      <ul className="grid gap-2 sm:grid-cols-2 md:grid-cols-3">
        {examples.map(({ id, design }) => (
          <li key={id} className="min-w-0">
            <button
              type="button"
              className="flex size-full flex-col gap-0.5 rounded-xl border px-3 py-2.5 text-left hover:border-accent"
              onClick={() => onChoose(design)}
            >
              <span className="font-medium">{design.name}</span>
              <span className="text-xs text-muted">{exampleSummaries[id]}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
