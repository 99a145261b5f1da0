import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { findTool } from '../../../engine/design/graph';
import { asText, parseJson } from '../../../engine/json';
import { argumentsOf } from '../../../engine/log/arguments';
import type { CallRow } from '../../../engine/log/transcript';
import { transcriptText } from '../../../i18n/transcript';
import { Chip } from '../../ui/Chip';
import { CodeBlock } from '../../ui/CodeBlock';
import { Detail, Disclosure } from '../../ui/Disclosure';
import { usePendingStatus } from '../usePendingStatus';

export const LONGEST_PREVIEW = 120;

export const TOOL_BOX = 'ml-8 rounded-lg border px-2.5 py-1';

export function CallLine({ row, inside }: { row: CallRow; inside?: ReactNode }): ReactElement {
  const { call, result, design } = row;
  const given = Object.entries(argumentsOf(call) ?? {}).map(
    ([name, value]) => `${name}: ${asText(value)}`,
  );
  const pending = usePendingStatus(call);
  const status = result ? transcriptText.status[result.status] : pending;
  // The cause of an error matters more than its arguments.
  const preview =
    result?.status === 'error'
      ? [result.content.replace(/^Error: /, '')]
      : [given.join(', '), result?.status === 'ok' ? result.content : ''];
  const isTrouble = result && result.status !== 'ok' && result.status !== 'started';

  const summary = (
    <>
      <Chip sensitive={findTool(design, call.name)?.sensitive} className="max-w-[60%]! shrink-0">
        {call.name}
      </Chip>
      {status && (
        <span
          className={clsx(
            'shrink-0',
            isTrouble ? 'font-medium text-warn' : 'text-muted',
            !result && 'animate-pulse',
          )}
        >
          {status}
        </span>
      )}
      <span className="truncate text-muted">
        {preview
          .filter(Boolean)
          .map((part) => part.slice(0, LONGEST_PREVIEW))
          .join(' → ')}
      </span>
    </>
  );
  return (
    <Disclosure summary={summary} className={TOOL_BOX}>
      <Detail title={transcriptText.arguments}>
        <Pretty text={call.arguments || '{}'} />
      </Detail>
      {inside && (
        <Detail title={transcriptText.inside}>
          <div className="flex flex-col gap-2 border-l-2 pl-2.5">{inside}</div>
        </Detail>
      )}
      {result && (
        <Detail title={transcriptText.result}>
          <CodeBlock>{result.content}</CodeBlock>
        </Detail>
      )}
    </Disclosure>
  );
}

function Pretty({ text }: { text: string }): ReactElement {
  const value = parseJson(text);
  return <CodeBlock>{value === undefined ? text : JSON.stringify(value, null, 2)}</CodeBlock>;
}
