/**
 * Starts a worker under the page's content security policy. `script` comes from `import './x.ts?worker&url'`.
 *
 * A worker from a URL obeys only the policy in its own response's headers, and a static host sends none.
 * One from a blob inherits the page's, even from a meta tag, and so do the modules that it imports.
 */
export function startWorker(script: string): Worker {
  const source = loaderFor(new URL(script, document.baseURI).href);
  return new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), { type: 'module' });
}

/**
 * Firefox sends a blob's static imports past the service worker, so they fail offline. A dynamic import works, but
 * messages then arrive before the script listens, and must be held for it.
 */
function loaderFor(url: string): string {
  return `
    const early = [];
    const hold = (event) => {
      event.stopImmediatePropagation();
      early.push(event);
    };
    addEventListener('message', hold);
    import(${JSON.stringify(url)}).then(() => {
      removeEventListener('message', hold);
      for (const { data, ports } of early) dispatchEvent(new MessageEvent('message', { data, ports }));
    }, reportError);`;
}
