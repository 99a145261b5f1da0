import { boundsOf, CARD_WIDTH, groupHeight, ORIGIN, type Point } from '../engine/design/boxes';
import {
  changeGroup,
  newAgent,
  newGroup,
  withHandoff,
  withHandoffMoved,
  withMember,
  withMemberMoved,
  withPositions,
} from '../engine/design/edits';
import { fragmentOf, withFragment } from '../engine/design/fragment';
import { freeSpot } from '../engine/design/freeSpot';
import {
  drawnHandoffs,
  findGroup,
  findHolder,
  findTool,
  handoffsFrom,
  holdersOf,
  nameOf,
} from '../engine/design/graph';
import { layOut, type Positions } from '../engine/design/layout';
import { without } from '../engine/design/removal';
import type { Design } from '../engine/design/schema';
import { renameTarget, renameTransfer, withTransfersKept } from '../engine/design/transfers';
import type { Problem } from '../engine/input/problem';
import { editingText } from '../i18n/editing';
import { problemText } from '../i18n/problems';
import { useDesign } from './design';
import { editDesign, editName } from './editDesign';
import { cardBoxes, positionsOf } from './positions';
import { dismissToast, showToast } from './toasts';
import { inspect, select, spotlight, useView, type Selection } from './view';

const TOPIC = 'editing';

function openDesign(): Design {
  return useDesign.getState().design;
}

/** The open design with every position written down, so that a change of shape moves nobody. */
function pinned(): Design {
  return withPositions(openDesign(), positionsOf(openDesign()));
}

function refuse(line: string, title = editingText.refused): void {
  showToast({ topic: TOPIC, tone: 'error', title, lines: [line] });
}

/** Makes the edit one undo step, or tells the person why it cannot be made. */
function commit(edited: Design, mergeKey?: string): boolean {
  if (useView.getState().readOnly) return false;
  const problem = editDesign((draft) => {
    Object.assign(draft, withTransfersKept(openDesign(), edited));
    if (edited.fallback === undefined) delete draft.fallback;
  }, mergeKey);
  if (problem) refuse(problemText.cause(problem));
  else dismissToast(TOPIC);
  return !problem;
}

interface NewAgentOptions {
  /** By default, a free place beside `from` or the entry. */
  position?: Point;
  /** Who hands off to the new agent. */
  from?: string;
  /** Whether the new agent can hand back to `from`. */
  wayBack?: boolean;
  /** The group that it joins. */
  memberOf?: string;
}

/** Adds an agent and opens it in the inspector. Returns its id, unless it was refused. */
export function addAgent(options: NewAgentOptions = {}): string | undefined {
  const { from, wayBack, memberOf } = options;
  const design = pinned();
  const beside = findHolder(design, from ?? memberOf ?? design.entry)?.position ?? ORIGIN;
  const position = options.position ?? freeSpot(cardBoxes(), beside);
  const agent = newAgent(design, editingText.newAgent, position);

  let edited = { ...design, agents: [...design.agents, agent] };
  if (from) edited = withHandoff(edited, from, agent.id);
  if (from && wayBack) edited = withHandoff(edited, agent.id, from);
  const group = memberOf && findGroup(design, memberOf);
  if (group) edited = withMember(edited, group, agent.id);
  if (!commit(edited)) return undefined;
  inspect({ holders: [agent.id] });
  spotlight([agent.id]);
  return agent.id;
}

/** From a group, this sets `then`. Returns the handoff's index, if it is one of the list. */
export function addHandoff(from: string, to: string): number | undefined {
  const design = openDesign();
  if (design.handoffs === 'all' && !findGroup(design, from)) refuse(editingText.everyoneReaches);
  else if (withHandoff(design, from, to) !== design) commit(withHandoff(pinned(), from, to));
  const index = drawnHandoffs(openDesign()).findIndex((one) => one.from === from && one.to === to);
  return index < 0 ? undefined : index;
}

export function reconnectHandoff(index: number, end: 'from' | 'to', id: string): void {
  const design = pinned();
  const edge = drawnHandoffs(design)[index];
  if (!edge || edge[end] === id) return;
  const [from, to] = end === 'from' ? [id, edge.to] : [edge.from, id];
  // A second edge would be a way round the guards of the first.
  if (handoffsFrom(design, from).some((other) => other.to === to))
    refuse(editingText.alreadyLinked(nameOf(design, from), nameOf(design, to)));
  else commit(withHandoffMoved(design, index, end, id));
}

export function removeThen(group: string): void {
  commit(changeGroup(pinned(), group, { then: undefined }));
}

export function removeSelection(selection: Selection): void {
  const design = openDesign();
  if (selection.holders.length + selection.handoffs.length === 0) return;
  if (selection.holders.includes(design.entry)) {
    return refuse(editingText.chooseEntry, editingText.entryStays(nameOf(design, design.entry)));
  }
  const edited = without(pinned(), selection);
  if (edited.agents.length === 0) return refuse(editingText.lastAgent);
  if (!commit(edited)) return;
  select({});
  // The canvas does not show these, so nobody would see them go.
  const tools = design.tools.flatMap(({ name }) => (findTool(edited, name) ? [] : name));
  const guardrails = design.guardrails.length - edited.guardrails.length;
  if (tools.length + guardrails > 0)
    showToast({ topic: TOPIC, tone: 'info', title: editingText.alsoDeleted(tools, guardrails) });
}

/** Keystrokes that follow each other are one undo step. */
export function renameHolder(id: string, name: string): Problem | undefined {
  return editName(`name:${id}`, name, (draft, before) => renameTarget(draft, before, id, name));
}

export function nameTransfer(index: number, name: string | undefined): Problem | undefined {
  return editName(`transfer:${index}`, name ?? '', (draft, before) =>
    renameTransfer(draft, before, index, name),
  );
}

export function moveHolders(positions: Positions, mergeKey?: string): void {
  commit(withPositions(pinned(), positions), mergeKey);
}

export function tidy(): void {
  moveHolders(layOut(openDesign()));
}

export function addMember(groupId: string, id: string): void {
  const group = findGroup(openDesign(), groupId);
  if (group) commit(withMember(pinned(), group, id));
}

export function moveMember(groupId: string, from: number, to: number): void {
  const group = findGroup(openDesign(), groupId);
  if (group) commit(withMemberMoved(openDesign(), group, from, to));
}

/** Adds a group whose members are the selected holders, if any. Returns its id. */
export function groupSelection(): string | undefined {
  const design = pinned();
  const members = useView.getState().selection.holders;
  const { x, y, width } = boundsOf(cardBoxes(members.length > 0 ? members : [design.entry]));
  const group = newGroup(design, editingText.newGroup, members, ORIGIN);
  const rightmost = { x: x + width - CARD_WIDTH, y };
  const position = freeSpot(cardBoxes(), rightmost, groupHeight(group));
  if (!commit({ ...design, groups: [...design.groups, { ...group, position }] })) return undefined;
  inspect({ holders: [group.id] });
  spotlight([group.id]);
  return group.id;
}

/** The selected holders as a design of their own. */
export function selectedFragment(): Design | undefined {
  const { holders } = useView.getState().selection;
  return holders.length > 0 ? fragmentOf(pinned(), holders) : undefined;
}

function addFragment(fragment: Design): boolean {
  const before = pinned();
  if (!commit(withFragment(before, fragment, cardBoxes()))) return false;
  const added = holdersOf(openDesign()).flatMap(({ id }) => (findHolder(before, id) ? [] : id));
  select({ holders: added });
  spotlight(added);
  return true;
}

export function duplicateSelection(): void {
  const fragment = selectedFragment();
  if (fragment) addFragment(fragment);
}

export async function pasteCards(text: string): Promise<void> {
  const { readClipboard, withKnownModels } = await import('../engine/design/clipboard');
  const read = readClipboard(text);
  if (!read.ok) {
    refuse(read.problems.map(problemText.placeAndCause).join('; '), editingText.notPasted);
    return;
  }
  const fragment = withKnownModels(read.value, openDesign());
  if (addFragment(fragment) && fragment !== read.value) {
    showToast({ topic: TOPIC, tone: 'info', title: editingText.modelsLeftOut });
  }
}
