import type { Marking } from '../question-base/marking.ts';

export const MOST_ITEMS = 12;

export interface Order {
  /** `items` are sorted by their words, and `start` is the order that everyone is first shown. With `rank`, no order is right. */
  question: { items: string[]; start: number[]; code: boolean; rank: boolean; pictures?: string[] };
  /** For each place, the index of the item that is put there. */
  input: { order: number[] };
  answer: { order: number[] };
  right: number[] | null;
  summary: {
    total: number;
    right: number;
    /** For each place: how many put the right item there. */
    inPlace: number[];
    /** For each item: its mean place, from 1. */
    means: number[];
  };
}

/** Items that read the same, such as two closing braces, may stand in for each other. */
export function isInPlace(item: number, place: number, right: number[], items: string[]): boolean {
  return items[item] === items[right[place] ?? -1];
}

export const marking: Marking<Order> = {
  read({ order }, { items }) {
    const hasEachOnce = order.length === items.length && items.every((_, item) => order.includes(item));
    return hasEachOnce ? { order } : { refused: 'Put every item in one place.' };
  },
  textOf: ({ order }, { items }) => order.map((item) => items[item]?.trim()).join(' → '),
  isRight: ({ order }, right, { items }) =>
    right ? order.every((item, place) => isInPlace(item, place, right, items)) : undefined,
};
