module.exports = {
  transform: { '\\.ts$': '@swc/jest' },
  watchPlugins: ['live-test-runner/jest-watch'],
  reporters: ['default', 'live-test-runner/jest-reporter'],
}
