import { ChineseBaton } from './support/chinese';
import { expect, test } from './support/test';

const TO_CHINESE = '切换到简体中文';

test('what was opened before a switch follows it', async ({ baton, page }) => {
  for (const opener of ['Keyboard shortcuts', /^Connection/, 'Designs']) {
    await page.getByRole('button', { name: opener }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await baton.button(TO_CHINESE).click();
  await expect(baton.node('triage')).toHaveAccessibleDescription(
    /^入口。当前。可交接给：.*。按 Enter 选中/,
  );
  await expect(baton.node('triage')).toHaveAttribute('aria-roledescription', '智能体');

  for (const [opener, text] of [
    ['键盘快捷键', '框选'],
    ['设计库', '作者和评论者轮流发言'],
  ] as const) {
    await page.getByRole('button', { name: opener }).click();
    await expect(page.getByRole('dialog')).toContainText(text);
    await page.keyboard.press('Escape');
  }
  await page.getByRole('button', { name: /^连接/ }).click();
  await page.getByLabel('服务商').selectOption('通义千问 Qwen（北京）');
  await expect(page.getByRole('dialog')).toContainText('密钥只在创建它的地域有效');
});

test('a half-typed result outlasts a switch', async ({ baton, page, provider }) => {
  await baton.importDesign({
    agents: [{ id: 'a', tools: ['ask'] } as { id: string }],
    tools: [{ name: 'ask', kind: 'ask' }],
  });
  await provider.connect(page);
  provider.reply({ calls: ['ask'] }, 'Thanks.');
  await baton.send('Hello');
  await page.getByLabel('Result of ask').fill('On Monday');
  await baton.button(TO_CHINESE).click();
  await page.getByLabel('ask 的结果').press('Enter');
  await expect(new ChineseBaton(page).log).toContainText('Thanks.');
  expect(provider.requests[1]!.last.content).toBe('On Monday');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('a first visit talks Chinese, and so do a new script and its failure', async ({
    page,
    appUrl,
  }) => {
    const baton = await ChineseBaton.open(page, appUrl);
    await baton.button('我的订单想退款').click();
    await expect(baton.log.getByRole('article', { name: '退款专员' }).last()).toContainText('台灯');

    await page.locator('[data-id="support"]').click();
    await page.getByRole('button', { name: /^search_help/ }).click();
    await page.getByLabel('试运行参数').fill('{}');
    await baton.button('试运行').click();
    await expect(baton.alert).toContainText('传入的参数不符合参数定义。模型会收到：The arguments');
    await page.getByLabel('类型', { exact: true }).selectOption('脚本');
    await expect(page.getByText('// 对 vars 的修改会保留。')).toBeVisible();
  });
});
