import { Stream } from 'openai/core/streaming';
import type { ChatCompletionChunk } from 'openai/resources';
import { memo, useState } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';

const PLUGINS = [remarkGfm];

const Block = memo(function Block({ text }: { text: string }) {
  return <Markdown remarkPlugins={PLUGINS}>{text}</Markdown>;
});

/** Commits the text once a frame, and parses only its last block again. */
export default function Chat() {
  const [text, setText] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function ask(content: string): Promise<void> {
    setBusy(true);
    const body = JSON.stringify({ messages: [{ role: 'user', content }] });
    const response = await fetch('/v1/chat/completions', { method: 'POST', body });
    let arrived = '';
    let frame = 0;
    for await (const { choices } of Stream.fromSSEResponse<ChatCompletionChunk>(
      response,
      new AbortController(),
    )) {
      arrived += choices[0]?.delta.content ?? '';
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        setText(arrived);
      });
    }
    setText(arrived);
    setBusy(false);
  }

  return (
    <>
      <div
        role="log"
        aria-label="Conversation"
        aria-busy={isBusy}
        // A reversed column stays at its end without any script.
        style={{ flex: 1, display: 'flex', flexDirection: 'column-reverse', overflow: 'auto' }}
      >
        <article>
          {text.split('\n\n').map((block, index) => (
            <Block key={index} text={block} />
          ))}
        </article>
      </div>
      <input
        aria-label="Message"
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && void ask(currentTarget.value)}
      />
    </>
  );
}
