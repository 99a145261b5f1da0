import type { ReactElement } from 'react';
import { useAnnouncements } from '../../store/announcements';

/** CSS draws the words, so that searching or copying the page does not find each reply twice. */
export function Announcements(): ReactElement {
  return (
    <div aria-live="polite" className="sr-only">
      {useAnnouncements().map(({ id, text }) => (
        <p key={id} data-said={text} className="before:content-[attr(data-said)]" />
      ))}
    </div>
  );
}
