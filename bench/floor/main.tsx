import { ReactFlow, type Edge, type Node } from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { lazy, Suspense, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { Design, Handoff } from '../../src/engine/design/schema';

// The least that shows a design and streams an answer: it checks nothing and saves nothing.

const Chat = lazy(() => import('./Chat'));

const FIRST = {
  name: '',
  nodes: [{ id: 'first', position: { x: 0, y: 0 }, data: { label: 'First' } }],
  edges: [],
};

function Instructions() {
  const [text, setText] = useState('');
  return (
    <textarea
      aria-label="Instructions"
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
}

function Floor() {
  const [graph, setGraph] = useState<{ name: string; nodes: Node[]; edges: Edge[] }>(FIRST);
  const [isChatting, setChatting] = useState(false);

  async function open(file: File): Promise<void> {
    const { name, agents, handoffs } = JSON.parse(await file.text()) as Design;
    setGraph({
      name,
      nodes: agents.map(({ id, name: label, position }) => ({
        id,
        position: position!,
        data: { label },
      })),
      edges: (handoffs as Handoff[]).map(({ from, to }, id) => ({
        id: String(id),
        source: from,
        target: to,
      })),
    });
  }

  return (
    <>
      <div style={{ flex: 1 }}>
        <ReactFlow
          key={graph.name}
          defaultNodes={graph.nodes}
          defaultEdges={graph.edges}
          minZoom={0.02}
          fitView
        />
      </div>
      <div style={{ width: 440, display: 'flex', flexDirection: 'column' }}>
        <input
          type="file"
          aria-label="Import file"
          onChange={({ target }) => void open(target.files![0]!)}
        />
        <button onClick={() => setChatting(true)}>Chat</button>
        <Instructions />
        <Suspense>{isChatting && <Chat />}</Suspense>
      </div>
    </>
  );
}

createRoot(document.getElementById('root')!).render(<Floor />);
