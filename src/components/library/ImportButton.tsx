import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import type { ChangeEvent, ReactElement } from 'react';
import { topBarText } from '../../i18n/topBar';
import { buttonLook } from '../ui/Button';

function importChosen({ target }: ChangeEvent<HTMLInputElement>): void {
  const files = [...(target.files ?? [])];
  // Cleared, so that choosing the same file again, once it is mended, is a change too.
  target.value = '';
  void import('../../store/importing').then(({ importFiles }) => importFiles(files));
}

export function ImportButton(): ReactElement {
  return (
    <label
      className={clsx(
        buttonLook(),
        'relative cursor-pointer outline-offset-1 outline-accent has-focus-visible:outline-2 max-md:w-8 max-md:px-0',
      )}
    >
      <Upload size={16} className="md:hidden" aria-hidden />
      <span className="max-md:hidden">{topBarText.import}</span>
      <input
        type="file"
        multiple
        aria-label={topBarText.importFile}
        className="sr-only"
        onChange={importChosen}
      />
    </label>
  );
}
