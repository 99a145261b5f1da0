import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { chooseTheme, useTheme } from '../../store/theme';
import { ConnectionButton } from '../connection/ConnectionButton';
import { ImportButton } from '../library/ImportButton';
import { IconButton } from '../ui/Button';

export function TopBar(): ReactElement {
  return (
    <header className="flex h-13 shrink-0 items-center gap-1.5 border-b px-3 md:gap-2 md:px-4">
      <img src="./logo.svg" alt="" className="size-6" />
      <h1 className="text-base font-bold max-md:sr-only">{shellText.product}</h1>
      <div className="flex-1" />
      <ThemeButton />
      <ConnectionButton />
      <ImportButton />
    </header>
  );
}

function ThemeButton(): ReactElement {
  const other = useTheme((theme) => (theme === 'dark' ? 'light' : 'dark'));
  return (
    <IconButton
      icon={other === 'dark' ? Moon : Sun}
      label={shellText.switchTheme[other]}
      onClick={() => chooseTheme(other)}
    />
  );
}
