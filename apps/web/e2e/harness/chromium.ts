import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)))

export const chromiumPath = process.env.PLAYUNIARE_CHROMIUM ?? onPath.find((path) => existsSync(path))

/** A name for loopback that is no secure context, as a NAS on plain http is not. */
export const LAN_HOST = 'nas.test'

// The address bar's popups and the spare one cost a renderer each, for every player. This list replaces Playwright's,
// hence the rest.
const DISABLED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidCorsURLLoaderRestartOnRedirect
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades
  LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
  SpareRendererForSitePerProcess ThirdPartyStoragePartitioning`.split(/\s+/)

export const chromiumLaunchOptions = {
  executablePath: chromiumPath,
  args: [
    '--disable-background-networking',
    '--disable-quic',
    '--disable-component-update',
    '--disable-sync',
    '--no-proxy-server',
    `--disable-features=${DISABLED_FEATURES.join()}`,
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  ],
}
