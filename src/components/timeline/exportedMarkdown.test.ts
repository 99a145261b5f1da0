import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import { expect, it } from 'vitest';
import { conversationMarkdown } from '../../i18n/markdown';

it('no text in an exported conversation becomes markup', () => {
  const text = '```\n<img src=x> \\<b> ![a](http://a.test/) \\![b](http://b.test/)\n# Title';
  const markdown = conversationMarkdown(text, [
    { kind: 'user', text: text.slice(4) },
    { kind: 'reply', speaker: text, text, isSimulated: false },
    { kind: 'tool', tool: 'find', args: '{}', text },
    { kind: 'handoff', from: text, to: 'B' },
  ]);
  const html = renderToStaticMarkup(createElement(ReactMarkdown, { skipHtml: true }, markdown));
  expect(html).not.toMatch(/<img|<a /);
  expect(html.match(/&lt;img src=x&gt;/g)).toHaveLength(6);
});
