import { Document, isScalar, visit } from "yaml";

const LINE_WIDTH = 120;

/** A native list as a person would type it. */
export function makeListText(list: object): string {
  const document = new Document(list, { aliasDuplicateObjects: false });
  visit(document, {
    Pair: (_, { value }) => (String(value) === "[]" ? visit.REMOVE : undefined),
    Seq(_, node) {
      node.flow = node.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: LINE_WIDTH, flowCollectionPadding: false }).trimEnd();
}
