import type { ContextRule } from '../engine/design/schema';
import { catalog } from './catalog';
import { allOf } from './format';

export const chatText = catalog('chatText', {
  conversation: 'Conversation',
  message: 'Message',
  placeholder: 'Write to the agents…',
  placeholderWhileRunning: 'Add to the running task…',
  talkingTo: (name: string) => `Talking to ${name}`,
  send: 'Send',
  stop: 'Stop',
  latest: 'Jump to the latest',

  welcome: (entry: string) => `Say something to ${entry}`,
  welcomeHint:
    'Watch the canvas to see who takes the conversation, and open a handoff here to see why.',
  suggestions: 'Try one',

  queued: 'Queued · joins before the next request',
  withdraw: 'Withdraw',

  approve: 'Approve',
  deny: 'Deny',
  approveHandoff: (from: string, to: string) => `${from} wants to hand over to ${to}`,
  gains: (to: string, tools: string[]) =>
    `${to} can use the sensitive ${tools.length === 1 ? 'tool' : 'tools'} ${allOf(tools)}.`,
  approveTool: (agent: string, tool: string) => `${agent} wants to call ${tool}`,
  consent: (tool: string, origin: string) => `Let ${tool} call ${origin}?`,
  consentHint:
    'What the model writes as arguments goes to that server. You are asked once for this design.',
  consentSecret: (secret: string) => `The secret "${secret}" goes with each call.`,
  typeResult: (tool: string) => `Result of ${tool}`,
  resultHint: 'Type what the tool returns…',
  submitResult: 'Submit',
  declineResult: 'Decline',

  context: (rule: ContextRule | undefined) => {
    switch (rule?.kind) {
      case 'last':
        return rule.count === 1 ? 'last message' : `last ${rule.count} messages`;
      case 'text':
        return 'text only';
      case 'summary':
        return 'summary';
      default:
        return 'full history';
    }
  },
});
