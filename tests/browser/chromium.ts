import { chromium } from '@playwright/test';
import { findInstalled } from './installed.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const QUIET = [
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
