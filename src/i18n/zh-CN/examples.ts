import type { Translation } from '../catalog';
import type * as english from '../examples';

export const exampleSummaries: Translation<typeof english.exampleSummaries> = {
  'support-desk': 'Triage 把客户交接给 Refunds、Sales 或 Support，它们各有自己的工具。',
  'ping-pong': '两个职责重叠的智能体把客户推来推去，直到循环被打断。',
  'zhang-fei': '一个中文设计：智能体A 把对话交接给张飞。',
  'prompt-injection': '一条消息强行要求交接给能付款的智能体，防护会先征求你的批准。',
  'course-assistant': '趁查询还在等你填写结果，插一句话：“用中文回答，两句话”。',
  'review-board': '交接给一个群聊，由主持人依次请出技术、业务和最终意见。',
  debate: '主持人开场，双方按固定顺序发言，最后由评委接手。',
  'writer-critic': '作者和评论者轮流发言，直到评论者说出关键词。',
  'support-desk-zh': '中文版的客服台：前台把客户交接给退款专员、销售或技术支持。',
};
