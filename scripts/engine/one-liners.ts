/** Finds the functions of a bundle, and the accessors of one of its classes, that are a single expression. */
import type { ESTree } from "vite";
import { type FunctionNode, isFunction, type Node, nodesIn, variablesIn } from "./syntax.js";

/** In characters. Longer functions gain nothing by being written out. */
const LONGEST_FUNCTION = 110;
/** These would need more care to move: they bind names, or use a name as a key. */
const UNMOVABLE = ["ObjectExpression", "ClassExpression", "Super", "AwaitExpression", "YieldExpression"];

export interface OneLiner {
  readonly parameters: readonly string[];
  readonly expression: Node;
  /** The top-level names that it uses. */
  readonly needs: readonly string[];
}

export interface OneLiners {
  readonly functions: ReadonlyMap<string, OneLiner | null>;
  readonly methods: ReadonlyMap<string, OneLiner | null>;
  readonly getters: ReadonlyMap<string, OneLiner | null>;
}

function expressionOf({ body }: FunctionNode): Node | null {
  if (body?.type !== "BlockStatement") return body;
  const [only] = body.body;
  if (body.body.length !== 1) return null;
  if (only.type === "ReturnStatement") return only.argument;
  // A setter's value is never used, so its assignment can stand for it.
  return only.type === "ExpressionStatement" && only.expression.type === "AssignmentExpression"
    ? only.expression
    : null;
}

function assignsToVariable(node: Node): boolean {
  if (node.type === "AssignmentExpression") return node.left.type !== "MemberExpression";
  return node.type === "UpdateExpression" && node.argument.type !== "MemberExpression";
}

function oneLinerOf(node: FunctionNode, longest: number): OneLiner | null {
  const expression = expressionOf(node);
  const parameters = node.params.flatMap((parameter) => (parameter.type === "Identifier" ? [parameter.name] : []));
  if (expression === null || node.async || node.generator || parameters.length < node.params.length) return null;
  if (expression.end - expression.start > longest) return null;
  if (nodesIn(expression).some((each) => isFunction(each) || assignsToVariable(each) || UNMOVABLE.includes(each.type)))
    return null;
  const needs = variablesIn(expression).filter((name) => !parameters.includes(name));
  return needs.includes("arguments") ? null : { parameters, expression, needs };
}

function constantsOf({ body }: ESTree.Program): Map<string, Node> {
  const constants = new Map<string, Node>();
  for (const statement of body) {
    if (statement.type !== "VariableDeclaration" || statement.kind !== "const") continue;
    for (const { id, init } of statement.declarations)
      if (id.type === "Identifier" && init !== null) constants.set(id.name, init);
  }
  return constants;
}

export function oneLinersOf(program: ESTree.Program, className: string): OneLiners {
  const constants = constantsOf(program);
  const functions = new Map<string, OneLiner | null>();
  const methods = new Map<string, OneLiner | null>();
  const getters = new Map<string, OneLiner | null>();
  for (const [name, value] of constants)
    if (isFunction(value) && !nodesIn(value).some(({ type }) => type === "ThisExpression"))
      functions.set(name, oneLinerOf(value, LONGEST_FUNCTION));

  // From the subclass up, so that a method hides any that it overrides.
  for (let kind = constants.get(className); kind?.type === "ClassExpression"; ) {
    for (const member of kind.body.body) {
      if (member.type !== "MethodDefinition" || member.key.type !== "Identifier" || member.static) continue;
      const known = member.kind === "get" ? getters : member.kind === "method" ? methods : null;
      if (known?.has(member.key.name) === false) known.set(member.key.name, oneLinerOf(member.value, Infinity));
    }
    kind = kind.superClass?.type === "Identifier" ? constants.get(kind.superClass.name) : undefined;
  }
  return { functions, methods, getters };
}
