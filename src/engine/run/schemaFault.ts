import { Validator, type Schema } from '@cfworker/json-schema';
import type { Json, JsonObject } from '../json';

const FAULTS_SHOWN = 3;

/** How a value breaks a JSON Schema, in words that a model can act on. */
export function schemaFault(schema: JsonObject, value: Json): string | undefined {
  try {
    // The validator writes to the schema that it is given.
    const { errors } = new Validator(structuredClone(schema) as Schema, '2020-12', false).validate(
      value,
    );
    if (errors.length === 0) return undefined;
    // These keywords only repeat that something inside is at fault.
    const causes = errors.filter(
      ({ keyword }) => !['properties', 'items', 'false'].includes(keyword),
    );
    return (causes.length > 0 ? causes : errors)
      .slice(0, FAULTS_SHOWN)
      .map(({ instanceLocation, error }) =>
        `${decodeURI(instanceLocation).slice(2)} ${error}`.trim(),
      )
      .join(' ');
  } catch (error) {
    return `The schema itself cannot be used: ${String(error).split('\n')[0]}`;
  }
}
