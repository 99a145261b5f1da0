import { ListTree } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ToolOfKind } from '../../../engine/design/schema';
import type { ToolSpec } from '../../../engine/model/model';
import { originOf } from '../../../engine/tools/address';
import type { Outcome } from '../../../engine/tools/outcome';
import { commonText } from '../../../i18n/common';
import { serverText } from '../../../i18n/inspector';
import { pickServerTool } from '../../../store/toolEditing';
import { listMcpTools } from '../../../store/toolRunners';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Chip } from '../../ui/Chip';
import { Choice } from '../fields/Choice';
import { optional, TRIMMED } from '../fields/notations';
import { LinkRow, Rows } from '../fields/Rows';
import { at, type Slot } from '../fields/slot';
import { TextField } from '../fields/TextField';
import { SecretField } from './SecretField';
import { useTask } from './useTask';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

function addressHint(address: string, usual: string): string {
  return address === '' || originOf(address) ? usual : serverText.badAddress;
}

export function HttpFields({ slot }: { slot: Slot<ToolOfKind<'http'>> }): ReactElement {
  const { url } = slot.value;
  return (
    <>
      <div className="grid grid-cols-[6rem_1fr] gap-2">
        <Choice
          slot={at(slot, 'method')}
          label={serverText.method}
          options={METHODS.map((method) => [method, method])}
        />
        <TextField
          mono
          slot={at(slot, 'url')}
          notation={TRIMMED}
          label={serverText.url}
          placeholder={serverText.urlExample}
          hint={addressHint(url, serverText.urlHint)}
        />
      </div>
      <SecretField slot={at(slot, 'auth')} address={url} />
    </>
  );
}

interface McpProps {
  slot: Slot<ToolOfKind<'mcp'>>;
  index: number;
}

export function McpFields({ slot, index }: McpProps): ReactElement {
  const { server, name } = slot.value;
  return (
    <>
      <TextField
        mono
        slot={at(slot, 'server')}
        notation={TRIMMED}
        label={serverText.server}
        placeholder={serverText.serverExample}
        hint={addressHint(server, serverText.serverHint)}
      />
      <SecretField slot={at(slot, 'auth')} address={server} />
      <TextField
        mono
        slot={at(slot, 'tool')}
        notation={optional(TRIMMED)}
        label={serverText.remoteTool}
        placeholder={name}
      />
      <ServerTools key={server} slot={slot} index={index} />
    </>
  );
}

function ServerTools({ slot, index }: McpProps): ReactElement {
  const { running, result, start, clear } = useTask<Outcome<ToolSpec[]>>();
  const pick = (offered: ToolSpec): void => {
    pickServerTool(index, offered);
    clear();
  };
  return (
    <div className="-mt-2 flex flex-col gap-2">
      <Button
        size="small"
        icon={ListTree}
        className="w-fit"
        disabled={!originOf(slot.value.server)}
        onClick={running ? clear : () => start((signal) => listMcpTools(slot.value, signal))}
      >
        {running ? commonText.cancel : serverText.list}
      </Button>
      {result?.ok === false && <Callout tone="error">{serverText.notListed(result.error)}</Callout>}
      {result?.ok && (
        <>
          <p role="status" className="text-xs text-muted">
            {serverText.offers(result.value.length)}
          </p>
          <Rows items={result.value}>
            {(offered, place) => (
              <LinkRow key={place} note={offered.description} onOpen={() => pick(offered)}>
                <Chip>{offered.name}</Chip>
              </LinkRow>
            )}
          </Rows>
        </>
      )}
    </div>
  );
}
