import js from "@eslint/js";
import globals from "globals";
import { translatedTexts } from "./translated-texts.js";

export default [
  { ignores: ["spa/vendor/**"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/], TemplateElement[value.raw=/innerHTML/i]",
          message: "Players' text must stay text.",
        },
        {
          selector: String.raw`TemplateElement[value.raw=/\n *\x2f\x2f|\x2f\*\*/], Literal[raw=/\x2f\*\*/]`,
          message: "The server would take this for a comment, and leave it out (resources/bundles.py).",
        },
      ],
    },
  },
  {
    files: ["spa/**"],
    plugins: { tableside: { rules: { "translated-texts": translatedTexts } } },
    rules: { "tableside/translated-texts": "error" },
  },
  { files: ["spa/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
