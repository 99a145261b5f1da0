import { nameOf } from '../../design/graph';
import type { Tool, ToolOfKind } from '../../design/schema';
import { placeholdersIn } from '../../design/template';
import { asText } from '../../json';
import { parametersOf } from '../../run/offer';
import { originOf } from '../../tools/address';
import { around, call, type Code } from './write/code';
import { comment } from './write/language';
import type { Writer } from './writer';

/** How the body of a tool reaches the conversation and its own arguments. */
export interface Access {
  chat: string;
  args: Code;
  /** Of the statements. */
  depth: number;
}

/** A design picks only among variables with this prefix, so it cannot name the model's key. */
export function secretVariable(name: string): string {
  return `TOOL_SECRET_${name.replace(/\W/g, '_').toUpperCase()}`;
}

export function addressOf(tool: Tool): string | undefined {
  if (tool.kind === 'http') return tool.url;
  return tool.kind === 'mcp' ? tool.server : undefined;
}

export function usesChat({ language, features }: Writer, { kind, set, requires }: Tool): boolean {
  if (features.rechecks && requires?.length) return true;
  if (kind === 'script') return language.id === 'typescript';
  return kind === 'agent' || set !== undefined;
}

/** The lines of a tool's function, in any target. */
export function toolBody(writer: Writer, tool: Tool, access: Access): string {
  const { language } = writer;
  const line = (code: Code): string => language.statement(code, access.depth);
  const indent = line('').replace(';', '');
  const remark = (text: string): string => comment(language.commentMark, text, indent);
  const fail = (reason: string): string => {
    const error = language.id === 'python' ? 'raise NotImplementedError' : 'throw new Error';
    return line(call(error, language.text(reason)));
  };
  const opening = tool.source
    ? [
        remark(`The code that this tool was imported from. Read it before you use it:`),
        remark(tool.source.text.trimEnd()),
      ]
    : [];

  const address = addressOf(tool);
  if (address !== undefined && !originOf(address))
    return [...opening, fail('This tool has no valid address.')].join('\n');
  if (tool.kind === 'script' && language.id === 'python') {
    const script = remark(`To be ported from JavaScript:\n${tool.code.trimEnd()}`);
    return [...opening, script, fail('This tool has not been ported to Python.')].join('\n');
  }

  const gates = (writer.features.rechecks && tool.requires) || [];
  const recheck = call('recheck', access.chat, ...gates.map((name) => language.text(name)));
  if (gates.length > 0)
    opening.push(line(around(language.id === 'python' ? '' : 'await ', recheck)));
  const result = resultOf(writer, tool, access);
  if (!tool.set || tool.kind === 'script')
    return [...opening, line(around('return ', result))].join('\n');
  const assign = line(call('assign', access.chat, language.json(tool.set)));
  if (tool.kind === 'fixed')
    return [...opening, assign, line(around('return ', result))].join('\n');
  const keep = language.id === 'python' ? 'result = ' : 'const result = ';
  return [...opening, line(around(keep, result)), assign, line('return result')].join('\n');
}

function resultOf(writer: Writer, tool: Tool, { chat, args }: Access): Code {
  const { design, language, features } = writer;
  const text = (value: string): string => language.text(value);
  const awaited = (code: Code): Code => around(features.async ? 'await ' : '', code);
  const secret = 'auth' in tool && tool.auth ? text(secretVariable(tool.auth)) : undefined;
  switch (tool.kind) {
    case 'fixed':
      return text(asText(tool.result ?? ''));
    case 'script': {
      const values = tool.set ? [language.json(tool.set)] : [];
      return awaited(call('runScript', chat, args, text(tool.code), ...values));
    }
    case 'ask': {
      const asked = language.call('askPerson', [text(tool.name), args]);
      return language.id === 'python' ? asked : awaited(asked);
    }
    case 'http': {
      const options = { optional: writer.optional(optionalPlaceholders(tool)), secret };
      const address = text(tool.url.trim().replace(/#.*/s, ''));
      return awaited(language.call('callHttp', [text(tool.method), address, args], options));
    }
    case 'mcp': {
      const items = [text(tool.server.trim()), text(tool.tool || tool.name), args];
      return awaited(language.call('callMcp', items, { secret }));
    }
    case 'agent': {
      const passes = tool.context && writer.contextRule(tool.context);
      const items = [chat, text(nameOf(design, tool.agent)), args];
      return awaited(language.call('delegate', items, { passes }));
    }
  }
}

function optionalPlaceholders(tool: ToolOfKind<'http'>): string[] {
  const required = [parametersOf(tool).required].flat();
  return placeholdersIn(tool.url).flatMap(({ name, hasDefault }) =>
    hasDefault || required.includes(name) ? [] : name,
  );
}
