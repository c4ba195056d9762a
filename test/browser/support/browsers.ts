// Puppeteer drives the elements' tests, because it can run Debian's own Firefox as well as Chromium.
import puppeteer from 'puppeteer-core';
import { chromiumPath, firefoxPath } from './servers.js';

const OPTIONS = {
  chrome: () => ({ executablePath: chromiumPath(), args: process.getuid?.() === 0 ? ['--no-sandbox'] : [] }),
  firefox: () => ({ executablePath: firefoxPath() }),
};

export const BROWSERS = Object.keys(OPTIONS);
export const launch = (name) => puppeteer.launch({ browser: name, ...OPTIONS[name]() });
