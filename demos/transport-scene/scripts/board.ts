import { send, type Beat, type Part, type Script, type Wire } from '../../lib/scene/script.ts';

export const TABS = ['a', 'b', 'c'];

export const tabs: Record<string, Part> = {
  a: { kind: 'tab', name: 'Tab A (you)', columns: [1, 1], lanes: [1, 1], count: 3 },
  b: { kind: 'tab', name: 'Tab B', columns: [1, 1], lanes: [2, 2], count: 3 },
  c: { kind: 'tab', name: 'Tab C', columns: [1, 1], lanes: [3, 3], count: 3 },
};

export const database: Part = { kind: 'store', name: 'Database', columns: [5, 5], lanes: [1, 3], count: 3 };

export const tabWires = TABS.map((tab): Wire => [tab, 'server']);

/** The scene that every transport starts from. */
export const board: Omit<Script, 'opening' | 'steps'> = {
  setting: 'Browser tabs A (you), B and C show a message board, which a server keeps in a database.',
  widths: [10, 16, 9.5, 9.5, 7],
  parts: { ...tabs, server: { kind: 'box', name: 'Server', columns: [3, 3], lanes: [1, 3] }, database },
  wires: [...tabWires, ['server', 'database']],
};

export const insert: Beat = {
  send: [send('server', 'database', 'INSERT', 'news')],
  set: { database: { count: 4 } },
};
