/**
 * Starts a worker under the page's content security policy. `script` comes from `import './x.ts?worker&url'`.
 *
 * A worker from a URL obeys only the policy in its own response's headers, and a static host sends none.
 * One from a blob inherits the page's, even from a meta tag, and so do the modules that it imports.
 */
export function startWorker(script: string): Worker {
  const source = `import ${JSON.stringify(new URL(script, document.baseURI).href)};`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), { type: 'module' });
}
