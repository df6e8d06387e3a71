import type { JSX } from 'preact';
import type { DrawnWire, Frame } from './frame.ts';
import type { Part, Script, Span } from './script.ts';
import './stage.css';
import './contents.css';
import './parts.css';
import './wires.css';

const gridLines = ([first, last]: Span): string => `${first} / ${last + 1}`;

/** The stylesheet decides which of these is the grid's column and which its row. */
const placed = ({ columns, lanes }: { columns: Span; lanes: Span }): Record<string, string> => ({
  '--columns': gridLines(columns),
  '--lanes': gridLines(lanes),
});

export function Stage({ script, frame, step }: { script: Script; frame: Frame; step?: number }): JSX.Element {
  const shown = Object.entries(frame.parts).filter(([, part]) => !part.hidden);
  const counts = shown.flatMap(([, { name, count }]) =>
    count === undefined ? [] : [`${name} has ${count} messages.`],
  );
  const style = {
    '--widths': script.widths.map((share) => `minmax(0, ${share}fr)`).join(' '),
    '--lane-count': Math.max(...shown.map(([, { lanes }]) => lanes[1])),
  };
  return (
    <div class="scene" role="img" aria-label={[script.setting, ...counts].join(' ')} style={style}>
      {shown.map(([id, part]) => (
        <PartBox key={id} id={id} part={part} countAtStart={script.parts[id]?.count} />
      ))}
      {frame.wires.map((wire) => (
        <WireRun key={String(wire.ends)} wire={wire} step={step} />
      ))}
    </div>
  );
}

function PartBox({
  id,
  part,
  countAtStart = 0,
}: {
  id: string;
  part: Part;
  countAtStart?: number;
}): JSX.Element {
  const { kind, name, count, note, lines, tone } = part;
  return (
    <div class={`scene-part scene-${kind}`} data-part={id} data-tone={tone} style={placed(part)}>
      <span class="scene-name">{name}</span>
      {count !== undefined && (
        <span class="scene-messages" data-grown={count > countAtStart || undefined}>
          <span class="scene-rows">
            {Array.from({ length: count }, (_, row) => (
              <i key={row} data-new={row >= countAtStart || undefined} />
            ))}
          </span>
          <b class="scene-count">{count}</b>
        </span>
      )}
      {lines && (
        <span class="scene-lines">
          {lines.map(({ text, by, lost }) => (
            <span key={text} data-by={by} data-lost={lost}>
              {text}
            </span>
          ))}
        </span>
      )}
      <span class="scene-note">{note}</span>
    </div>
  );
}

function WireRun({ wire, step }: { wire: DrawnWire; step?: number }): JSX.Element {
  return (
    <div
      class="scene-wire"
      data-held={wire.held || undefined}
      data-first={wire.columns[0] === 2 || undefined}
      style={placed(wire)}
    >
      {wire.arrows.map(({ from, labels, tone, apart, travelling }) => (
        <div
          key={`${step} ${from}`}
          class="scene-arrow"
          data-way={from === wire.ends[0] ? 'out' : 'back'}
          data-tone={tone}
          data-apart={apart}
          data-travelling={travelling || undefined}
        >
          <span class="scene-track">
            {labels.map(({ text, tone, numbers }) => (
              <span key={text} class="scene-message" data-tone={tone}>
                {numbers?.map((number) => (
                  <b key={number}>{number}</b>
                ))}
                {text && <span>{text}</span>}
              </span>
            ))}
          </span>
        </div>
      ))}
    </div>
  );
}
