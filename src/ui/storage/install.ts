/** Chromium offers its install prompt once, early, so this module loads with the page. */

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallPrompt | undefined;

addEventListener('beforeinstallprompt', (event) => {
  offer = event as InstallPrompt;
});

/** `menu`: the browser has given the page no prompt, so the teacher must use the browser's own menu. */
export function installWay(): 'installed' | 'prompt' | 'menu' {
  if (matchMedia('(display-mode: standalone)').matches) return 'installed';
  return offer ? 'prompt' : 'menu';
}

export async function install(): Promise<void> {
  const used = offer;
  offer = undefined;
  await used?.prompt();
}
