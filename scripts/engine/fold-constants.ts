/**
 * Writes out the value of each top-level constant that is plain arithmetic on numbers. Reading one from the module's scope
 * takes a load and a check, which swell every accessor and use up V8's budget for inlining.
 */
import { parseSync } from "vite";
import { childrenOf, isPropertyName, type Node, namesDeclaredIn } from "./syntax.js";

type Constants = Map<string, number>;

const OPERATIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "<<": (a, b) => a << b,
  "|": (a, b) => a | b,
};

/** NaN if it is not known. */
function valueIn(node: Node | null, constants: Constants): number {
  if (node?.type === "Literal" && typeof node.value === "number") return node.value;
  if (node?.type === "Identifier") return constants.get(node.name) ?? Number.NaN;
  if (node?.type === "UnaryExpression" && node.operator === "-") return -valueIn(node.argument, constants);
  if (node?.type !== "BinaryExpression" || !(node.operator in OPERATIONS)) return Number.NaN;
  const [left, right] = [valueIn(node.left, constants), valueIn(node.right, constants)];
  return Number.isNaN(left + right) ? Number.NaN : OPERATIONS[node.operator](left, right);
}

/** Whether an identifier stands for a value that a number could replace. */
function isRead(node: Node, parent: Node): boolean {
  if (parent.type === "Property") return !parent.shorthand && (parent.computed || parent.key !== node);
  if (parent.type === "VariableDeclarator") return parent.id !== node;
  return !isPropertyName(node, parent) && !/^(ExportSpecifier|PropertyDefinition|MethodDefinition)$/.test(parent.type);
}

export function foldConstants(code: string): string {
  const { program, errors } = parseSync("engine.js", code, { preserveParens: false });
  if (errors.length > 0) throw new Error(`The engine's bundle does not parse: ${errors[0].message}`);
  const constants: Constants = new Map();
  for (const statement of program.body) {
    if (statement.type !== "VariableDeclaration" || statement.kind !== "const") continue;
    for (const { id, init } of statement.declarations) {
      const value = valueIn(init, constants);
      if (id.type === "Identifier" && Number.isFinite(value) && !Object.is(value, -0)) constants.set(id.name, value);
    }
  }
  const pieces: string[] = [];
  let copied = 0;
  for (const statement of program.body) {
    const shadowed = namesDeclaredIn(statement);
    const visit = (node: Node, parent: Node): void => {
      const value = node.type === "Identifier" && !shadowed.has(node.name) ? constants.get(node.name) : undefined;
      if (value === undefined || !isRead(node, parent)) {
        for (const child of childrenOf(node)) visit(child, node);
        return;
      }
      pieces.push(code.slice(copied, node.start), `(${value})`);
      copied = node.end;
    };
    visit(statement, program);
  }
  return pieces.join("") + code.slice(copied);
}
