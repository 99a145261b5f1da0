import { Fragment, type ReactElement } from 'react';

export function Facts({
  facts,
}: {
  facts: [term: string, value: string | undefined][];
}): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-3 leading-4.5">
      {facts
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <Fragment key={term}>
            <dt className="whitespace-nowrap text-muted">{term}</dt>
            <dd title={value} className="truncate">
              {value}
            </dd>
          </Fragment>
        ))}
    </dl>
  );
}
