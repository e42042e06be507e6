packages:
  - packages/*
  - examples/*
allowBuilds:
  node: true
  esbuild: false
  '@parcel/watcher': false
  '@swc/core': false
# Only the SDK's types are used.
ignoredOptionalDependencies:
  - '@anthropic-ai/claude-agent-sdk-*'
