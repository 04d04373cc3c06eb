import js from "@eslint/js";
import globals from "globals";
import { translatedTexts } from "./translated-texts.js";

export default [
  { ignores: ["spa/dist/**", "spa/vendor/**"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-eval": "error",
      "no-restricted-globals": ["error", "reportError", "structuredClone"], // Chrome 93 lacks them.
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
