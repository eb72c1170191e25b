// The glue of each module as the page's own scripts see it, with the exports that battleship.d.ts leaves out.
declare module "*/pkg/page.js?v=__BUILD__" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export const _build: string;
  export function _startPage(
    language: string,
    catalogue: string,
    fetcher: { catalogue(language: string): Promise<string>; think(question: string): Promise<string> },
  ): void;
}

declare module "*/pkg/battleship.js?v=__BUILD__" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export const initSync: typeof import("../dist/pkg/battleship.js").initSync;
  export const _build: string;
  export function _think(question: string): string;
}
