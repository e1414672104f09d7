// @ts-check
// Plain JavaScript, because oxlint loads its plugins with Node, and Node 20 cannot read TypeScript.

/** @typedef {{ operator: string }} OperatorNode */
/** @typedef {{ report(problem: { node: OperatorNode, message: string }): void }} Context */

export default {
  meta: { name: 'orrery' },
  rules: {
    'no-exponent-operator': {
      /** @param {Context} context */
      create(context) {
        /** @param {OperatorNode} node */
        const check = (node) => {
          if (node.operator !== '**' && node.operator !== '**=') return
          context.report({
            node,
            message: '** gives different bits on different JS engines. Multiply instead.',
          })
        }
        return { BinaryExpression: check, AssignmentExpression: check }
      },
    },
  },
}
