import type { Path } from '../../input/problem';
import { isJsonObject, type Json, type JsonObject } from '../../json';
import { memoByIdentity } from '../../memo';
import { drawnHandoffs } from '../graph';
import type { Design } from '../schema';
import type { Finding, SchemaFault } from './finding';

const TYPES: Json[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];
const ONE_SCHEMA = [
  'additionalProperties',
  'propertyNames',
  'contains',
  'not',
  'if',
  'then',
  'else',
];
const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];
const SCHEMA_MAPS = ['properties', 'patternProperties', '$defs', 'definitions'];
const LISTS = ['required', 'enum', ...SCHEMA_LISTS];
const BOUND = /^(?:minimum|maximum|multipleOf|(?:min|max)(?:Length|Items|Properties))$/;

type Fault = { fault: SchemaFault; where: Path };

function compiles(pattern: Json): boolean {
  try {
    return typeof pattern === 'string' && Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}

/** Follows a pointer into the same schema. Nothing is fetched, so no address can be followed. */
function resolves(root: JsonObject, reference: Json): boolean {
  if (typeof reference !== 'string') return false;
  // Anchors and embedded ids are too rare to be worth following here.
  if (!reference.startsWith('#/')) return reference.startsWith('#') || '$id' in root;
  let target: Json | undefined = root;
  for (const step of reference.slice(2).split('/')) {
    const key = unescaped(step);
    if (typeof target !== 'object' || !target || !Object.hasOwn(target, key)) return false;
    target = (target as JsonObject)[key];
  }
  return true;
}

function unescaped(step: string): string {
  // Unlike decodeURIComponent, this does not throw on a stray percent sign.
  const decoded = new URLSearchParams(`step=${step.replace(/[+&]/g, encodeURIComponent)}`);
  return (decoded.get('step') ?? '').replaceAll('~1', '/').replaceAll('~0', '~');
}

function faultOfKeyword(root: JsonObject, key: string, value: Json): SchemaFault | undefined {
  if (key === 'type' && ![value].flat().every((type) => TYPES.includes(type))) return 'unknownType';
  if (key === 'pattern' && !compiles(value)) return 'badPattern';
  if (key === '$ref' && !resolves(root, value)) return 'badReference';
  if (LISTS.includes(key) && !Array.isArray(value)) return 'notAList';
  if (BOUND.test(key) && typeof value !== 'number') return 'notANumber';
  if (!SCHEMA_MAPS.includes(key)) return undefined;
  if (!isJsonObject(value)) return 'notASchema';
  return key === 'patternProperties' && !Object.keys(value).every(compiles)
    ? 'badPattern'
    : undefined;
}

function subschemas(key: string, value: Json): [Path, Json][] {
  if (Array.isArray(value) && (key === 'items' || SCHEMA_LISTS.includes(key))) {
    return value.map((item, index) => [[key, index], item]);
  }
  if (isJsonObject(value) && SCHEMA_MAPS.includes(key)) {
    return Object.entries(value).map(([name, item]) => [[key, name], item]);
  }
  return key === 'items' || ONE_SCHEMA.includes(key) ? [[[key], value]] : [];
}

function* faultsIn(root: JsonObject, schema: Json, where: Path): Generator<Fault> {
  if (typeof schema === 'boolean') return;
  if (!isJsonObject(schema)) return yield { fault: 'notASchema', where };
  for (const [key, value] of Object.entries(schema)) {
    const fault = faultOfKeyword(root, key, value);
    if (fault) yield { fault, where: [...where, key] };
    for (const [steps, inner] of subschemas(key, value)) {
      yield* faultsIn(root, inner, [...where, ...steps]);
    }
  }
}

const firstFault = memoByIdentity((schema: JsonObject): Fault | undefined => {
  const [first] = faultsIn(schema, schema, []);
  return first;
});

/** The first fault of each JSON Schema that a provider or the argument check would trip over. */
export function* unusableSchemas(design: Design): Generator<Finding> {
  const uses: [list: string, key: string, (JsonObject | undefined)[]][] = [
    ['tools', 'parameters', design.tools.map((tool) => tool.parameters)],
    ['handoffs', 'input', drawnHandoffs(design).map((edge) => edge.input)],
    ['agents', 'output', design.agents.map((agent) => agent.output)],
  ];
  for (const [list, key, schemas] of uses) {
    for (const [index, schema] of schemas.entries()) {
      if (!schema) continue;
      // Arguments are always an object. A reply may be anything.
      const misfit = key !== 'output' && (schema.type ?? 'object') !== 'object';
      const fault = misfit
        ? ({ fault: 'notAnObjectSchema', where: ['type'] } as const)
        : firstFault(schema);
      if (fault) yield { code: 'badSchema', ...fault, path: [list, index, key] };
    }
  }
}
