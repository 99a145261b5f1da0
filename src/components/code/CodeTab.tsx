import { useDeferredValue, useId, useMemo, useState, type ReactElement } from 'react';
import { exportCode, TARGETS, type Target } from '../../engine/code/export/exportCode';
import { codeText } from '../../i18n/code';
import { readPreference, writePreference } from '../../storage/preferences';
import { useDesign } from '../../store/design';
import { CodeActions } from './CodeActions';
import { Differences } from './Differences';
import { Source } from './Source';

const PREFERENCE = 'codeTarget';

function targetNamed(name: string | undefined): Target {
  return TARGETS.find((target) => target === name) ?? 'agents-python';
}

export default function CodeTab(): ReactElement {
  const selectId = useId();
  const [target, setTarget] = useState(() => targetNamed(readPreference(PREFERENCE)));
  // Typing in the inspector comes first, and the code follows.
  const design = useDeferredValue(useDesign((state) => state.design));
  const opened = useDeferredValue(useDesign((state) => state.opened));
  const exported = useMemo(() => exportCode(design, target), [design, target]);

  const choose = (name: string): void => {
    setTarget(targetNamed(name));
    writePreference(PREFERENCE, name);
  };

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div className="flex flex-wrap items-center gap-2 border-b px-3 py-2">
        <div className="flex min-w-0 items-center gap-2 max-sm:w-full">
          <label htmlFor={selectId} className="shrink-0 text-xs font-medium">
            {codeText.target}
          </label>
          <select
            id={selectId}
            className="control sm:w-auto"
            value={target}
            onChange={(event) => choose(event.target.value)}
          >
            {TARGETS.map((each) => (
              <option key={each} value={each}>
                {codeText.targets[each]}
              </option>
            ))}
          </select>
        </div>
        <p className="min-w-0 flex-1 truncate text-xs text-muted max-sm:hidden">
          {codeText.size(exported.fileName, exported.code.split('\n').length - 1)}
        </p>
        <CodeActions target={target} shown={exported.code} />
      </div>
      <Differences notes={exported.notes} />
      <Source key={`${target} ${opened}`} pieces={exported.pieces} language={exported.language} />
    </div>
  );
}
