/** An ESLint rule. `[a, b] = [x, y]` makes a reader match names to values by place, which only a swap needs. */
export const onlySwaps = {
  create(context) {
    const namesIn = ({ elements }) => elements.map((element) => context.sourceCode.getText(element)).sort();
    function check(node, targets, values) {
      if (targets.type !== 'ArrayPattern' || values?.type !== 'ArrayExpression') return;
      const isSwap = namesIn(targets).join() === namesIn(values).join();
      if (!isSwap) context.report({ node, message: 'Give each name its value in a statement of its own.' });
    }
    return {
      VariableDeclarator: (node) => check(node, node.id, node.init),
      AssignmentExpression: (node) => check(node, node.left, node.right),
    };
  },
};
