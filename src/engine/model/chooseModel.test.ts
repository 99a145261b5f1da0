import { expect, test } from 'vitest';
import { chooseModel } from './chooseModel';

const [usual, local] = [
  { name: 'Work', model: 'big' },
  { name: 'Local', model: 'small' },
];
const choices = { connections: [usual, local], usual, agentsChoose: true };

test.each([
  [undefined, usual, 'big'],
  [{ connection: '', model: ' ' }, usual, 'big'],
  [{ model: 'other' }, usual, 'other'],
  [{ connection: 'Local' }, local, 'small'],
  [{ connection: 'Local', model: 'other' }, local, 'other'],
])('%j runs on %j with %s, unless agents may not choose', (agent, connection, model) => {
  expect(chooseModel(agent, choices)).toEqual({ kind: 'connection', connection, model });
  expect(chooseModel(agent, { ...choices, agentsChoose: false })).toMatchObject({
    connection: usual,
    model: 'big',
  });
});

test('a connection that this device lacks is not replaced by the default', () => {
  expect(chooseModel({ connection: 'constructor', model: 'm' }, choices)).toEqual({
    kind: 'missing',
    name: 'constructor',
    model: 'm',
  });
});

test('without a default, an agent that names only a model runs on the demo', () => {
  expect(chooseModel({ model: 'm' }, { ...choices, usual: undefined })).toEqual({ kind: 'demo' });
});
