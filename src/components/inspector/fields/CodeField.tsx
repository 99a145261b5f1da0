import type { ReactElement } from 'react';
import { CodeBlock } from '../../ui/CodeBlock';
import { onDemand } from '../../ui/onDemand';
import type { CodeEditorProps } from './CodeEditor';
import { PROSE } from './notations';
import type { Slot } from './slot';
import { Frame, type Labelled } from './TextField';
import { useDraft, type Notation } from './useDraft';

const CodeEditor = onDemand(() => import('./CodeEditor'));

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
        <CodeEditor
          language={props.language}
          label={props.label}
          describedBy={control['aria-describedby']}
          invalid={error !== undefined}
          text={text}
          onType={type}
          meanwhile={<CodeBlock>{text}</CodeBlock>}
        />
      )}
    </Frame>
  );
}

export function ScriptField(props: Labelled & { slot: Slot<string> }): ReactElement {
  return <CodeField {...props} notation={PROSE} language="javascript" />;
}
