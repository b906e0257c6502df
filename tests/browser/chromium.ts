import { chromium } from '@playwright/test';
import { findInstalled } from './installed.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
/** Chromium takes only the last such list, so this repeats those of Playwright's that these tests rely on. */
const DISABLED_FEATURES = [
  // Each test has a window of its own, and these start three more pages for every window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Playwright's: they use the network, or get in the way of its input and its contexts.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SkipListAccountsWithoutGaiaCookies',
  'ThirdPartyStoragePartitioning',
];
const QUIET = [
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const found = process.env.CHROMIUM ?? findInstalled(NAMES, [...INSTALLED, chromium.executablePath()]);
  if (found) return found;
  throw new Error(
    'No Chromium was found. Install Chrome or Chromium, run "npx playwright install chromium", or set CHROMIUM to its path.',
  );
}

/** Drawing on the processor is quicker than on an imitated graphics card. */
export const launchOptions = { executablePath: findChromium(), args: [...QUIET, '--disable-gpu'] };

/** Gives headless Chromium a software WebGPU adapter. Without it there is none, which tests the fallback. */
export const withWebGpu = { ...launchOptions, args: [...QUIET, '--enable-unsafe-webgpu'] };
