import { memo, type ReactElement } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import remend from 'remend';
import { transcriptText } from '../../i18n/transcript';
import { Boundary } from '../ui/Boundary';
import { markdownBlocks } from './markdownBlocks';
import './markdown.css';

/** The parser is quadratic on some inputs, so a block past this length is shown as it is. */
const LONGEST_BLOCK = 20_000;

const PLUGINS = [remarkGfm];

const COMPONENTS: Components = {
  // Loading an image would send its address, and whatever a model put in it, to any server.
  img: ({ alt }) => <span className="text-muted">{transcriptText.image(alt ?? '')}</span>,
  a: ({ href, children }) =>
    /^(?:https?|mailto):/i.test(href ?? '') ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

const Block = memo(function Block({ text, isGrowing }: { text: string; isGrowing: boolean }) {
  const plain = <p className="whitespace-pre-wrap">{text}</p>;
  if (text.length > LONGEST_BLOCK) return plain;
  // Very deep nesting overflows the parser's stack.
  return (
    <Boundary instead={plain}>
      <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {isGrowing ? remend(text, { linkMode: 'text-only' }) : text}
      </ReactMarkdown>
    </Boundary>
  );
});

export default function Markdown({
  text,
  isStreaming,
}: {
  text: string;
  isStreaming: boolean;
}): ReactElement[] {
  const blocks = markdownBlocks(text);
  return blocks.map((block, index) => (
    <Block key={index} text={block} isGrowing={isStreaming && index === blocks.length - 1} />
  ));
}
