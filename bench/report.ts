export type Row = string[];

export interface Part {
  /** The heading and the columns of its table. Parts that share them print as one. */
  table: Table;
  measure: () => Promise<Row[]>;
}

export interface Table {
  title: string;
  columns: string[];
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: value < 100 ? 2 : 3 });
}

export function ratio(value: number): string {
  return `${value.toFixed(value < 2 ? 2 : 1)}×`;
}

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function verdict(target: string, isMet: boolean): string {
  return isMet ? `${target}: met` : `${target}: **missed**`;
}

export function markdownRow(cells: Row): string {
  return `| ${cells.join(' | ')} |`;
}

export function markdownHead({ title, columns }: Table): string {
  return ['', `### ${title}`, '', markdownRow(columns), markdownRow(columns.map(() => '---'))].join(
    '\n',
  );
}
