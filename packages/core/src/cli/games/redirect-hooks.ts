import type { InitializeHook, ResolveHook } from 'node:module'

// Node's module hooks, which send some imports to fixed addresses.

let addresses = new Map<string, string>()

export const initialize: InitializeHook<Record<string, string>> = (data) => {
  addresses = new Map(Object.entries(data))
}

export const resolve: ResolveHook = (specifier, context, next) =>
  next(addresses.get(specifier) ?? specifier, context)
