#!/usr/bin/env node
// Package managers link a command before anything is built, so the link cannot point into dist.
import '../dist/cli/main.js'
