import { type PluginObj, transformAsync, types } from "@babel/core";
import linguiMacro from "@lingui/babel-plugin-lingui-macro";
import { makeConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";

/** Every English message that a build has met, by its id. */
export const sourceMessages = new Map<string, string>();

export const USES_MACROS = /@lingui\/\w+\/macro/;

const macroOptions = {
  stripMessageField: false,
  linguiConfig: makeConfig({ locales: ["en"], sourceLocale: "en" }),
};

/**
 * Expands Lingui's macros and compiles each English message in place. So a chunk carries its own
 * English, and the browser needs neither a catalogue nor a compiler until the language changes.
 */
export function lingui(): Plugin {
  return {
    name: "lingui",
    enforce: "pre",
    transform: {
      filter: { id: /\/src\/web\/.*\.tsx?$/, code: USES_MACROS },
      handler: expandMacros,
    },
  };
}

export async function expandMacros(source: string, filename: string) {
  const result = await transformAsync(source, {
    filename,
    babelrc: false,
    configFile: false,
    sourceMaps: true,
    parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
    plugins: [[linguiMacro, macroOptions], compileMessages],
  });
  return { code: result?.code ?? source, map: result?.map };
}

function compileMessages(): PluginObj {
  return { visitor: {}, post: (file) => types.traverseFast(file.ast, compileDescriptor) };
}

function compileDescriptor(node: types.Node): void {
  if (!types.isObjectExpression(node)) return;
  if (!node.leadingComments?.some((comment) => comment.value.trim() === "i18n")) return;
  const id = propertyOf(node, "id")?.value;
  const message = propertyOf(node, "message");
  if (!types.isStringLiteral(id) || !types.isStringLiteral(message?.value)) return;
  sourceMessages.set(id.value, message.value.value);
  message.value = types.valueToNode(compileMessageOrThrow(message.value.value));
}

function propertyOf(node: types.ObjectExpression, name: string): types.ObjectProperty | undefined {
  const properties = node.properties.filter((property) => types.isObjectProperty(property));
  return properties.find((property) => types.isIdentifier(property.key, { name }));
}
