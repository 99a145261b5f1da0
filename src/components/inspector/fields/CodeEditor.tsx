import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react';
import { useView } from '../../../store/view';

const LANGUAGES = { javascript, json };

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--color-group)' },
  { tag: [tags.string, tags.regexp], color: 'var(--color-ok)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--color-warn)' },
  { tag: [tags.propertyName, tags.function(tags.variableName)], color: 'var(--color-accent)' },
  { tag: tags.comment, color: 'var(--color-muted)' },
]);

const LOOK = EditorView.theme({
  '&': { maxHeight: '22rem', fontSize: 'var(--text-xs)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.25rem' },
  '.cm-content': { caretColor: 'var(--color-ink)', minHeight: '4.5rem' },
  '.cm-gutters': { background: 'var(--color-sunken)', color: 'var(--color-muted)', border: 'none' },
});

const naming = new Compartment();

export interface CodeEditorProps {
  language: keyof typeof LANGUAGES;
  label: string;
  describedBy: string | undefined;
  invalid: boolean;
  text: string;
  onType: (text: string) => void;
}

/** Tab is left to the browser, so that the keyboard is never trapped here. */
export default function CodeEditor(props: CodeEditorProps): ReactElement {
  const { language, label, describedBy, invalid, text } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const readOnly = useView((view) => view.readOnly);
  const onType = useEffectEvent(props.onType);

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: host.current ?? undefined,
      extensions: [
        LANGUAGES[language](),
        syntaxHighlighting(COLOURS),
        LOOK,
        lineNumbers(),
        history(),
        bracketMatching(),
        indentOnInput(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorState.readOnly.of(readOnly),
        naming.of([]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isEcho = transactions.some((one) => one.annotation(Transaction.remote));
          if (docChanged && !isEcho) onType(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [language, readOnly]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.eq(view.state.toText(text))) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [language, readOnly, text]);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({
      'aria-label': label,
      'aria-invalid': String(invalid),
      ...(describedBy && { 'aria-describedby': describedBy }),
      tabindex: '0',
    });
    editor.current?.dispatch({ effects: naming.reconfigure(attributes) });
  }, [language, readOnly, label, describedBy, invalid]);

  return (
    <div
      ref={host}
      data-invalid={invalid || undefined}
      className="control overflow-hidden p-0 focus-within:border-accent data-invalid:border-danger-line"
    />
  );
}
