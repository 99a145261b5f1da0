import { Fragment, type ReactElement } from 'react';
import { canvasText } from '../../i18n/canvas';
import { shortcutText } from '../../i18n/shortcuts';
import { Dialog } from '../ui/Dialog';
import { useGesture } from './gesture';
import { SHORTCUTS, type ShortcutName } from './shortcuts';

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'macMod' : 'mod';

export default function ShortcutsDialog(): ReactElement {
  const rows = [
    ...Object.values(shortcutText.builtIn).map(({ keys, does }) => ({ keys: [keys], does })),
    ...Object.entries(SHORTCUTS).map(([name, { keys }]) => ({
      keys,
      does: shortcutText.action[name as ShortcutName],
    })),
  ];
  return (
    <Dialog
      wide
      title={canvasText.shortcuts}
      onClose={() => useGesture.setState({ showsShortcuts: false })}
    >
      <p className="mb-3 text-xs text-muted">{shortcutText.scope}</p>
      <dl className="gap-8 text-xs md:columns-2">
        {rows.map(({ keys, does }) => (
          <div
            key={does}
            className="flex break-inside-avoid items-center justify-between gap-3 border-t py-1.5"
          >
            <dt>{does}</dt>
            <dd className="flex shrink-0 items-center gap-1 text-muted">
              {keys.map((chord, place) => (
                <Fragment key={chord}>
                  {place > 0 && shortcutText.keys.or}
                  <kbd className="rounded-md border bg-sunken px-1.5 font-sans leading-5 text-ink">
                    {chord.replace('Mod', shortcutText.keys[MOD])}
                  </kbd>
                </Fragment>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
