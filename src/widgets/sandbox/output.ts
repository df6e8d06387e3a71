import { inspect } from 'loupe';
import { LONGEST_LINE, MOST_LINES, type FromSandbox } from './protocol.ts';

export interface Output {
  print(text: string, isError?: boolean): void;
  /** A new run may print as much again. */
  reset(): void;
}

/** Stops sending after `MOST_LINES`, so that a loop which prints cannot swamp the deck. */
export function outputTo(send: (message: FromSandbox) => void): Output {
  let count = 0;
  return {
    print(text, isError) {
      for (const line of text.split('\n', MOST_LINES + 1)) {
        count += 1;
        if (count > MOST_LINES) return;
        const shown = count < MOST_LINES ? line.slice(0, LONGEST_LINE) : '… The rest is left out.';
        send({ type: 'line', line: { text: shown, isError } });
      }
    },
    reset: () => void (count = 0),
  };
}

const inWords = (value: unknown): string =>
  typeof value === 'string' ? value : inspect(value, { truncate: LONGEST_LINE });

/** What a console makes of its arguments, of which the first may have places such as `%s` for the next ones. */
function lineOf([first, ...rest]: unknown[]): string {
  const hasValues = rest.length > 0;
  function fill(place: string): string {
    if (place === '%%' && hasValues) return '%';
    if (rest.length === 0) return place;
    const value = rest.shift();
    if (place === '%c') return '';
    if (!/%[dif]/.test(place) || typeof value === 'bigint') return inWords(value);
    const number = parseFloat(String(value));
    return String(place === '%f' ? number : Math.trunc(number));
  }
  const opening = typeof first === 'string' ? first.replace(/%[sdifoOc%]/g, fill) : inWords(first);
  return [opening, ...rest.map(inWords)].join(' ');
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${inWords(error)}`;
  // The code is a module whose address is its own text.
  const line = /data:text\/javascript[^\s:]*:(\d+):\d+/.exec(error.stack ?? '')?.[1];
  return `${error.name}: ${error.message}${line ? ` (line ${line})` : ''}`;
}

/** Sends the console, and whatever nothing catches, to the output. */
export function captureConsole({ print }: Output): void {
  for (const name of ['log', 'info', 'debug', 'dir', 'table', 'warn', 'error'] as const) {
    console[name] = (...values: unknown[]) =>
      print(values.length > 0 ? lineOf(values) : '', name === 'error' || name === 'warn');
  }
  console.assert = (holds, ...values: unknown[]) => holds || console.error('Assertion failed', ...values);
  addEventListener('error', (event) => {
    event.preventDefault();
    print(describeError(event.error ?? event.message), true);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    print(describeError(event.reason), true);
  });
}
