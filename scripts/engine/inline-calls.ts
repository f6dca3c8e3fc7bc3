/**
 * Writes out each call of a one-line function or accessor where it is made. V8 would do so too, but only in hot code and
 * only up to a budget, which the engine's hundreds of small accessors use up.
 *
 * A variable named `battle` is taken to be the first engine's `Battle`. In a function or class that declares none, one
 * that it declares as `table` is taken to be Warmaster's `Table`.
 */
import { type ESTree, parseSync } from "vite";
import { type OneLiner, type OneLiners, oneLinersOf } from "./one-liners.js";
import { childrenOf, type FunctionNode, isFunction, isPropertyName, type Node, namesDeclaredIn } from "./syntax.js";

/** One-liners call each other, and a few call themselves. */
const DEEPEST = 6;

/** What each parameter, and `this`, stands for in the one-liner being written out. */
type Bindings = ReadonlyMap<string, string>;

function localsOf(statement: Node): Set<string> {
  if (statement.type !== "VariableDeclaration") return namesDeclaredIn(statement);
  return new Set(statement.declarations.flatMap(({ init }) => (init ? [...namesDeclaredIn(init)] : [])));
}

class Inliner {
  /** The names declared in the top-level statement in hand, any of which might hide one that a one-liner needs. */
  private locals = new Set<string>();
  /** How many temporaries the function in hand needs, or null outside a function's body, where nothing is inlined. */
  private temporaries: number | null = null;
  /** How many of them hold the arguments of calls that are being written out. */
  private inUse = 0;

  constructor(
    private readonly code: string,
    private readonly oneLiners: OneLiners,
    /** The variable whose accessors are written out. */
    private readonly subject: string,
  ) {}

  statement(node: Node): string {
    this.locals = localsOf(node);
    return this.print(node, node, new Map(), 0);
  }

  private print(node: Node, parent: Node, bindings: Bindings, depth: number): string {
    if (node.type === "Identifier") return (!isPropertyName(node, parent) && bindings.get(node.name)) || node.name;
    if (node.type === "ThisExpression") return bindings.get("this") ?? "this";
    if (isFunction(node)) return this.printFunction(node);
    const print = (child: Node): string => this.print(child, node, bindings, depth);
    // A class's fields are set outside the function that holds the class.
    if (node.type === "ClassBody") return this.within(null, () => this.spliced(node, print)).text;
    if (node.type === "MemberExpression" && this.isSumInState(node))
      // As a 32-bit integer, an index needs no checks for overflow.
      return `${print(node.object)}[(${print(node.property)}) | 0]`;
    return this.inlined(node, parent, bindings, depth) ?? this.spliced(node, print);
  }

  /** A node's own text, with its children's put in. */
  private spliced(node: Node, print: (child: Node) => string): string {
    let text = "";
    let at = node.start;
    for (const child of childrenOf(node)) {
      // In `{ a }` and `{ a = 1 }`, the value repeats the key.
      if (child.start < at || (node.type === "Property" && node.shorthand && child === node.key)) continue;
      text += this.code.slice(at, child.start) + print(child);
      at = child.end;
    }
    return text + this.code.slice(at, node.end);
  }

  private within(temporaries: number | null, print: () => string): { text: string; temporaries: number } {
    const outer = [this.temporaries, this.inUse] as const;
    [this.temporaries, this.inUse] = [temporaries, 0];
    const result = { text: print(), temporaries: this.temporaries ?? 0 };
    [this.temporaries, this.inUse] = outer;
    return result;
  }

  private printFunction(node: FunctionNode): string {
    return this.spliced(node, (child) => {
      const isBody = child === node.body;
      const { text, temporaries } = this.within(isBody ? 0 : null, () => this.print(child, node, new Map(), 0));
      if (temporaries === 0) return text;
      const declared = `var ${Array.from({ length: temporaries }, (_, index) => `$${index}`)};`;
      return child.type === "BlockStatement" ? `{ ${declared}${text.slice(1)}` : `{ ${declared} return ${text}; }`;
    });
  }

  private isSumInState({ object, property, computed }: ESTree.MemberExpression): boolean {
    const isState = /^(this\.|battle\.|table\.)?state$/.test(this.code.slice(object.start, object.end));
    return computed && isState && property.type === "BinaryExpression";
  }

  private nameOnSubject(node: Node, bindings: Bindings): string {
    if (node.type !== "MemberExpression" || node.computed || node.optional) return "";
    const { object, property } = node;
    const isPlain = object.type === "Identifier" || object.type === "ThisExpression";
    return isPlain && this.print(object, node, bindings, 0) === this.subject ? property.name : "";
  }

  private inlined(node: Node, parent: Node, bindings: Bindings, depth: number): string | null {
    const { functions, methods, getters } = this.oneLiners;
    if (this.temporaries === null || depth === DEEPEST) return null;
    if (node.type !== "CallExpression") {
      const isSet =
        parent.type === "UpdateExpression" || (parent.type === "AssignmentExpression" && parent.left === node);
      return isSet ? null : this.writtenOut(getters.get(this.nameOnSubject(node, bindings)), [], node, bindings, depth);
    }
    const { callee } = node;
    if (callee.type !== "Identifier")
      return this.writtenOut(methods.get(this.nameOnSubject(callee, bindings)), node.arguments, node, bindings, depth);
    const isHidden = this.locals.has(callee.name) || bindings.has(callee.name);
    return isHidden ? null : this.writtenOut(functions.get(callee.name), node.arguments, node, bindings, depth);
  }

  /** Arguments are worked out once each and in order, as in a call. */
  private writtenOut(
    oneLiner: OneLiner | null | undefined,
    args: readonly Node[],
    call: Node,
    bindings: Bindings,
    depth: number,
  ): string | null {
    if (!oneLiner || oneLiner.parameters.length !== args.length) return null;
    if (args.some(({ type }) => type === "SpreadElement") || oneLiner.needs.some((name) => this.locals.has(name)))
      return null;
    const { inUse } = this;
    const steps: string[] = [];
    const inner = new Map([["this", this.subject]]);
    for (const [index, argument] of args.entries()) {
      let text = this.print(argument, call, bindings, depth);
      const isChangedLater = args
        .slice(index + 1)
        .some(({ start, end }) => /=|\+\+|--/.test(this.code.slice(start, end)));
      if (!/^(\d+|\$\d+)$/.test(text) && (isChangedLater || !this.locals.has(text))) {
        steps.push(`$${this.inUse} = (${text})`);
        text = `$${this.inUse++}`;
        this.temporaries = Math.max(this.temporaries ?? 0, this.inUse);
      }
      inner.set(oneLiner.parameters[index], text);
    }
    steps.push(this.print(oneLiner.expression, call, inner, depth + 1));
    this.inUse = inUse;
    return `(${steps.join(", ")})`;
  }
}

export function inlineCalls(code: string): string {
  const { program, errors } = parseSync("engine.js", code, { preserveParens: true });
  if (errors.length > 0) throw new Error(`The engine's bundle does not parse: ${errors[0].message}`);
  const [battles, tables] = ["Battle", "Table"].map(
    (name) => new Inliner(code, oneLinersOf(program, name), name.toLowerCase()),
  );
  const inlinerFor = (names: ReadonlySet<string>): Inliner =>
    names.has("table") && !names.has("battle") ? tables : battles;
  return program.body.map((statement) => inlinerFor(localsOf(statement)).statement(statement)).join("\n");
}
