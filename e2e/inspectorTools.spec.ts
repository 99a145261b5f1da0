import { Inspector } from './support/inspector';
import { serveMcp } from './support/mcpServer';
import { expect, test } from './support/test';

test('a script tool is written, tried, renamed and deleted', async ({ baton }) => {
  const inspector = new Inspector(baton);
  await inspector.open('sales');
  await inspector.press('New tool');
  await expect(inspector.field('Name')).toBeFocused();
  await baton.page.keyboard.type('add');
  await expect(inspector.field('Name')).toHaveValue('add');
  await baton.page.keyboard.type(' up');
  await expect(baton.alert).toContainText('not a valid tool name');
  await inspector.field('Name').fill('double');
  await expect(baton.node('sales')).toContainText('double');

  await inspector.choose('Kind', 'Script');
  await inspector.press('Try it');
  await expect(inspector.field('Outcome')).toHaveText('Called with {}');
  await inspector.field('Code').fill('function run({ n }, vars) { vars.last = n; return n * 2 }');
  await inspector.press('Edit as JSON Schema');
  const size = { type: 'integer', minimum: 1 };
  await inspector.field('JSON Schema').fill('{ "properties": ');
  await expect(baton.alert).toContainText('line 1');
  await inspector.field('JSON Schema').pressSequentially(`${JSON.stringify({ size })}} `);
  await expect(inspector.field('JSON Schema')).toHaveText(
    `{ "properties": ${JSON.stringify({ size })}} `,
  );
  await inspector.press('Edit as a form');
  await inspector.field('Field key').fill('n');

  await inspector.field('Arguments to try').fill('{"n": 0}');
  await inspector.press('Try it');
  await expect(baton.alert).toContainText('do not match the schema');
  await inspector.field('Arguments to try').fill('{"n": 21}');
  await inspector.press('Try it');
  await expect(inspector.field('Outcome')).toHaveText('42Sets last to 21');
  expect(await inspector.file()).toHaveProperty('tools.5.parameters', { properties: { n: size } });

  await baton.button('Undo').click();
  await baton.button('Undo').click();
  await baton.button('Undo').click();
  await expect(inspector.field('Code')).toContainText('Called with');
  await inspector.open('sales');
  await inspector.press(/^double/);
  await inspector.press('Delete this tool');
  await expect(inspector.field('Name')).toHaveValue('Sales');
  await expect(baton.node('sales')).not.toContainText('double');
});

test('an MCP tool is picked from its server, with a secret that stays out of the design', async ({
  baton,
}) => {
  const server = await serveMcp();
  const inspector = new Inspector(baton);
  await inspector.open('sales');
  await inspector.press('New tool');
  await inspector.choose('Kind', 'MCP server');
  await inspector.field('Server address').fill(server.url);
  await inspector.field('The server needs a key').check();
  await inspector.field('Secret’s label').fill('handbook');
  await inspector.field('Secret').fill('open-sesame');
  await inspector.press('Keep the secret');
  await expect(inspector.panel.getByRole('status')).toContainText(`for ${server.origin} only`);

  await inspector.press('List the server’s tools');
  await baton.button('Approve').click();
  await inspector.press(/^add /);
  await expect(inspector.field('Name')).toHaveValue('add');
  await inspector.press('Try it');
  await expect(inspector.field('Outcome')).toHaveText('2');
  expect(server.requests.at(-1)?.headers.authorization).toBe('Bearer open-sesame');

  const file = await inspector.file();
  expect(file).toHaveProperty('tools.5.auth', 'handbook');
  expect(JSON.stringify(file)).not.toContain('open-sesame');
  await server.close();
});
