import { defineActivity, type Context } from 'lectern/activity';
import * as z from 'zod/mini';
import { RECORDED } from '../lib/spike-run/recorded.ts';
import {
  acceptReport,
  heardReport,
  latest,
  report,
  withoutPatches,
  type Run,
} from '../lib/spike-run/report.ts';

const state = z.object({ run: z.optional(heardReport) });

function view(context: Context<unknown, z.output<typeof state>, unknown, unknown>): { run: Run } {
  return { run: withoutPatches(latest(context, 'run') ?? RECORDED) };
}

export default defineActivity({
  settings: z.object({ spike: z.literal('progress'), from: z.optional(z.string()) }),
  state,
  actions: {
    report: {
      by: 'presenter',
      input: report,
      apply(spike, told) {
        const run = acceptReport(told, latest(spike, 'run'), spike.now);
        return 'refused' in run ? run : { state: { run } };
      },
    },
  },
  views: { student: view, screen: view, presenter: view },
});
