import { useState, type ReactElement } from 'react';
import { shareText } from '../../i18n/share';
import { pageAt } from '../../storage/hosting';
import { setHostedAddress, useHostedAddress } from '../../store/sharing';
import { Callout } from '../ui/Callout';
import { Field } from '../ui/Field';

/** For Baton on localhost, whose own links are of no use to anyone else. */
export function HostedAddress(): ReactElement {
  const address = useHostedAddress();
  const [typing, setTyping] = useState(false);
  const isSet = pageAt(address) !== undefined;
  const isWrong = !isSet && !typing && address.trim() !== '';
  return (
    <Callout tone={isSet ? 'info' : 'warning'} role="note">
      <p className="mb-2">{isSet ? shareText.hosted : shareText.local}</p>
      <Field label={shareText.hostedAddress} error={isWrong ? shareText.badAddress : undefined}>
        {(control) => (
          <input
            {...control}
            type="url"
            placeholder={shareText.hostedExample}
            value={address}
            onChange={({ target }) => setHostedAddress(target.value)}
            onFocus={() => setTyping(true)}
            onBlur={() => setTyping(false)}
          />
        )}
      </Field>
    </Callout>
  );
}
