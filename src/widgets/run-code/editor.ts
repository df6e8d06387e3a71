// Loaded only once someone may type, or the lecturer has.
import { createEditor, type PrismEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands, setIgnoreTab } from 'prism-code-editor/commands';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/languages/html';
import 'prism-code-editor/languages/python';
import 'prism-code-editor/prism/languages/css';
import 'prism-code-editor/prism/languages/markup';
import 'prism-code-editor/prism/languages/python';
import 'prism-code-editor/prism/languages/typescript';

export interface EditorOptions {
  language: string;
  value: string;
  readOnly: boolean;
  onInput(code: string): void;
}

// Tab must lead on to the Run button, for those who have no mouse.
setIgnoreTab(true);
const keymap = Object.fromEntries(Object.entries(defaultKeymap).filter(([keys]) => keys !== 'Mod+Enter'));

export function startEditor(
  holder: HTMLElement,
  { language, value, readOnly, onInput }: EditorOptions,
): PrismEditor {
  const options = { language, value, readOnly, lineNumbers: false, tabSize: language === 'python' ? 4 : 2 };
  const editor = createEditor(holder, options, editorCommands(keymap), editHistory());
  editor.textarea.setAttribute('aria-label', 'Code');
  editor.textarea.addEventListener('input', () => onInput(editor.textarea.value));
  return editor;
}
