// The glue of each module as the page's own scripts see it, with the exports that battleship.d.ts leaves out.
declare module "*/pkg/page.js?v=__BUILD__" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export const _build: string;
  export function _startPage(
    language: string,
    catalogue: string,
    hasViews: boolean,
    fetcher: {
      views(): Promise<unknown>;
      catalogue(language: string): Promise<string>;
      think(question: string): Promise<string>;
      post(onNews: (news: string[]) => void): Promise<object>;
      share(text: string, bySheet: boolean): Promise<boolean>;
      tellHost(json: string): void;
      publicAddress(): Promise<string | false>;
      askToNotify(): Promise<boolean>;
      notify(text: string): void;
    },
  ): void;
}

declare module "*/pkg/battleship.js?v=__BUILD__" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export const initSync: typeof import("../dist/pkg/battleship.js").initSync;
  export const _build: string;
  export function _think(question: string): string;
}

declare module "*/pkg/post.js?v=__BUILD__" {
  const init: typeof import("../dist/pkg/battleship.js").default;
  export default init;
  export const _build: string;
  export function publicKey(signer: string): string;
  export function encryptForLink(secret: string, signer: string, text: string): string;
  export function decryptFromLink(secret: string, letter: string): string | undefined;
  export function qr(text: string): string | undefined;
  export class RelayPool {
    tell(input: string, milliseconds: number, unixSeconds: number): void;
    poll(milliseconds: number, unixSeconds: number): string;
  }
}
