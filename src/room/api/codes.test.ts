import { expect, test } from 'vitest';
import { tidyCode } from './codes.ts';

test.each(['wt7sjq.', 'WT7–SJQ', ' wt7 sjq', '“WT7SJQ”,', 'ＷＴ７ＳＪＱ', 'WT7\u200bSJQ'])(
  '%s is WT7SJQ',
  (typed) => expect(tidyCode(typed)).toBe('WT7SJQ'),
);
