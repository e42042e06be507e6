// A real VS Code, as code-server on loopback with the .vsix installed, in a headless Chromium.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { chromium } from 'playwright-core'

const PACKAGE = path.resolve(import.meta.dirname, '..')
const INSTALL = path.join(os.tmpdir(), 'livetest-editor/code-server')
const ENTRY = path.join(INSTALL, 'share/code-server/out/node/entry.js')
const NODE = path.join(INSTALL, 'bin/node')
const SCREENSHOTS = path.join(PACKAGE, 'screenshots')

/** The text of the panel's rows. */
export const ROWS = '.sidebar :is(.label-name, .label-description)'

const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'window.autoDetectColorScheme': true,
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'typescript.disableAutomaticTypeAcquisition': true,
  'editor.minimap.enabled': false,
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
  // Its text is then in the page.
  'terminal.integrated.gpuAcceleration': 'off',
}

function findProgram(name: string): string {
  const found = (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => fs.existsSync(file))
  if (!found) throw new Error(`The editor test needs ${name} on PATH.`)
  return found
}

export type Editor = Awaited<ReturnType<typeof openEditor>>

/** Opens a window on these folders, with the Live Tests panel showing. */
export async function openEditor(folders: string[]) {
  const executablePath = findProgram('chromium')
  if (!fs.existsSync(ENTRY)) {
    const args = ['create', '-y', '-p', INSTALL, '--override-channels', '-c', 'conda-forge', 'code-server']
    execFileSync(findProgram('micromamba'), args, { stdio: 'inherit' })
  }
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'livetest-editor-home-'))
  const workspace = path.join(home, 'demo.code-workspace')
  fs.writeFileSync(workspace, JSON.stringify({ folders: folders.map((folder) => ({ path: folder })) }))
  fs.mkdirSync(path.join(home, 'User'))
  fs.writeFileSync(path.join(home, 'User/settings.json'), JSON.stringify(SETTINGS))
  // A profile may set PATH anew, and the terminal must find this Node.
  fs.writeFileSync(path.join(home, '.bashrc'), `PATH=$TEST_PATH PS1='$ '\n`)

  const { PATH } = process.env
  // With a gallery of no address, the editor asks no one about extensions.
  const env = { HOME: home, SHELL: '/bin/bash', PATH, TEST_PATH: PATH, EXTENSIONS_GALLERY: '{}' }
  const args = [ENTRY, '--user-data-dir', home]
  execFileSync(NODE, [...args, '--install-extension', path.join(PACKAGE, 'livetest.vsix')], { env })
  const flags = '--auth none --disable-workspace-trust --disable-telemetry --disable-update-check'.split(' ')
  const server = spawn(NODE, [...args, ...flags, '--bind-addr', '127.0.0.1:0'], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const exited = once(server, 'exit')
  const stopServer = async () => {
    if (server.exitCode === null) process.kill(-server.pid!)
    await exited
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 10 })
  }

  try {
    const url = new URL(await addressIn(server.stdout))
    url.searchParams.set('workspace', workspace)
    // Chromium's sandbox refuses to start as root.
    const browser = await chromium.launch({ executablePath, chromiumSandbox: process.getuid?.() !== 0 })
    const page = await browser.newPage({ viewport: { width: 1200, height: 640 }, colorScheme: 'dark' })
    page.setDefaultTimeout(45_000)
    await page.goto(url.href)
    await page.locator('.activitybar a[aria-label^="Live Tests"]').click()
    // A wider side bar.
    const edge = (await page.locator('.part.sidebar').boundingBox())!
    await page.mouse.move(edge.x + edge.width, 400)
    await page.mouse.down()
    await page.mouse.move(430, 400)
    await page.mouse.up()

    const pick = async (query: string, label: string) => {
      await page.keyboard.press('F1')
      await page.locator('.quick-input-box input').fill(query)
      await page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click()
    }
    return {
      page,
      command: (title: string) => pick(`>${title}`, title),
      async open(name: string) {
        await pick(name, name)
        await page.locator('.tab.active', { hasText: name }).waitFor()
      },
      /** All the text under a selector, with plain spaces. */
      text: async (selector: string) =>
        (await page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' ').trim(),
      /** Saves a picture in each theme. */
      async screenshot(name: string) {
        for (const [colorScheme, theme] of [
          ['light', 'vs'],
          ['dark', 'vs-dark'],
        ] as const) {
          await page.emulateMedia({ colorScheme })
          await page.locator(`.monaco-workbench.${theme}`).waitFor()
          await page.screenshot({
            animations: 'disabled',
            path: path.join(SCREENSHOTS, `${name}-${colorScheme}.png`),
          })
        }
      },
      close: () => browser.close().finally(stopServer),
    }
  } catch (error) {
    await stopServer()
    throw error
  }
}

async function addressIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface({ input: output })) {
    const address = /listening on (http:\S+)/.exec(line)?.[1]
    if (address) return (setImmediate(() => output.resume()), address)
  }
  throw new Error('code-server ended before it listened.')
}
