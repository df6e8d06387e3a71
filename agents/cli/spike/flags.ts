export interface Flags {
  repo?: string;
  starter?: boolean;
  approach?: string[];
  agent?: string;
  model?: string;
  setup?: string;
  start?: string;
  port: number;
  share?: boolean;
  timeout: number;
  data?: string;
  url?: string;
  yes?: boolean;
  json?: boolean;
  clean?: boolean;
}
