import { Validator, type Schema } from '@cfworker/json-schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { designFile } from '../engine/design/schema';
import { writeDesign } from '../engine/design/writeDesign';
import { logFile } from '../engine/log/logFile';
import { anyDesign } from '../engine/testing/designs';

const published = (title: string, schema: z.ZodMiniType) => ({
  title,
  ...z.toJSONSchema(schema, { io: 'input' }),
});

const SCHEMAS = {
  design: published('Baton design', designFile),
  log: published('Baton conversation', logFile(designFile)),
};

// After a change to the format, `npx vitest run src/storage/schemas -u` writes them anew.
test.each(Object.entries(SCHEMAS))('the published %s schema is current', async (name, schema) => {
  const text = `${JSON.stringify(schema, null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(`../../public/${name}.schema.json`);
});

test('the published schema takes what Baton takes, and refuses a wrong shape', () => {
  const validator = new Validator(structuredClone(SCHEMAS.design) as Schema, '2020-12');
  const takes = (file: unknown) => validator.validate(file).valid;
  expect(takes({ baton: 1, agents: [{ id: 'a' }], tools: [{ name: 'x' }] })).toBe(true);
  expect(takes({ baton: 1, agents: [{ name: 'No id' }] })).toBe(false);
  // The validator cannot put a lone surrogate into the path of a key.
  const wellFormed = (file: unknown) => JSON.parse(JSON.stringify(file).replaceAll('\\ud83d', '?'));
  fc.assert(
    fc.property(anyDesign, (design) => takes(wellFormed(writeDesign(design)))),
    { numRuns: 30 },
  );
});
