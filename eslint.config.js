import js from "@eslint/js";
import globals from "globals";

const MARKUP = "Users' text stays text: build elements with lib/dom.js.";
const INSECURE = "The box is reached over plain HTTP, where browsers withhold this.";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: MARKUP })),
        ...["randomUUID", "wakeLock", "serviceWorker", "clipboard"].map((property) => ({
          property,
          message: INSECURE,
        })),
      ],
    },
  },
];
