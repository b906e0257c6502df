// These plug-ins come without types.
declare module 'markdown-it-*' {
  import type { MarkdownIt } from 'markdown-it';

  export default function plugin(markdown: MarkdownIt, ...options: unknown[]): void;
}
