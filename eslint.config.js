import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(
  globalIgnores(["dist", "**/target"]),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Playwright reads a fixture's needs from its first parameter, even when it has none.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      "no-restricted-properties": [
        "error",
        { property: "waitForTimeout", message: "Wait for a state, not for time to pass." },
      ],
    },
  },
  {
    files: ["www/**"],
    // The build fills in the last three.
    languageOptions: { globals: { ...globals.browser, __BUILD__: "readonly", __FILES__: "readonly", __LANGUAGES__: "readonly" } },
  },
  { files: ["www/failure.js", "www/first-paint.js", "www/service-worker.js"], languageOptions: { sourceType: "script" } },
  // Tests and benchmarks run in Node, and hand functions to the page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
