import { designHash } from '../engine/log/designHash';
import { showConversation } from './conversation';
import { useDesign } from './design';
import { showPanel } from './view';

/** A new chat whose first message goes to this holder, and not to the entry. */
export function startChatAt(holder: string): void {
  const { design } = useDesign.getState();
  const hash = designHash(design);
  const at = Date.now();
  showConversation({
    designs: { [hash]: design },
    events: [
      { type: 'design', at, hash },
      { type: 'holder', at, holder },
    ],
  });
  showPanel('chat');
}
