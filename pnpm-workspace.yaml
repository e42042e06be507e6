packages:
  - packages/*
  - examples/*
allowBuilds:
  node: true
  esbuild: false
# Only the SDK's types are used.
ignoredOptionalDependencies:
  - '@anthropic-ai/claude-agent-sdk-*'
