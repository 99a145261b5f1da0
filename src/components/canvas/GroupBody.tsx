import { clsx } from 'clsx';
import { ChevronDown, ChevronUp, Plus, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { listedMembers } from '../../engine/design/boxes';
import { nameOf } from '../../engine/design/graph';
import type { Group } from '../../engine/design/schema';
import type { DiscussionTrace } from '../../engine/log/trace';
import { canvasText } from '../../i18n/canvas';
import { useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import { CardName } from './CardName';
import { useGesture } from './gesture';
import { withCommands } from './withCommands';

const TURNS_SHOWN = 4;

export default function GroupBody({
  group,
  editing,
}: {
  group: Group;
  editing: boolean;
}): ReactElement {
  const { id, members, selector, maxRounds, stop } = group;
  const discussion = useConversation(({ trace }) =>
    trace.discussions.find((one) => one.group === id),
  );
  const listed = listedMembers(group);
  const keywords = stop.flatMap((rule) => (rule.kind === 'keyword' && rule.text ? rule.text : []));
  return (
    <>
      <p className="card-text line-clamp-2 h-9">
        {canvasText.groupRules(canvasText.selector[selector.kind], maxRounds, keywords)}
      </p>
      <ol className="text-xs">
        {listed.map((member, place) => (
          <Member
            key={listed.indexOf(member) === place ? `:${member}` : place}
            {...{ group, member, place, discussion, editing }}
          />
        ))}
        {members.length === 0 && <li className="leading-6.5 text-muted">{canvasText.noMembers}</li>}
        {members.length > listed.length && (
          <li className="leading-6.5 text-muted">
            {canvasText.moreMembers(members.length - listed.length)}
          </li>
        )}
      </ol>
      {discussion && (
        <span className="absolute right-3 -bottom-2.5 rounded-full border border-group bg-group-soft px-2 text-2xs leading-4 font-medium text-group">
          {canvasText[discussion.ended ? 'ended' : 'round'](discussion.round, maxRounds)}
        </span>
      )}
      {editing && (
        <CardButton
          icon={Plus}
          label={canvasText.addMember}
          className="absolute -bottom-2.5 left-3 border border-group bg-surface text-group"
          act={() => useGesture.setState({ linking: { fixed: id, seeks: 'member' } })}
        />
      )}
    </>
  );
}

interface MemberProps {
  group: Group;
  member: string;
  place: number;
  discussion: DiscussionTrace | undefined;
  editing: boolean;
}

function Member({ group, member, place, discussion, editing }: MemberProps): ReactElement {
  const name = useDesign(({ design }) => nameOf(design, member));
  const hasFloor = useConversation(({ trace, running }) => running && trace.active === member);
  const speaking = hasFloor && discussion?.ended === false;
  const turns =
    discussion?.speakers.flatMap((one, round) => (one === member ? round + 1 : [])) ?? [];
  const moveBy = (step: number): void =>
    withCommands(({ moveMember }) => moveMember(group.id, place, place + step));
  return (
    <li
      className={clsx(
        'mb-0.5 flex h-6 items-center gap-1 rounded-md pr-1 pl-2',
        speaking ? 'bg-ok-soft text-ok' : 'bg-group-soft text-group',
      )}
    >
      <CardName name={name} className="font-medium" />
      {speaking && <span className="text-2xs">{canvasText.speaking}</span>}
      {turns.length > 0 && (
        <span title={canvasText.turns} className="px-1 text-2xs font-semibold tabular-nums">
          {turns.slice(-TURNS_SHOWN).join(', ')}
        </span>
      )}
      {editing && (
        <>
          <CardButton icon={ChevronUp} label={canvasText.earlier(name)} act={() => moveBy(-1)} />
          <CardButton icon={ChevronDown} label={canvasText.later(name)} act={() => moveBy(1)} />
        </>
      )}
    </li>
  );
}

interface CardButtonProps {
  icon: LucideIcon;
  label: string;
  className?: string;
  act: () => void;
}

/** Keeps its click and its keys from the card, which would take them as a choice of itself. */
function CardButton({ icon: Icon, label, className, act }: CardButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        'nodrag nokey grid size-5 shrink-0 place-items-center rounded-full hover:bg-surface',
        className,
      )}
      onDoubleClick={(click) => click.stopPropagation()}
      onClick={(click) => {
        click.stopPropagation();
        act();
      }}
    >
      <Icon size={14} aria-hidden />
    </button>
  );
}
