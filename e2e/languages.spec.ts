import { ChineseBaton } from './support/chinese';
import { packed } from './support/keeping';
import { expect, test } from './support/test';

const TO_CHINESE = '切换到简体中文';
const TO_ENGLISH = 'Switch to English';
const CHINESE_CHUNK = /\/zh-CN-[^/]+\.js$/;

const PING_PONG = {
  baton: 1,
  name: '试验',
  agents: [
    { id: 'billing', name: '账单', description: '重复扣款。', instructions: '你负责账单。' },
    { id: 'accounts', name: 'Accounts', description: '重复扣款。', instructions: '你负责账户。' },
  ],
  handoffs: [
    { from: 'billing', to: 'accounts', when: '会员重复扣款。' },
    { from: 'accounts', to: 'billing', when: '会员重复扣款。' },
  ],
};

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the first visit is Chinese from its first paint, until English is chosen', async ({
    page,
    appUrl,
  }) => {
    await page.addInitScript(() => {
      const note = (): void => {
        const text = document.querySelector('header')?.textContent;
        if (text) document.body.dataset.firstText ??= text;
      };
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
    const baton = await ChineseBaton.open(page, appUrl);
    await expect(page.locator('body')).toHaveAttribute('data-first-text', /设计测试代码/);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');

    await page.getByRole('group', { name: '试一试' }).getByRole('button').first().click();
    await expect(page.locator('[data-id="refunds"]')).toContainText('当前');
    await expect(page.getByRole('region', { name: '时间线' })).toContainText('1 次交接');
    await page.getByRole('tab', { name: '测试' }).click();
    await baton.button('运行测试').click();
    await expect(page.getByText('3 / 3 通过')).toBeVisible();

    await baton.button(TO_ENGLISH).click();
    await expect(page.getByText('3 of 3 passed')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });

  test('a refused link and a refused file name their causes', async ({ page, appUrl }) => {
    const cutShort = packed(PING_PONG).slice(0, -20);
    const baton = await ChineseBaton.open(page, `${appUrl}#d=${cutShort}`);
    await expect(baton.alert).toContainText('无法打开此链接链接不完整');
    await baton.button('关闭提示').click();

    await baton.importDesign({
      agents: [{ id: 'a', tools: ['refnd'] }],
      tools: [{ name: 'refund', kind: 'fixed' }],
    });
    await expect(baton.alert).toContainText('无法导入设计.baton.json');
    await expect(baton.alert).toContainText(
      'agents[0].tools[0]：没有名为“refnd”的工具；是不是想写“refund”？',
    );
  });

  test('a check says what is wrong, and fixes it', async ({ page, appUrl }) => {
    const baton = await ChineseBaton.open(page, appUrl);
    await baton.importDesign({ agents: [{ id: 'a', name: '前台', instructions: '{{city}}' }] });
    await baton.button('发现 1 个问题').click();
    await expect(page.getByText('前台用到了 {{city}}，但它从未被赋值')).toBeVisible();
    await expect(page.getByText('模型会原样收到花括号。')).toBeVisible();
    await baton.button('添加此变量').click();
    await expect(baton.button('检查通过')).toBeVisible();
  });

  test('a broken loop is named', async ({ page, appUrl, provider }) => {
    const baton = await ChineseBaton.open(page, `${appUrl}#d=${packed(PING_PONG)}`);
    await page.getByRole('button', { name: /^连接/ }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('服务商').selectOption('自定义');
    await dialog.getByLabel('接口地址').fill(provider.baseUrl);
    await dialog.getByLabel('API 密钥').fill(provider.key);
    await dialog.getByLabel('模型', { exact: true }).fill(provider.model);
    await baton.button('保存').click();

    const [there, back] = [{ calls: ['transfer_to_accounts'] }, { calls: ['transfer_to_billing'] }];
    provider.reply(there, back, there, '我来处理。');
    await baton.send('会员重复扣款了');
    await expect(baton.log).toContainText('我来处理。');
    await expect(baton.alert).toContainText('已打断循环：账单 → Accounts → 账单');
    await expect(baton.button('允许账单 → Accounts 经过 2 次')).toBeVisible();
  });

  test('the embedded view is Chinese too', async ({ page, appUrl }) => {
    await page.goto(`${appUrl}?embed#d=${packed(PING_PONG)}`);
    await expect(page.getByRole('link', { name: '在 Baton 中打开' })).toBeVisible();
    await expect(page.locator('[data-id="billing"]')).toContainText('入口');
  });

  test('Baton opens in English if the Chinese cannot be fetched', async ({ page, appUrl }) => {
    await page.route(CHINESE_CHUNK, (route) => route.abort());
    await page.goto(appUrl);
    await expect(page.getByRole('alert')).toContainText('That language could not be loaded');
    await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('a switch during a run keeps the run, the queue, the draft and the undo', async ({
  baton,
  page,
  provider,
}) => {
  const chinese = new ChineseBaton(page);
  await provider.connect(page);
  await baton.button('Add agent').click();
  await expect(baton.node('agent')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Chat' }).click();
  const hold = provider.hold();
  provider.reply({ calls: ['transfer_to_refunds'] }, { text: ['Half ', hold, 'whole.'] }, 'Short.');
  await baton.send('A refund, please');
  await expect(baton.log).toContainText('Half');
  await baton.send('Be brief');
  await baton.message.fill('Not sent yet');

  await baton.button(TO_CHINESE).press('Enter');
  await expect(chinese.button(TO_ENGLISH)).toBeFocused();
  await expect(chinese.log).toHaveAttribute('aria-busy', 'true');
  for (const text of ['Half', '完整历史', '排队中']) await expect(chinese.log).toContainText(text);
  await expect(chinese.message).toHaveValue('Not sent yet');
  await expect(baton.node('triage')).toContainText('入口');
  await expect(page.getByLabel('从 Triage 到 Refunds 的交接')).toBeAttached();

  hold.release();
  await expect(chinese.log).toHaveAttribute('aria-busy', 'false');
  await expect(chinese.log.getByRole('article')).toContainText(['Half whole.', 'Short.']);
  expect(provider.requests.map(({ aborted }) => aborted)).toEqual([false, false, false]);
  await chinese.button('撤销').click();
  await expect(baton.node('agent')).toBeHidden();
  await page.reload();
  await expect(chinese.log).toContainText('Short.');
});

test('English fetches no Chinese, and the switch fits a phone', async ({ page, appUrl }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(appUrl);
  await expect(page.getByRole('button', { name: 'Checks pass' })).toBeVisible();
  expect(fetched.filter((url) => CHINESE_CHUNK.test(url))).toEqual([]);

  for (const name of [TO_CHINESE, TO_ENGLISH]) {
    const button = page.getByRole('button', { name });
    await expect(button).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await button.click();
  }
  expect(fetched.filter((url) => CHINESE_CHUNK.test(url))).toHaveLength(1);
});
