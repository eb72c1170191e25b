// The page's glue, as its own scripts see it. It starts as the API's does.
declare module "*/pkg/page.js?v=__BUILD__" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export const initSync: typeof import("../dist/pkg/battleship.js").initSync;
  export const _build: string;
  export function _startPage(
    module: WebAssembly.Module,
    workerUrl: string,
    language: string,
    catalogue: string,
    fetcher: { catalogue(language: string): Promise<string> },
  ): void;
  export function _think(question: string): string;
}
