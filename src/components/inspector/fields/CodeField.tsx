import { lazy, type ReactElement } from 'react';
import { CodeBlock } from '../../ui/CodeBlock';
import { Deferred } from '../../ui/Deferred';
import type { CodeEditorProps } from './CodeEditor';
import { PROSE } from './notations';
import type { Slot } from './slot';
import { Frame, type Labelled } from './TextField';
import { useDraft, type Notation } from './useDraft';

const CodeEditor = lazy(() => import('./CodeEditor'));

interface CodeFieldProps<Value> extends Labelled {
  slot: Slot<Value>;
  notation: Notation<Value>;
  language: CodeEditorProps['language'];
}

export function CodeField<Value>(props: CodeFieldProps<Value>): ReactElement {
  const { text, error, type } = useDraft(props.slot, props.notation);
  return (
    <Frame {...props} error={error}>
      {(control) => (
        <Deferred fallback={<CodeBlock>{text}</CodeBlock>}>
          <CodeEditor
            language={props.language}
            label={props.label}
            describedBy={control['aria-describedby']}
            invalid={error !== undefined}
            text={text}
            onType={type}
          />
        </Deferred>
      )}
    </Frame>
  );
}

export function ScriptField(props: Labelled & { slot: Slot<string> }): ReactElement {
  return <CodeField {...props} notation={PROSE} language="javascript" />;
}
