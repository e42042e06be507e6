import { livetest } from 'live-test-runner/vitest'
import { defineConfig } from 'vitest/config'

export default defineConfig({ plugins: [livetest()] })
