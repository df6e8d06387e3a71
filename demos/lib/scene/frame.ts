import type { Playhead } from '../walkthrough/playhead.ts';
import { storyInWords } from '../walkthrough/story.ts';
import type { Message, Part, Script, Span, Wire } from './script.ts';

export interface Label extends Pick<Message, 'tone'> {
  text: string;
  /** In the overview, the steps that send it. */
  numbers?: number[];
}

export interface Arrow extends Pick<Message, 'from' | 'tone' | 'apart'> {
  labels: Label[];
  travelling: boolean;
}

export interface DrawnWire {
  ends: Wire;
  columns: Span;
  lanes: Span;
  held: boolean;
  arrows: Arrow[];
}

/** Everything on show at one moment. It depends on nothing but the script, so stepping back is exact. */
export interface Frame {
  parts: Record<string, Part>;
  wires: DrawnWire[];
}

const runsAlong = ({ from, to }: Message, ends: Wire): boolean => ends.includes(from) && ends.includes(to);

export const beatsIn = (script: Script, step: number): number => script.steps[step - 1]?.beats.length ?? 0;

export function frameAt(script: Script, { step, arrived }: Playhead): Frame {
  const earlier = script.steps.slice(0, Math.max(0, step - 1)).flatMap(({ beats }) => beats);
  const current = script.steps[step - 1]?.beats ?? [];
  const over = [...earlier, ...current.slice(0, arrived)];

  const parts = Object.fromEntries(
    Object.entries(script.parts).map(([id, part]): [string, Part] => [
      id,
      Object.assign({}, part, ...over.map(({ set }) => set?.[id])),
    ]),
  );
  const held = new Set([...(script.held ?? []), ...over.flatMap(({ hold = [] }) => hold)].map(String));
  const arrowsOn = (ends: Wire): Arrow[] =>
    current.slice(0, arrived + 1).flatMap(({ send = [] }, beat) =>
      send
        .filter((message) => runsAlong(message, ends))
        .map(({ from, label, tone, apart }) => ({
          from,
          tone,
          apart,
          labels: [{ text: label, tone }],
          travelling: beat === arrived,
        })),
    );

  const wires = script.wires.flatMap((ends): DrawnWire[] => {
    const [near, far] = ends.map((id) => parts[id]);
    if (!near || !far || near.hidden || far.hidden) return [];
    return [
      {
        ends,
        columns: [near.columns[1] + 1, far.columns[0] - 1],
        lanes: [Math.max(near.lanes[0], far.lanes[0]), Math.min(near.lanes[1], far.lanes[1])],
        held: held.has(String(ends)),
        arrows: arrowsOn(ends),
      },
    ];
  });
  return { parts, wires };
}

/** Past this, only the news is spelt out, and other messages keep just their numbers. */
const LETTERS_ON_AN_ARROW = 15;

/** How the story ends, with one arrow for each way that a wire was used, numbered by its steps. */
export function overview(script: Script): Frame {
  const { parts, wires } = frameAt(script, { step: script.steps.length, arrived: Infinity });
  const sent = script.steps.flatMap(({ beats }, index) =>
    beats.flatMap(({ send = [] }) => send.map((message) => ({ ...message, number: index + 1 }))),
  );
  const summarise = (ends: Wire, from: string): Arrow[] => {
    const messages = sent.filter((message) => message.from === from && runsAlong(message, ends));
    const byText = new Map<string, Label>();
    for (const { label: text, tone, number } of messages) {
      byText.set(text, { text, tone, numbers: [...(byText.get(text)?.numbers ?? []), number] });
    }
    const crowded = [...byText.keys()].join('').length > LETTERS_ON_AN_ARROW;
    const labels = [...byText.values()].map((label) =>
      crowded && label.tone !== 'news' ? { ...label, text: '' } : label,
    );
    const last = messages.at(-1);
    return last ? [{ from, tone: last.tone, apart: last.apart, labels, travelling: false }] : [];
  };
  return {
    parts,
    wires: wires.map((wire) => ({ ...wire, arrows: wire.ends.flatMap((end) => summarise(wire.ends, end)) })),
  };
}

export function sceneInWords({ setting, opening, steps }: Script): string {
  return storyInWords(`A diagram in ${steps.length} steps. ${setting} ${opening}`, steps);
}
