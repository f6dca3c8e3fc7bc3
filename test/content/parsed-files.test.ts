import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { nodeFiles } from "../../src/content/node-files.js";
import { readYaml } from "../../src/content/yaml-file.js";

const [path] = nodeFiles.shipped("army");
const text = readFileSync(path, "utf8");

test("a file that the build has parsed gives the same values and lines as its YAML", () => {
  expect(nodeFiles.parsed?.(text)).toHaveProperty("units");
  const [quick, plain] = [nodeFiles, { ...nodeFiles, parsed: undefined }].map((files) =>
    readYaml(path, "army", z.looseObject({}), files),
  );
  expect(quick.value).toEqual(plain.value);
  expect(quick.place.at("units").describe("here")).toMatch(/yaml:\d+: units: here/);
  expect(quick.place.at("units").describe("here")).toBe(plain.place.at("units").describe("here"));
});

test("an edited file is parsed afresh", () => {
  const read = () => Buffer.from(`${text}\nextra: 1\n`);
  expect(readYaml(path, "army", z.looseObject({}), { ...nodeFiles, read }).value.extra).toBe(1);
});
