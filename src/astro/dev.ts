/** `astro dev`: Lectern's own dev server runs inside Astro's, and answers on Astro's port. */
import { globSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroIntegrationLogger, IntegrationResolvedRoute } from 'astro';
import type { Plugin, ViteDevServer } from 'vite';
import { FRAGMENT_PAGES, fragmentRoutes } from '../fragments/routes.ts';
import { FragmentModules } from '../fragments/vite-plugin.ts';
import { realPathOf } from '../lecture/file-access.ts';
import { describeProblem, type Problem } from '../lecture/problem.ts';
import { isLoopback, originsOf } from '../server/addresses.ts';
import { develop } from '../server/dev/develop.ts';
import { Sources } from '../server/dev/sources.ts';
import { hostClass, type HostedClass } from '../server/host.ts';
import { describeLinks } from '../server/links.ts';
import { isForRoom } from '../server/proxy.ts';
import type { Site } from '../site/build/index.ts';
import type { CourseInSite } from './course.ts';
import { devRunner } from './dev-fragments.ts';
import { isLecterns } from './dev-requests.ts';
import { dataPatterns, namesCourseFile, sourcePatterns, VITE_DENIES } from './private-files.ts';

/** For lectures that are written while the server runs. */
const SPARE_PAGES = 20;

/** Astro writes this once it has read an edit to a content collection, which a component may show. */
const CONTENT_STORE = /[\\/]data-store\b/;

class DevServer {
  readonly modules = new FragmentModules();
  readonly pageCount: number;
  routes: IntegrationResolvedRoute[] = [];
  ending = '';
  readonly #course: CourseInSite;
  readonly #logger: AstroIntegrationLogger;
  /** Resolves after the first attempt at a build, so that an early request waits for it. */
  readonly #tried = Promise.withResolvers<undefined>();
  #sources?: Sources;
  #running?: Promise<void>;
  #hosted?: HostedClass;
  #site?: Site;
  #failure = '';
  /** The real paths of the files that the last build read. */
  #read = new Set<string>();

  constructor(course: CourseInSite, logger: AstroIntegrationLogger) {
    this.#course = course;
    this.#logger = logger;
    this.pageCount = globSync('{slides,pages}/**/*.mdx', { cwd: course.dir }).length + SPARE_PAGES;
  }

  /** A new route may be where a link leads, or take the home page's address. */
  takeRoutes(routes: IntegrationResolvedRoute[]): void {
    this.routes = routes;
    this.#sources?.note('text');
  }

  get plugin(): Plugin {
    return {
      name: 'lectern:dev',
      // Astro puts its own middleware first, and would answer 404 to whatever is not its own.
      enforce: 'post',
      configureServer: (vite) => () => {
        vite.middlewares.stack.unshift({ route: '', handle: this.#answer.bind(this, vite) });
        vite.watcher.on('all', (_event, file) => {
          if (CONTENT_STORE.test(file)) this.#sources?.note('text');
        });
        vite.httpServer?.once('listening', () => this.#start(vite));
        vite.httpServer?.on('upgrade', (request: IncomingMessage, ...rest: unknown[]) => {
          if (isForRoom(request)) this.#hosted?.server.emit('upgrade', request, ...rest);
        });
      },
      // This comes once Vite has forgotten the file, so the next build gets the new one.
      hotUpdate: ({ file }) => {
        if (this.modules.imported.has(file) || this.modules.problems.length > 0) this.#sources?.note('text');
      },
      closeBundle: () => this.#stop(),
    };
  }

  #start(vite: ViteDevServer): void {
    const { address, port } = vite.httpServer?.address() as AddressInfo;
    const { local, phones } = originsOf(port, address);
    // With --host, others can see this server, so it shows only what `lectern start` would.
    const isPrivate = isLoopback(address);
    const { modules, pageCount: count, ending } = this;
    const routes = (): IntegrationResolvedRoute[] => this.routes;
    const astro = devRunner({ vite, modules, count, ending, routes, url: local + this.#course.base });
    this.#sources = new Sources(this.#course.dir);
    this.#running = develop({
      build: { ...this.#course, preview: isPrivate, openAnswers: isPrivate, astro },
      sources: this.#sources,
      host: async (options) => {
        const publicUrl = phones[0] ?? `http://localhost:${port}`;
        this.#hosted = await hostClass({ ...options, host: '127.0.0.1', port: 0, publicUrl });
        this.#logger.info(`${this.#hosted.open.title} is live.\n\n${describeLinks(this.#hosted.links)}\n`);
        return this.#hosted;
      },
      onBuild: (outcome) => this.#note(outcome),
    }).catch(({ message }: Error) => {
      this.#logger.error(message);
      this.#failure = message;
      this.#tried.resolve(undefined);
    });
  }

  #note(outcome: Site | Problem[]): void {
    if (Array.isArray(outcome)) {
      this.#failure = outcome.map(describeProblem).join('\n');
    } else {
      this.#site = outcome;
      this.#read = new Set(outcome.sources.flatMap((path) => realPathOf(path) ?? []));
    }
    this.#tried.resolve(undefined);
  }

  async #stop(): Promise<void> {
    await this.#sources?.close();
    await this.#running;
  }

  async #answer(
    vite: ViteDevServer,
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ): Promise<void> {
    const { base } = this.#course;
    const passOn = (): void => {
      const files = { vite, read: this.#read, imported: this.modules.imported };
      if (!namesCourseFile(request.url ?? '', this.#course, files)) return next();
      response
        .writeHead(403, { 'content-type': 'text/plain; charset=utf-8' })
        .end('Only Lectern publishes a course’s files.');
    };
    // The first build itself asks Astro for these.
    if (request.url?.startsWith(`${base}${FRAGMENT_PAGES}/`)) return passOn();
    await this.#tried.promise;
    if (!this.#site || !this.#hosted) return this.#explain(request, response, passOn);
    // A class's pages and QR code give this address, since a class is otherwise always at the root.
    if (base !== '/' && request.url === '/join/')
      return void response.writeHead(302, { location: `${base}join/` }).end();
    if (!isLecterns(request, this.#site, this.routes)) return passOn();
    this.#hosted.server.emit('request', request, response);
  }

  /** Until the course has built once, any page that is not the site's says why. */
  #explain(request: IncomingMessage, response: ServerResponse, next: () => void): void {
    const path = `/${request.url?.split('?')[0]?.slice(this.#course.base.length)}`;
    const isSites = this.routes.some(({ patternRegex }) => patternRegex.test(path));
    if (isSites || !request.headers.accept?.includes('text/html')) return next();
    response.writeHead(500, { 'content-type': 'text/plain; charset=utf-8', refresh: '1' }).end(this.#failure);
  }
}

export function devIntegrations(course: CourseInSite, logger: AstroIntegrationLogger): AstroIntegration[] {
  const server = new DevServer(course, logger);
  const integration: AstroIntegration = {
    name: 'lectern:dev',
    hooks: {
      'astro:config:setup'({ config, updateConfig }) {
        server.ending = config.trailingSlash === 'always' ? '/' : '';
        const data = dataPatterns(course);
        const fs = {
          deny: [...VITE_DENIES, ...data, ...sourcePatterns(course, fileURLToPath(config.srcDir))],
        };
        updateConfig({ vite: { plugins: [server.plugin], server: { fs, watch: { ignored: data } } } });
      },
      'astro:routes:resolved': ({ routes }) => server.takeRoutes(routes),
    },
  };
  return [fragmentRoutes(server.modules, server.pageCount), integration];
}
