// The built site in real Chromium. TICKCLASH_SITE names another folder than build/web, and
// CHROMIUM another browser than the one on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import type { TestContext } from "node:test";
import { type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { serve } from "../tools/server.ts";

export const ROOT = resolve(import.meta.dirname, "../..");
export const SITE_FOLDER = process.env.TICKCLASH_SITE ?? resolve(ROOT, "build/web");

export interface Site {
  /** In a subfolder of its host. */
  url: URL;
  /** One user's browser, with nothing stored. */
  context: BrowserContext;
}

/**
 * Opens both for the length of a test, which then fails if a page threw an error or asked for
 * anything outside the site. Without `webgl` the game draws in software, which is far quicker than
 * a graphics card that is itself emulated.
 */
export async function openSite(
  t: TestContext,
  { webgl = false, ...options }: BrowserContextOptions & { webgl?: boolean } = {},
): Promise<Site> {
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: webgl ? ["--enable-unsafe-swiftshader"] : ["--disable-gpu", "--disable-3d-apis"],
  });
  const [server, url] = await serve(SITE_FOLDER, 0, "/some/folder/");
  const faults: string[] = [];
  t.after(async () => {
    await browser.close();
    server.close();
    assert.deepEqual(faults, []);
  });
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(120_000);
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(url.href) && !/^(blob|data):/.test(address)) {
      faults.push(`a request outside the site: ${address}`);
    }
  });
  return { url, context };
}
