import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { reportCrash } from '../../store/crash';
import { Boundary } from './Boundary';

type OnDemand<Props> = ComponentType<Props & { meanwhile?: ReactNode }> & { preload: () => void };

/**
 * A part that loads when it is first shown. Unlike `lazy` it shows as soon as it has loaded, whereas
 * React keeps a suspended part's fallback for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  const useLoaded = create((): { Part?: ComponentType<Props> } => ({}));
  const preload = (): void => {
    if (useLoaded.getState().Part) return;
    load().then((module) => useLoaded.setState({ Part: module.default }), reportCrash);
  };

  function Loader(props: Props & { meanwhile?: ReactNode }): ReactNode {
    const { Part } = useLoaded();
    useEffect(preload, []);
    return <Boundary>{Part ? <Part {...props} /> : props.meanwhile}</Boundary>;
  }

  return Object.assign(Loader, { preload });
}
