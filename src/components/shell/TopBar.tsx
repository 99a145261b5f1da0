import { Languages, Moon, Share2, Sun, Upload } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { languageAfter, LANGUAGES } from '../../i18n/languages';
import { shellText } from '../../i18n/shell';
import { topBarText } from '../../i18n/topBar';
import { chooseLanguage, useLanguage } from '../../store/language';
import { chooseTheme, useTheme } from '../../store/theme';
import { showTab, useView } from '../../store/view';
import { ConnectionButton } from '../connection/ConnectionButton';
import { DesignMenu } from '../library/DesignMenu';
import { FileButton } from '../library/FileButton';
import { Button, IconButton } from '../ui/Button';
import { onDemand } from '../ui/onDemand';
import { Tabs } from '../ui/Tabs';

const ShareDialog = onDemand(() => import('../share/ShareDialog'));

const TABS = ['design', 'test', 'code'] as const;
const ICON_ON_PHONES = 'max-md:w-8 max-md:px-0';

export function TopBar(): ReactElement {
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-1.5 gap-y-2 border-b px-3 py-2 md:h-13 md:flex-nowrap md:gap-x-2 md:px-4">
      <div className="flex min-w-0 flex-1 items-center gap-1">
        <img src="./logo.svg" alt="" className="size-6" />
        <h1 className="px-1 text-base font-bold max-md:sr-only">{shellText.product}</h1>
        <span
          aria-hidden
          className="mx-1 h-4 rotate-15 border-l border-line-strong max-md:hidden"
        />
        <DesignMenu />
      </div>
      <WorkTabs />
      <div className="flex min-w-0 items-center justify-end gap-1.5 md:gap-2 lg:min-w-fit lg:flex-1">
        <LanguageButton />
        <ThemeButton />
        <ConnectionButton />
        <FileButton label={topBarText.importFile} className={ICON_ON_PHONES}>
          <Upload size={16} className="md:hidden" aria-hidden />
          <span className="max-md:hidden">{topBarText.import}</span>
        </FileButton>
        <ShareButton />
      </div>
    </header>
  );
}

function WorkTabs(): ReactElement {
  const tab = useView((view) => view.tab);
  return (
    <div className="flex justify-center max-md:order-last max-md:w-full">
      <Tabs
        look="segmented"
        label={shellText.tabs}
        tabs={TABS}
        names={shellText.tab}
        current={tab}
        onChange={showTab}
      />
    </div>
  );
}

function LanguageButton(): ReactElement {
  const { language, switched } = useLanguage();
  const other = languageAfter(language);
  const button = useRef<HTMLButtonElement>(null);
  // A switch mounts the screen anew, and would leave the keyboard nowhere.
  useEffect(() => {
    if (switched) button.current?.focus();
  }, [switched]);
  return (
    <IconButton
      ref={button}
      icon={Languages}
      lang={other}
      label={LANGUAGES[other].invitation}
      onClick={() => void chooseLanguage(other)}
    />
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

function ShareButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" className={ICON_ON_PHONES} onClick={() => setOpen(true)}>
        <Share2 size={16} className="md:hidden" aria-hidden />
        <span className="max-md:sr-only">{topBarText.share}</span>
      </Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
