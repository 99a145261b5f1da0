import type { ReactElement } from 'react';
import { findHolder, nameOf } from '../../engine/design/graph';
import { chatText } from '../../i18n/chat';
import { setDraft, useComposer } from '../../store/composer';
import { stop, useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import { send } from '../../store/running';
import { Button } from '../ui/Button';
import { onSubmitKey } from '../ui/keys';
import { focusMessageBox, MESSAGE_BOX_ID } from './messageBox';
import { preloadRun } from './preload';

/** Both buttons go away or are disabled once pressed, which would drop the focus. */
function andRefocus(action: () => void): void {
  action();
  focusMessageBox();
}

export function Composer(): ReactElement {
  const draft = useComposer((composer) => composer.draft);
  const running = useConversation((conversation) => conversation.running);
  const text = draft.trim();

  const submit = (): void => {
    if (text === '') return;
    setDraft('');
    send(text);
  };

  return (
    <div className="m-3 mt-1 shrink-0 rounded-xl border border-line-strong/60 shadow-card has-[textarea:focus]:border-accent">
      <textarea
        id={MESSAGE_BOX_ID}
        aria-label={chatText.message}
        placeholder={running ? chatText.placeholderWhileRunning : chatText.placeholder}
        rows={1}
        value={draft}
        onFocus={preloadRun}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={onSubmitKey(submit)}
        className="block field-sizing-content max-h-40 w-full resize-none px-3 pt-2.5 pb-1.5 text-base outline-none md:text-[0.9375rem]"
      />
      <div className="flex items-center gap-2 pr-2 pb-2 pl-3">
        <Recipient />
        {running && <Button onClick={() => andRefocus(stop)}>{chatText.stop}</Button>}
        <Button variant="primary" disabled={text === ''} onClick={() => andRefocus(submit)}>
          {chatText.send}
        </Button>
      </div>
    </div>
  );
}

function Recipient(): ReactElement {
  const holder = useConversation(({ trace }) => trace.holder);
  const running = useConversation((conversation) => conversation.running);
  const isFresh = useConversation(({ turns }) => turns.length === 0);
  const name = useDesign(({ design }) => {
    const keeps =
      holder !== undefined &&
      findHolder(design, holder) &&
      (running || isFresh || design.resume === 'last');
    return nameOf(design, keeps ? holder : design.entry);
  });
  return <p className="flex-1 truncate text-xs text-muted">{chatText.talkingTo(name)}</p>;
}
