import { compileCourse } from '../../src/lecture/index.ts';
import { startWorkerd } from '../../src/server/workerd.ts';
import { manifestOf } from '../../src/site/build/manifest.ts';
import { bundleServer, courseModuleOf } from '../../src/site/build/server.ts';
import { loadWidgets } from '../../src/site/build/widgets.ts';
import { onCleanUp } from '../support/cleanup.ts';
import { tempFolder } from '../support/folders.ts';
import { PROTOCOL_COURSE as dir } from './client.ts';

let bundle: Promise<string> | undefined;

async function bundleCourse() {
  const widgets = await loadWidgets(dir);
  const { course } = await compileCourse({ dir, base: '/', widgets: widgets.catalogue });
  const { board, echo, question, vote } = widgets.folders;
  return bundleServer({
    courseModule: courseModuleOf({ board, echo, question, vote }),
    manifest: manifestOf(course.lectures, [], widgets, ''),
  });
}

/** The server alone on workerd, with no site in front of it. */
export async function startHost({ data = tempFolder(), key = 'the-presenters-key' } = {}) {
  const worker = { bundle: await (bundle ??= bundleCourse()), variables: { PRESENTER_KEY: key } };
  const workerd = await startWorkerd(data, worker);
  onCleanUp(workerd.stop);
  return { origin: `http://127.0.0.1:${workerd.port}`, key, data, stop: workerd.stop };
}
