// Prints, as JSON, where the files given use what the oldest browsers lack by MDN's data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full as walkScript } from "acorn-walk";
import { parse as parseStyles, walk as walkStyles } from "css-tree";

const OLDEST = { safari_ios: 15, safari: 15, chrome: 109, firefox: 119 };
// MDN's data does not say this for most of them.
const NEEDS_SECURE_CONTEXT =
  /^(crypto\.(randomUUID|subtle)|navigator\.(clipboard|credentials|locks|mediaDevices|serviceWorker|share|storage|wakeLock)|caches\.|cookieStore\.)/;
// A name that only some other kind of object has, such as a gamepad's `hand`, is taken to be Kortlek's own.
const COMMON_KINDS = /(Element|Event|Node|Document|Array|String|Map|Set|Promise|Response|Blob|Signal|Animation)\./;
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const at = (key) => key.split(".").reduce((part, name) => (Object.hasOwn(part ?? {}, name) ? part[name] : null), data);

function isMissing(key) {
  const support = at(key)?.__compat?.support;
  const holds = (version, { version_added: added, version_removed: removed, ...terms }) =>
    !(terms.flags || terms.prefix || terms.alternative_name || terms.partial_implementation) &&
    Number.parseFloat(`${added}`.replace("≤", "")) <= version &&
    !(Number.parseFloat(removed) <= version);
  const lacks = ([browser, version]) => ![support[browser]].flat().some((terms) => holds(version, terms));
  return Boolean(support) && Object.entries(OLDEST).some(lacks);
}

// For each name, the members of that name in the kinds of object that all the oldest browsers have.
const members = new Map();
for (const group of ["api", "javascript.builtins"]) {
  for (const owner of Object.keys(at(group)).filter((name) => !isMissing(`${group}.${name}`))) {
    for (const name of Object.keys(at(`${group}.${owner}`))) {
      members.set(name, [...(members.get(name) ?? []), `${group}.${owner}.${name}`]);
    }
  }
}

/** Where the object is not named by its kind, a member counts as missing if every kind lacks it. */
function member({ object: { name: owner = "" }, property: { name } }) {
  const kind = owner.replace(
    /^(document|navigator|window|history|performance)$/,
    (it) => it[0].toUpperCase() + it.slice(1),
  );
  const exact = [`api.${kind}.${name}_static`, `api.${kind}.${name}`, `javascript.builtins.${kind}.${name}`].find(at);
  const keys = exact ? [exact] : (members.get(name) ?? []);
  return keys.every(isMissing) ? keys.filter((key) => exact || COMMON_KINDS.test(key)).slice(0, 1) : [];
}

function* scriptFeatures(node) {
  if (node.type === "Identifier") yield* [`api.${node.name}`, `javascript.builtins.${node.name}`];
  if (node.type === "MemberExpression" && !node.computed) yield* member(node);
  if (node.type === "CallExpression") {
    yield* [`api.${node.callee.name}`, `api.Window.${node.callee.name}`];
    for (const { key } of node.arguments.flatMap((argument) => argument.properties ?? [])) {
      for (const owner of ["Element", "HTMLElement", "EventTarget"]) {
        yield `api.${owner}.${node.callee.property?.name}.options_${key?.name}_parameter`;
      }
    }
  }
  if (/\(\?<[=!]/.test(node.regex?.pattern)) yield "javascript.regular_expressions.lookbehind_assertion";
  const text = node.value?.raw ?? node.value;
  if (typeof text === "string") {
    for (const [, name] of text.matchAll(/:([a-z-]+)/g)) yield `css.selectors.${name}`;
    yield `api.Element.${text}_event`;
  }
}

function inScript(text, file, use) {
  // Safari 15.0 has all the syntax of 2021, and only some of 2022.
  const options = file.endsWith("browser.js") ? { ecmaVersion: 5 } : { ecmaVersion: 2021, sourceType: "module" };
  walkScript(parseScript(text, options), (node) => {
    for (const key of scriptFeatures(node)) if (isMissing(key)) use(key, node.start);
    if (NEEDS_SECURE_CONTEXT.test(`${node.object?.name}.${node.property?.name}`)) use("secure context", node.start);
  });
}

function* styleFeatures(node, { rule, block, declaration }) {
  const property = `css.properties.${declaration?.property}`;
  if (rule && ["Rule", "Atrule"].includes(node.type)) yield "css.selectors.nesting";
  if (node.type === "Atrule") yield `css.at-rules.${node.name}`;
  if (node.type === "Feature") yield `css.at-rules.media.${node.name}`;
  if (node.type === "FeatureRange") yield "css.at-rules.media.range_syntax";
  if (node.type.startsWith("Pseudo")) yield `css.selectors.${node.name}`;
  if (node.type === "Nth" && node.selector) yield "css.selectors.nth-child.of_syntax";
  const isPrefixedTwin = (other) => other.property === `-webkit-${node.property}`;
  if (node.type === "Declaration" && !block?.children.some(isPrefixedTwin)) yield `css.properties.${node.property}`;
  if (node.type === "Identifier" && !isMissing(property)) yield `${property}.${node.name}`;
  if (node.type === "Function") yield* ["", "color.", "gradient.", "image."].map((of) => `css.types.${of}${node.name}`);
  if (node.type === "Dimension") {
    const unit = node.unit.replace(/^cq.+/, "container_query_length_units");
    yield `css.types.length.${unit.replace(/^[dsl]v.+/, "viewport_percentage_units_dynamic")}`;
  }
}

function inStyles(text, _file, use) {
  const onParseError = ({ offset }) => use("syntax, such as nesting", offset);
  walkStyles(parseStyles(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    for (const key of styleFeatures(node, this)) if (isMissing(key)) use(key, node.loc.start.offset);
  });
}

function inMarkup(text, _file, use) {
  for (const { 1: tag, 2: rest, index } of text.matchAll(/<([a-z]\w*)((?:{%.*?%}|"[^"]*"|[^<>"])*)>/g)) {
    const language = ["html", "svg", "mathml"].find((name) => at(`${name}.elements.${tag}`));
    const element = `${language}.elements.${tag}`;
    const names =
      rest
        .replace(/{[%{].*?[%}]}/g, " ")
        .replace(/"[^"]*"/g, "")
        .match(/[a-z-]+/g) ?? [];
    const keys = names.map((name) => [`${element}.${name}`, `${language}.global_attributes.${name}`].find(at) ?? "");
    for (const key of [element, ...keys]) if (isMissing(key)) use(key, index);
  }
}

const READERS = { js: inScript, css: inStyles, html: inMarkup, py: inMarkup };
const uses = [];
for (const file of process.argv.slice(2)) {
  const text = readFileSync(file, "utf8");
  const use = (feature, offset) => uses.push({ feature, file, line: text.slice(0, offset).split("\n").length });
  try {
    READERS[file.split(".").at(-1)](text, file, use);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    use("syntax", error.pos);
  }
}
console.log(JSON.stringify(uses));
