import { useId, useRef, type ReactElement } from 'react';
import { consentText as text } from '../../i18n/consent';
import { consentKey, type Consent } from '../../storage/consents';
import { useConsents, withdrawConsent } from '../../store/consent';
import { useTrust } from '../../store/trust';
import { Button } from '../ui/Button';

/** The whole design's, because a yes outlives the address that it was asked for. */
export function AllowedOrigins(): ReactElement {
  const designId = useTrust((trust) => trust.designId);
  const consents = useConsents().filter((consent) => consent.designId === designId);
  const titleId = useId();
  const group = useRef<HTMLDivElement>(null);

  const withdraw = (consent: Consent): void => {
    withdrawConsent(consent);
    // The button goes with its row.
    group.current?.focus();
  };

  return (
    <div
      ref={group}
      role="group"
      aria-labelledby={titleId}
      tabIndex={-1}
      className="flex flex-col gap-1.5 text-xs outline-none"
    >
      <p id={titleId} className="font-medium">
        {text.title}
      </p>
      {consents.map((consent) => {
        const { origin, secret } = consent;
        const allowed = secret === undefined ? origin : text.withSecret(origin, secret);
        return (
          <div
            key={consentKey(consent)}
            className="flex items-center justify-between gap-2 rounded-lg border py-1 pr-1 pl-2.5"
          >
            <span className="min-w-0 wrap-anywhere">{allowed}</span>
            <Button
              size="small"
              variant="ghost"
              aria-label={`${text.withdraw} ${allowed}`}
              onClick={() => withdraw(consent)}
            >
              {text.withdraw}
            </Button>
          </div>
        );
      })}
      <p className="text-muted">{consents.length > 0 ? text.some : text.none}</p>
    </div>
  );
}
