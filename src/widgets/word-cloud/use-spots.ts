import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Word } from './activity.ts';
import { layOut, type Measured, type Spot } from './layout.ts';

/** A busy hall changes the counts many times a second, and the eye needs a rest between layouts. */
const REST_MS = 500;
const MEASURED_AT = 20;

interface Layout {
  spots: ReadonlyMap<string, Spot>;
  /** How many words found no room. */
  unplaced: number;
}

function measure(words: Word[], box: HTMLElement): Measured[] {
  const pen = document.createElement('canvas').getContext('2d');
  if (!pen) return [];
  const { fontWeight, fontFamily } = getComputedStyle(box);
  pen.font = `${fontWeight} ${MEASURED_AT}px ${fontFamily}`;
  return words.map((word) => ({ ...word, width: (pen.measureText(word.text).width + 2) / MEASURED_AT }));
}

/** Where each word goes in `box`, kept up with the words, the box's size and the font. */
export function useSpots(box: RefObject<HTMLElement>, words: Word[]): Layout {
  const [layout, setLayout] = useState<Layout>({ spots: new Map(), unplaced: 0 });
  const [surroundings, surroundingsChanged] = useState({});
  const restUntil = useRef(0);

  useEffect(() => {
    const changed = (): void => surroundingsChanged({});
    const observer = new ResizeObserver(changed);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener('loadingdone', changed);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', changed);
    };
  }, []);

  useEffect(() => {
    function update(): void {
      if (!box.current?.clientWidth) return;
      const area = { width: box.current.clientWidth, height: box.current.clientHeight };
      const measured = measure(words, box.current);
      restUntil.current = Date.now() + REST_MS;
      setLayout((before) => {
        const spots = layOut(measured, area, before.spots);
        return { spots, unplaced: words.length - spots.size };
      });
    }
    const wait = restUntil.current - Date.now();
    if (wait <= 0) return update();
    const timer = setTimeout(update, wait);
    return () => clearTimeout(timer);
  }, [words, surroundings]);

  return layout;
}
