import type { ReactElement } from 'react';

/** Text to be read exactly: JSON, a tool's result, a command. */
export function CodeBlock({ children }: { children: string }): ReactElement {
  return (
    <pre className="max-h-72 overflow-auto rounded-lg bg-sunken px-2.5 py-2 font-mono text-2xs leading-4.5 wrap-anywhere whitespace-pre-wrap">
      {children}
    </pre>
  );
}
