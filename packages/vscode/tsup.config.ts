import fs from 'node:fs/promises'
import { defineConfig } from 'tsup'

export default defineConfig({
  entry: ['src/extension.ts'],
  tsconfig: '../../tsconfig.json',
  format: 'cjs',
  target: 'node20',
  // `./index.ts` is the engine, which the client loads only for calls that the extension never makes.
  external: ['vscode', './index.ts'],
  removeNodeProtocol: false,
  clean: true,
  onSuccess: () => fs.copyFile('../../LICENSE', 'dist/LICENSE'),
})
