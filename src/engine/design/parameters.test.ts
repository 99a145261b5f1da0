import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { JsonObject } from '../json';
import { schemaFault } from '../run/schemaFault';
import { faultOfNewKey } from './keys';
import {
  addParameter,
  describeParameter,
  fitsForm,
  formOf,
  limitParameter,
  PARAMETER_TYPES,
  removeParameter,
  renameParameter,
  requireParameter,
  retypeParameter,
  sampleArguments,
} from './parameters';

const RICH = {
  type: 'object',
  additionalProperties: false,
  $defs: { day: { type: 'string' } },
  properties: {
    day: { $ref: '#/$defs/day' },
    size: { type: 'integer', minimum: 1 },
    city: { type: 'string', enum: ['Paris, TX'] },
  },
  required: ['size'],
};

test('the form offers no type for what it cannot show, and its edits keep that', () => {
  expect(formOf(RICH).map(({ type }) => type)).toEqual([undefined, undefined, undefined]);
  const edited = describeParameter(renameParameter(RICH, 'size', 'count'), 'count', 'How many');
  const { day, size, city } = RICH.properties;
  expect(JSON.stringify(edited)).toBe(
    JSON.stringify({
      ...RICH,
      properties: { day, count: { ...size, description: 'How many' }, city },
      required: ['count'],
    }),
  );
  expect(removeParameter(addParameter(RICH), 'value')).toEqual(RICH);
});

test('a schema goes with its last field only if it says nothing else', () => {
  expect(removeParameter(addParameter({}), 'value')).toBeUndefined();
  expect(removeParameter(addParameter({ title: 'T' }), 'value')).toMatchObject({ title: 'T' });
});

test.each<JsonObject>([{ type: 'array' }, { properties: { a: true } }, { required: 'a' }])(
  '%j is left to the JSON view',
  (schema) => expect(fitsForm(schema)).toBe(false),
);

test('the form reads back what it wrote, and the sample fits the schema', () => {
  const name = fc.oneof(fc.constant('constructor'), fc.string({ unit: 'grapheme', minLength: 1 }));
  fc.assert(
    fc.property(
      name,
      fc.constantFrom(...PARAMETER_TYPES),
      fc.string(),
      fc.boolean(),
      (key, type, description, required) => {
        fc.pre(!faultOfNewKey({}, key));
        let schema = renameParameter(addParameter({}), 'value', key);
        schema = limitParameter(schema, key, ['a', 'b']);
        if (type !== 'text') schema = retypeParameter(schema, key, type);
        schema = requireParameter(describeParameter(schema, key, description), key, required);
        const choices = type === 'text' ? ['a', 'b'] : [];
        expect(formOf(schema)).toEqual([{ name: key, type, description, required, choices }]);
        expect(schemaFault(schema, sampleArguments(schema))).toBeUndefined();
      },
    ),
  );
});
