import { clsx } from 'clsx';
import type { ChangeEvent, ReactElement, ReactNode } from 'react';
import { importFiles } from '../../store/pickDropPaste';
import { buttonLook } from '../ui/Button';

interface FileButtonProps {
  label: string;
  className?: string;
  /** Makes it a folder picker, and gives the files to import from those in the folder. */
  fromFolder?: (files: File[]) => File[];
  onChosen?: () => void;
  children: ReactNode;
}

/** A file input that looks like a button, and imports whatever is chosen. */
export function FileButton({
  label,
  className,
  fromFolder,
  onChosen,
  children,
}: FileButtonProps): ReactElement {
  const importChosen = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const files = [...(target.files ?? [])];
    importFiles(fromFolder?.(files) ?? files);
    // Cleared, so that choosing the same file again, once it is mended, is a change too.
    target.value = '';
    onChosen?.();
  };
  return (
    <label
      className={clsx(
        buttonLook(),
        'relative cursor-pointer outline-offset-1 outline-accent has-focus-visible:outline-2',
        className,
      )}
    >
      {/* The input has the same words as its name. */}
      <span aria-hidden className="contents">
        {children}
      </span>
      <input
        type="file"
        multiple
        {...(fromFolder && { webkitdirectory: '' })}
        aria-label={label}
        className="sr-only"
        onChange={importChosen}
      />
    </label>
  );
}
