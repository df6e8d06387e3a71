import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LONGEST_LINE, MOST_LINES, type OutputLine } from '../sandbox/protocol.ts';
import { LONGEST_CODE, UNTOUCHED, type Settings, type Work } from './activity.ts';
import { sandboxFor } from './sandbox.ts';

const UNREACHABLE: OutputLine = {
  text: 'The code cannot be run until this page is back online.',
  isError: true,
};

export interface Controls {
  edit(code: string): void;
  run(): void;
  stop(): void;
  print(line: OutputLine): void;
  /** Takes the output away, and leaves the code. */
  clear(): void;
  /** Goes back to the code as the lecture has it. */
  restore(): void;
  /** Stops, and takes on someone else's work. */
  replace(work: Work): void;
}

export const isBusy = ({ status }: Work): boolean => status === 'starting' || status === 'running';

/** A copy of the code that this page can edit and run. `onChange` hears of all that is done to it here. */
export function useWork(settings: Settings, first: Work, onChange: (work: Work) => void): [Work, Controls] {
  const [work, setWork] = useState(first);
  const latest = useRef({ work, onChange });
  latest.current.onChange = onChange;

  const controls = useMemo((): Controls => {
    let halt: (() => void) | undefined;
    function set(next: Work): void {
      latest.current.work = next;
      setWork(next);
    }
    function change(changes: Partial<Work>): void {
      set({ ...latest.current.work, ...changes });
      latest.current.onChange(latest.current.work);
    }
    function endRun(): void {
      halt?.();
      halt = undefined;
    }
    // The code that is run can post anything at all, so only what has the right form is kept.
    function print(line: Partial<OutputLine> | undefined): void {
      const { lines } = latest.current.work;
      const kept = {
        text: String(line?.text).slice(0, LONGEST_LINE),
        isError: line?.isError ? true : undefined,
      };
      if (lines.length < MOST_LINES) change({ lines: [...lines, kept] });
    }
    function stop(): void {
      endRun();
      if (isBusy(latest.current.work)) change({ status: 'stopped' });
    }
    async function run(): Promise<void> {
      endRun();
      const { code: ran = settings.code, runs } = latest.current.work;
      // A preview runs as it is drawn.
      if (settings.language === 'html') return change({ ran, runs: runs + 1, lines: [], status: 'done' });
      let isWanted = true;
      halt = () => (isWanted = false);
      change({ ran, runs: runs + 1, lines: [], status: 'starting' });
      const sandbox = await sandboxFor(settings).catch(() => undefined);
      if (!isWanted) return;
      if (!sandbox) return change({ lines: [UNREACHABLE], status: 'done' });
      halt = sandbox.run(ran, (message) => {
        if (message === 'stopped') stop();
        else if (message.type === 'line') print(message.line);
        else change({ status: message.type === 'started' ? 'running' : 'done' });
      });
    }
    function clear(): void {
      endRun();
      change({ ran: undefined, lines: [], status: 'idle' });
    }
    return {
      edit: (code) => change({ code: code === settings.code ? undefined : code.slice(0, LONGEST_CODE) }),
      run: () => void run(),
      stop,
      print,
      clear,
      restore() {
        clear();
        change({ ...UNTOUCHED, code: undefined });
      },
      replace(other) {
        endRun();
        set(other);
      },
    };
  }, [settings.code, settings.sandbox]);

  useEffect(() => controls.stop, [controls]);
  return [work, controls];
}
