import type { Line } from '../engine/debug/outline';
import { timelineText } from './timeline';
import { transcriptText } from './transcript';

// A conversation as a Markdown document. Whatever people and models wrote stays text in it.

function inline(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&#!|~]/g, String.raw`\$&`);
}

/** In a fence that nothing inside it can close. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

/** A quote keeps its formatting, but can hold no HTML, link or image, and cannot run on. */
function quoted(text: string): string {
  return text
    .replace(
      /(\\*)([<[])/g,
      (_, slashes: string, opener: string) => `${slashes}${slashes}\\${opener}`,
    )
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');
}

function section(line: Line): string {
  switch (line.kind) {
    case 'user':
      return `**${timelineText.person}**\n\n${quoted(line.text)}`;
    case 'reply':
      return `**${inline(line.speaker)}**${line.isSimulated ? ` (${transcriptText.simulated})` : ''}\n\n${quoted(line.text)}`;
    case 'tool':
      return fenced(`${line.tool}(${line.args})\n→ ${line.text}`);
    default:
      return `*${inline(timelineText.line(line)).trim()}*`;
  }
}

export function conversationMarkdown(title: string, lines: Line[]): string {
  return `${[`# ${inline(title)}`, ...lines.map(section)].join('\n\n')}\n`;
}
