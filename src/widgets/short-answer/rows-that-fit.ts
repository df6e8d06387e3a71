import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** How many rows a box has room for, up to `most`. It tries one fewer until nothing overflows. */
export function useRowsThatFit(most: number): [RefObject<HTMLDivElement>, number] {
  const box = useRef<HTMLDivElement>(null);
  // An object, so that starting again from `most` always draws again.
  const [{ rows }, setFit] = useState({ rows: most });

  useEffect(() => {
    const observer = new ResizeObserver(() => setFit({ rows: most }));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const overflows = box.current && box.current.scrollHeight > box.current.clientHeight + 1;
    if (overflows && rows > 1) setFit({ rows: rows - 1 });
  });

  return [box, rows];
}
