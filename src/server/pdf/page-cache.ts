/** Prints or measures a whole course's lectures, and passes over each one whose page would be as it was last time. */
import { hash } from 'node:crypto';
import type { Browser, Page } from 'puppeteer-core';
import { readCache, writeCache } from '../../disk-cache.ts';
import { fingerprint } from '../../fingerprint.ts';
import { type Content, isOnDisk } from '../../lecture/file-content.ts';
import type { Site } from '../../site/build/index.ts';
import { findBrowser, launchBrowser } from '../browser.ts';
import { today } from '../choose-lecture.ts';
import { serveFiles } from '../preview.ts';
import { newPrintPage } from './open.ts';

interface Kept<Result> {
  /** The files that the page asked for, found or not. */
  paths: string[];
  stamp: string;
  result: Result;
}

/** A site's files, with a record of those that were looked up. */
class WatchedFiles extends Map<string, Content> {
  readonly paths = new Set<string>();

  override get(path: string): Content | undefined {
    this.paths.add(path);
    return super.get(path);
  }
}

export class PageCache {
  readonly #site: Site;
  #browser: Browser | undefined;

  constructor(site: Site) {
    this.#site = site;
  }

  /** What `work` gave under this name before, or else what it gives now. */
  async resultOf<Result>(
    name: string,
    work: (page: Page, origin: string) => Promise<Result>,
    isWorthKeeping: (result: Result) => boolean = () => true,
  ): Promise<Result> {
    const { course, base, files } = this.#site;
    const key = `${name} of ${course.title}`;
    const kept = readCache<Kept<Result>>(key);
    if (kept && kept.stamp === this.#stampOf(kept.paths)) return kept.result;

    this.#browser ??= await launchBrowser();
    const page = await newPrintPage(this.#browser);
    const watched = new WatchedFiles(files);
    const server = await serveFiles(watched, base);
    try {
      const result = await work(page, server.origin);
      const paths = [...watched.paths];
      if (isWorthKeeping(result)) writeCache(key, { paths, stamp: this.#stampOf(paths), result });
      return result;
    } finally {
      await Promise.all([page.close(), server.close()]);
    }
  }

  async close(): Promise<void> {
    await this.#browser?.close();
  }

  /** A page depends on the date too, since a widget may count down to a deadline. */
  #stampOf(paths: string[]): string {
    const { course, base, files } = this.#site;
    const contents = paths.map((path) => {
      const content = files.get(path);
      return content === undefined || isOnDisk(content) ? content : hash('sha256', content);
    });
    const browser = fingerprint([findBrowser() ?? '']).hash;
    return JSON.stringify([contents, base, course.url, today(course.timeZone), browser]);
  }
}
