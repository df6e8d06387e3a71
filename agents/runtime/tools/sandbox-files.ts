import { MountableFs, type IFileSystem } from 'just-bash';
import { messageOf } from '../text.ts';
import { ROOT } from '../workspace.ts';
import { bytesOf, decodeUtf8, garbledForms } from './encoding.ts';

type ReadOptions = Parameters<IFileSystem['readFile']>[1];
type WriteOptions = Parameters<IFileSystem['writeFile']>[2];
type Content = string | Uint8Array;

/**
 * The files as one sandboxed command sees them. The shell's text tools garble a file that is not UTF-8
 * and report success. So this notes what the command reads, and refuses a write that holds a garbled form of it.
 */
export class SandboxFiles extends MountableFs {
  /** The files that were too large to read. The shell's search commands skip them without a word. */
  readonly tooLarge = new Set<string>();
  /** Why a write was refused. No change is allowed after it, or `sed … a > b; mv b a` would empty `a`. */
  refusal: Error | undefined;
  /** Each garbled form to look out for, and the file that it would come from. */
  readonly #garbled = new Map<string, string>();
  /** What each file held before `>` emptied it, or nothing if `>` created it. */
  readonly #emptied = new Map<string, Uint8Array | undefined>();

  override async readFile(path: string, options?: ReadOptions): Promise<string> {
    if (!isUtf8(options)) return super.readFile(path, options);
    const bytes = await this.readFileBuffer(path);
    this.#noteRead(path, bytes);
    // The shell's own decoder drops a byte order mark.
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  }

  override async readFileBytes(path: string): ReturnType<MountableFs['readFileBytes']> {
    try {
      const byteString = await super.readFileBytes(path);
      this.#noteRead(path, bytesOf(String(byteString)));
      return byteString;
    } catch (error) {
      if (messageOf(error).startsWith('EFBIG')) this.tooLarge.add(shortName(path));
      throw error;
    }
  }

  override async writeFile(path: string, content: Content, options?: WriteOptions): Promise<void> {
    await this.#checkWrite(path, content, options);
    if (content === '') await this.#noteEmptied(path);
    return super.writeFile(path, content, options);
  }

  override async appendFile(path: string, content: Content, options?: WriteOptions): Promise<void> {
    await this.#checkWrite(path, content, options);
    return super.appendFile(path, content, options);
  }

  override async rm(...args: Parameters<IFileSystem['rm']>): Promise<void> {
    if (this.refusal) throw this.refusal;
    return super.rm(...args);
  }

  override async cp(...args: Parameters<IFileSystem['cp']>): Promise<void> {
    if (this.refusal) throw this.refusal;
    return super.cp(...args);
  }

  override async mv(from: string, to: string): Promise<void> {
    if (this.refusal) throw this.refusal;
    return super.mv(from, to);
  }

  #noteRead(path: string, bytes: Uint8Array): void {
    for (const form of garbledForms(bytes)) this.#garbled.set(form, shortName(path));
  }

  async #noteEmptied(path: string): Promise<void> {
    const existed = await this.exists(path);
    const before = await this.#contentOf(path);
    if (before || !existed) this.#emptied.set(path, before);
  }

  async #checkWrite(path: string, content: Content, options: WriteOptions): Promise<void> {
    if (this.refusal) throw this.refusal;
    // Only commands that work on bytes, such as gzip and tar, write anything but a string.
    if (typeof content !== 'string') return;
    if (path === '/dev/null') return;
    const text = isUtf8(options) ? content : decodeUtf8(bytesOf(content));
    const suspects = [...this.#garbled].filter(([form]) => text?.includes(form));
    if (suspects.length === 0) return;

    // An "é" that the file already had is its own, even if the command has also searched an image.
    const before = await this.#contentOf(path);
    const textBefore = before && decodeUtf8(before);
    const garbled = suspects.find(([form]) => !textBefore?.includes(form));
    if (!garbled) return;

    const [, source] = garbled;
    this.refusal = new Error(
      `The sandbox would garble the text of ${source}, so the command was stopped before it wrote ${shortName(path)}.\n` +
        `Leave ${source} out of the command, or set \`outside\` to use the machine’s own tools.`,
    );
    await this.#undoEmptying(path);
    throw this.refusal;
  }

  async #undoEmptying(path: string): Promise<void> {
    const now = await this.#contentOf(path);
    if (!this.#emptied.has(path) || now?.length !== 0) return;
    const before = this.#emptied.get(path);
    if (before) await super.writeFile(path, before);
    else await super.rm(path);
  }

  /** Nothing if the file is missing or cannot be read. */
  #contentOf(path: string): Promise<Uint8Array | undefined> {
    return this.readFileBuffer(path).catch(() => undefined);
  }
}

function isUtf8(options: ReadOptions): boolean {
  const encoding = typeof options === 'string' ? options : options?.encoding;
  return !encoding || encoding === 'utf8' || encoding === 'utf-8';
}

function shortName(path: string): string {
  return path.startsWith(`${ROOT}/`) ? path.slice(ROOT.length + 1) : path;
}
