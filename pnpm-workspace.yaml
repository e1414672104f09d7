packages:
  - packages/*
  - apps/*
  - examples

# esbuild ships its binary in a package; its install script only checks it.
ignoredBuiltDependencies:
  - esbuild
