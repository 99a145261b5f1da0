import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';

const BOTTOM_SLACK_PX = 8;

interface Follow {
  viewport: RefObject<HTMLDivElement | null>;
  content: RefObject<HTMLDivElement | null>;
  isFollowing: boolean;
  toBottom: () => void;
}

/** Keeps a view at the bottom while its content grows, unless the reader has scrolled up. */
export function useFollow(): Follow {
  const viewport = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const place = useRef({ following: true, top: 0 });
  const [isFollowing, setFollowing] = useState(true);

  const toBottom = useCallback(() => {
    const element = viewport.current;
    if (!element) return;
    element.scrollTop = element.scrollHeight;
    place.current = { following: true, top: element.scrollTop };
    setFollowing(true);
  }, []);

  useLayoutEffect(() => {
    const element = viewport.current;
    if (!element || !content.current) return undefined;

    // Growth alone also leaves the bottom, so only a move upwards counts as the reader's.
    const readPlace = (byScrolling: boolean): void => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      if (clientHeight === 0) return;
      const atBottom = scrollHeight - scrollTop - clientHeight <= BOTTOM_SLACK_PX;
      const stays = place.current.following && (atBottom || scrollTop >= place.current.top);
      place.current = { following: stays || (byScrolling && atBottom), top: scrollTop };
      setFollowing(stays || atBottom);
    };
    const onScroll = (): void => readPlace(true);
    let wasHidden = false;
    const observer = new ResizeObserver(() => {
      if (!wasHidden) readPlace(false);
      wasHidden = element.clientHeight === 0;
      if (place.current.following) toBottom();
    });
    // Opening a row is reading too: it must not be pushed out of sight.
    const onClick = ({ target }: MouseEvent): void => {
      if ((target as Element).closest('[aria-expanded="false"]')) place.current.following = false;
    };

    observer.observe(element);
    observer.observe(content.current);
    element.addEventListener('scroll', onScroll, { passive: true });
    element.addEventListener('click', onClick, { capture: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', onScroll);
      element.removeEventListener('click', onClick, { capture: true });
    };
  }, [toBottom]);

  return { viewport, content, isFollowing, toBottom };
}
