import { clsx } from 'clsx';
import type { KeyboardEvent, ReactElement } from 'react';

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const LOOKS = {
  underlined: {
    list: 'h-full',
    tab: '-mb-px border-b-2 border-transparent px-2.5 -outline-offset-4 aria-selected:border-accent aria-selected:font-semibold',
  },
  segmented: {
    list: 'w-fit rounded-lg bg-sunken p-0.5',
    tab: 'h-7 rounded-md px-4 font-medium aria-selected:bg-surface aria-selected:shadow-card',
  },
};

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly Id[];
  names: Record<Id, string>;
  current: Id;
  onChange: (tab: Id) => void;
  look: keyof typeof LOOKS;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  names,
  current,
  onChange,
  look,
}: TabsProps<Id>): ReactElement {
  const moveWithArrows = ({ key, currentTarget }: KeyboardEvent): void => {
    const step = ARROW_STEPS[key];
    const next = step && tabs.at((tabs.indexOf(current) + step) % tabs.length);
    if (!next) return;
    onChange(next);
    (currentTarget.parentElement?.children[tabs.indexOf(next)] as HTMLElement | undefined)?.focus();
  };
  return (
    <div role="tablist" aria-label={label} className={clsx('flex shrink-0', LOOKS[look].list)}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onChange(tab)}
          onKeyDown={moveWithArrows}
          className={clsx('text-muted hover:text-ink aria-selected:text-ink', LOOKS[look].tab)}
        >
          {names[tab]}
        </button>
      ))}
    </div>
  );
}
