import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';

interface Loaded<Props> {
  Part?: ComponentType<Props>;
  failure?: Error;
}

type OnDemand<Props> = ComponentType<Props & { meanwhile?: ReactNode }> & {
  preload: () => Promise<void>;
};

/**
 * Like `lazy`, for a part that a run brings up. It shows as soon as it has loaded, whereas React
 * keeps a suspended part's fallback for 300 ms. A failure to load goes to the `Deferred` around it.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  const useLoaded = create((): Loaded<Props> => ({}));
  let loading: Promise<void> | undefined;
  const preload = (): Promise<void> =>
    (loading ??= load().then(
      (module) => useLoaded.setState({ Part: module.default }),
      (failure: Error) => useLoaded.setState({ failure }),
    ));

  function Loader(props: Props & { meanwhile?: ReactNode }): ReactNode {
    const { Part, failure } = useLoaded();
    useEffect(() => void preload(), []);
    if (failure) throw failure;
    return Part ? <Part {...props} /> : props.meanwhile;
  }
  return Object.assign(Loader, { preload });
}
