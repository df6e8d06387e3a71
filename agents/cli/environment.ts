/** Call this before the AI SDK is imported. It throws as it loads if either variable is set but blank. */
export function dropBlankBaseUrls(): void {
  if (!process.env.ANTHROPIC_BASE_URL) delete process.env.ANTHROPIC_BASE_URL;
  if (!process.env.OPENAI_BASE_URL) delete process.env.OPENAI_BASE_URL;
}
