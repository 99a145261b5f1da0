import type { Plugin } from 'vite';

// Three ways in which packages would put code that it never runs into the first screen's script.

const OWN_COPY = '?mini';

/**
 * The MCP client uses all of zod, and the bundler keeps a module in one piece. With a copy of its
 * own, `zod/mini` brings along only what Baton's schemas use.
 */
const ownZod: Plugin = {
  name: 'own-zod',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (source !== 'zod/mini' && !importer.endsWith(OWN_COPY)) return null;
    const resolved = await this.resolve(source, importer.replace(OWN_COPY, ''));
    return resolved && { ...resolved, id: resolved.id + OWN_COPY };
  },
};

/**
 * React Flow is one file, in which `displayName` and `memo()` look like side effects. They would
 * keep its minimap, controls and resizer, none of which Baton uses.
 */
const shakeReactFlow: Plugin = {
  name: 'shake-react-flow',
  apply: 'build',
  transform: {
    filter: { id: /@xyflow\/react\/dist\/index\.js$/ },
    handler(code) {
      const wrappers = [...code.matchAll(/\b(?:memo|forwardRef) as (\w+)/g)].map(
        ([, name]) => name,
      );
      return code
        .replace(/(?<=[;}])[\w$]+\.displayName=`\w+`;/g, ';')
        .replace(new RegExp(`=(?=(?:${wrappers.join('|')})\\()`, 'g'), '=/* @__PURE__ */');
    },
  },
};

/** React Flow brings a stand-in for older versions of React. */
const reactsOwnRuntime: Plugin = {
  name: 'reacts-own-compiler-runtime',
  apply: 'build',
  config: () => ({ resolve: { alias: { 'react-compiler-runtime': 'react/compiler-runtime' } } }),
};

export const lean: Plugin[] = [ownZod, shakeReactFlow, reactsOwnRuntime];
