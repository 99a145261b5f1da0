/** Source text, or a bracketed list that is broken over lines if it does not fit on one. */
export type Code = string | List;

interface List {
  open: string;
  items: Code[];
  close: string;
}

/** Named arguments or properties. Those without a value are left out. */
export type Fields = Record<string, Code | undefined | false>;

const WIDTH = 100;

export function list(open: string, items: Code[], close: string): Code {
  return { open, items, close };
}

export function around(before: string, code: Code, after = ''): Code {
  if (typeof code === 'string') return before + code + after;
  return { open: before + code.open, items: code.items, close: code.close + after };
}

export function call(name: string, ...items: Code[]): Code {
  const [only] = items;
  const hugs = items.length === 1 && typeof only === 'object' && /^[[{] ?$/.test(only.open);
  return hugs ? around(`${name}(`, only, ')') : list(`${name}(`, items, ')');
}

export function array(items: Code[]): Code {
  return list('[', items, ']');
}

export function given(fields: Fields): [string, Code][] {
  return Object.entries(fields).flatMap(([name, code]) => (code ? [[name, code]] : []));
}

/** Lines after the first are indented. The inside of a multi-line literal never is. */
export function layOut(code: Code, step: string, indent = ''): string {
  if (typeof code === 'string') return code;
  const { open, items, close } = code;
  if (items.length === 0) return open.trimEnd() + close.trimStart();
  const line = oneLine(code, WIDTH - indent.length - 1);
  if (line !== undefined) return line;
  const inner = indent + step;
  const lines = items.map((item) => `${inner}${layOut(item, step, inner)},\n`);
  return `${open.trimEnd()}\n${lines.join('')}${indent}${close.trimStart()}`;
}

function oneLine(code: Code, room: number): string | undefined {
  if (typeof code === 'string') return code.length > room || code.includes('\n') ? undefined : code;
  if (code.items.length === 0) return layOut(code, '');
  let line = code.open;
  for (const [index, item] of code.items.entries()) {
    const text = oneLine(item, room - line.length);
    if (text === undefined) return undefined;
    line += index > 0 ? `, ${text}` : text;
  }
  return line.length + code.close.length > room ? undefined : line + code.close;
}
