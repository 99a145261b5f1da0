import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { nameOf } from '../../engine/design/graph';
import { confusionOf, type Confusion } from '../../engine/evals/statistics';
import { evalsText } from '../../i18n/evals';
import { formatNumber } from '../../i18n/format';
import { showCases } from '../../store/cases';
import { useBench } from '../../store/evals';

const text = evalsText.matrix;
const MOST_ROWS = 30;

function rowsOf(matrix: Confusion): { id: string; right: number; total: number }[] {
  const rows = [...matrix].map(([id, counts]) => ({
    id,
    right: counts.get(id) ?? 0,
    total: [...counts.values()].reduce((sum, count) => sum + count),
  }));
  if (rows.length <= MOST_ROWS) return rows;
  return rows.sort((a, b) => b.total - b.right - (a.total - a.right)).slice(0, MOST_ROWS);
}

export function MatrixPane(): ReactElement {
  const run = useBench((bench) => bench.run);
  const matrix = useMemo(() => run && confusionOf(run), [run]);
  if (!run || !matrix?.size) return <p className="p-8 text-center text-muted">{text.empty}</p>;

  const rows = rowsOf(matrix);
  // The rows' agents come first, so that right answers make a diagonal.
  const answerers = rows.flatMap(({ id }) => [...(matrix.get(id)?.keys() ?? [])]);
  const columns = [...new Set([...rows.map(({ id }) => id), ...answerers])];
  const name = (id?: string): string => (id === undefined ? text.nobody : nameOf(run.design, id));
  const cell = (expected: string, actual?: string): ReactElement | undefined => {
    const count = matrix.get(expected)?.get(actual);
    if (!count) return undefined;
    const look = expected === actual ? 'bg-ok-soft text-ok' : 'bg-danger-soft text-danger';
    return (
      <button
        type="button"
        aria-label={text.cell(count, name(expected), name(actual))}
        onClick={() => showCases({ filter: { kind: 'route', expected, actual } })}
        className={clsx(
          'flex h-9 w-full items-center justify-center gap-1 font-semibold -outline-offset-2 hover:underline',
          look,
        )}
      >
        {expected === actual && <Check size={12} aria-hidden />}
        {formatNumber(count)}
      </button>
    );
  };
  return (
    <div className="overflow-x-auto p-4 text-xs">
      <p className="mb-2 text-muted">
        {matrix.size > rows.length ? text.cut(rows.length, matrix.size) : text.caption}
      </p>
      <table
        aria-label={evalsText.panes.matrix}
        className="text-center tabular-nums [&_th]:max-w-36 [&_th]:truncate [&_th]:px-2 [&_th]:py-2 [&_th]:font-medium"
      >
        <thead>
          <tr>
            <th className="text-left text-muted">{text.corner}</th>
            {columns.map((id) => (
              <th key={id ?? ''} scope="col">
                {name(id)}
              </th>
            ))}
            <th scope="col" className="text-muted">
              {text.right}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, right, total }) => (
            <tr key={id}>
              <th scope="row" className="text-left">
                {name(id)}
              </th>
              {columns.map((actual) => (
                <td key={actual ?? ''} className="min-w-12 border p-0">
                  {cell(id, actual)}
                </td>
              ))}
              <td className="text-muted">{text.share(right / total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
