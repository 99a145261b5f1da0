import { receivedLog } from '../engine/log/receivedLog';
import { importText } from '../i18n/importing';
import type { Arrival } from '../storage/bundle';
import { readLink, type LinkRefusal } from '../storage/link';
import { newChat, showConversation } from './conversation';
import { showDesign } from './design';
import { adopt } from './adopt';
import { clearRefusal, describeProblems, reportRefusal } from './refusals';

/** Keeps a link's design as a new one. Says whether it opened. */
export async function openLink(link: string): Promise<boolean> {
  const arrival = await receive(link);
  if (arrival) adopt([arrival]);
  return arrival !== undefined;
}

/** Shows a link's design and stores nothing. Says whether it opened. */
export async function viewLink(link: string): Promise<boolean> {
  const arrival = await receive(link);
  if (!arrival) return false;
  const [log] = arrival.logs;
  if (log) showConversation(receivedLog(log));
  else newChat();
  showDesign(arrival.design);
  return true;
}

async function receive(link: string): Promise<Arrival | undefined> {
  const { design, conversation } = await readLink(link);
  clearRefusal();
  if (conversation && !conversation.ok) report('conversation', conversation);
  if (design.ok)
    return { design: design.value, logs: conversation?.ok ? [conversation.value] : [] };
  report('design', design);
  return undefined;
}

function report(part: 'design' | 'conversation', { fault, problems }: LinkRefusal): void {
  const lines = [importText.linkFault[fault], ...describeProblems(problems)];
  reportRefusal(importText.linkRefused[part], lines);
}
