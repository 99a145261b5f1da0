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

/** Class names that only React Flow's minimap, controls and resizer have. Baton uses none of them. */
const UNUSED = ['react-flow__minimap', 'react-flow__controls', 'react-flow__resize-control'];

/**
 * React Flow is one minified file, in which `displayName` and `memo()` look like side effects and
 * would keep the unused parts. A new version may be written differently, so the outcome is checked.
 */
function shakeReactFlow(): Plugin {
  let source = '';
  return {
    name: 'shake-react-flow',
    apply: 'build',
    transform: {
      filter: { id: /@xyflow\/react\/dist\/index\.js$/ },
      handler(code) {
        source = code;
        const wrappers = [...code.matchAll(/\b(?:memo|forwardRef) as ([\w$]+)/g)].map(
          ([, name]) => name,
        );
        return code
          .replace(/(?<=[;}])[\w$]+\.displayName=`\w+`;/g, ';')
          .replace(/=([\w$]+)\(/g, (call, name: string) =>
            wrappers.includes(name) ? `=/* @__PURE__ */${name}(` : call,
          );
      },
    },
    generateBundle(_, bundle) {
      const scripts = Object.values(bundle).flatMap((file) => ('code' in file ? file.code : []));
      for (const mark of UNUSED) {
        const fault = !source.includes(mark)
          ? 'was not found in @xyflow/react/dist/index.js'
          : scripts.some((script) => script.includes(mark)) && 'is still in the built scripts';
        if (fault)
          this.error(`"${mark}" ${fault}. Fit vite.lean.ts to this version of React Flow.`);
      }
    },
  };
}

/** React Flow brings a stand-in for older versions of React. */
const reactsOwnRuntime: Plugin = {
  name: 'reacts-own-compiler-runtime',
  apply: 'build',
  config: () => ({ resolve: { alias: { 'react-compiler-runtime': 'react/compiler-runtime' } } }),
};

export const lean: Plugin[] = [ownZod, shakeReactFlow(), reactsOwnRuntime];
